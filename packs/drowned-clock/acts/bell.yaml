# The bell team makes a light, and answers the telephone.
cards:
  diving-bell:
    type: place
    title: The diving bell
    text: Ten fathoms down, and nearly dark. The barge cannot hear you.
    art: art/diving-bell.svg
    alt: >-
      The dim inside of a diving bell, with an unlit lamp on a shelf, a locked box, matches on a crate and a round
      pool in the floor.
    shows:
      lamp: {at: [0.21, 0.4]}
      box: {at: [0.77, 0.36]}
      matches: {at: [0.83, 0.58]}
      pool: {at: [0.4, 0.64]}

  lamp:
    type: red
    team: bell
    title: A miner's lamp
    text: It has no wick and no oil. Its flint sparks well enough, but there is nothing for the spark to catch.
    art: art/lamp.svg
    alt: An unlit brass carbide lamp with its top tank open and grey lumps in its base.
    hints:
      - Look at the sign on its empty tank.
      - The grey lumps are carbide, which gives off a gas that burns when it gets wet.
      - Light it with water. Add {lamp} and {pool}.

  matches:
    type: blue
    team: bell
    title: Matches
    text: Perfectly dry.
    art: art/matches.svg
    alt: An open box of red-tipped matches with two loose matches beside it.

  pool:
    type: blue
    team: bell
    title: The way out
    text: The bell has no floor in the middle. Only the air keeps the lake from coming in.
    art: art/pool.svg
    alt: A round pool in the floor of the diving bell, with a brass ladder and a fish below the ripples.

  fizzle:
    type: penalty
    from: lamp + matches
    team: bell
    title: Stones do not burn
    text: Not while they are dry, at any rate.
    art: art/fizzle.svg
    alt: One last match smokes on a heap of spent matches.

  flame:
    type: red
    from: lamp + pool
    team: bell
    title: A white flame
    text: Wet carbide gives off gas. It burns as hot as a forge, and lights up one wide view through the porthole.
    art: art/flame.svg
    alt: The brass lamp burns on its shelf, throwing blurred shadows on the wall of the diving bell.
    shows:
      chalk: {at: [0.85, 0.56]}
      mill: {at: [0.63, 0.27], style: disc}
      tower: {at: [0.63, 0.35], style: disc}
      well: {at: [0.63, 0.43], style: disc}
    discards: [lamp, pool, matches]

  chalk:
    team: bell
    title: Chalk on the wall
    text: The last crew forgot the code, and noted how the lock clicked.

  box:
    type: code
    team: bell
    title: A steel box
    text: The telephone's cable runs into it.
    art: art/box.svg
    alt: A riveted steel box with four blank code wheels and a red cable running up from it.
    solutions:
      puzzle: {kind: tries, pieces: [chalk]}
      says: The lid drops, and something falls out on a cord.
      reveals: handset

  handset:
    type: blue
    team: bell
    title: A handset
    text: There is nobody to answer until the barge calls.
    art: art/handset.svg
    alt: A brass and black telephone handset dangles from a red cord.
    discards: [box, chalk]

  well:
    team: bell
    title: The well
    alt: The left of the view. A well bears a clock whose one hand points to seven, and a sunken boat lies beyond it.

  mill:
    team: bell
    title: The mill
    alt: The middle of the view. A mill bears a clock whose one hand points to two.

  tower:
    team: bell
    title: The tower
    alt: The right of the view. A pike swims over a fallen tree, towards a tall tower.

  voices:
    from: ringing + handset
    title: Ahoy, below!
    text: The line crackles, but it holds.
    art: art/voices.svg
    alt: A glowing line carries voices between the boat and two people in the diving bell below.
    discards: [ringing, handset]

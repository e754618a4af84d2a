# Three strands: the desk and then the cabinet; the garden; and the cook and the cash box, which can be left alone.
cards:
  hall:
    type: place
    from: crank + winch
    title: The hall
    text: You pocket the crank. Her coat is still here. Would she run away without it?
    art: art/hall.svg
    alt: A firelit hall with Crane on a rug, a desk, a cash box, a key cabinet, a coat, a cat, the cook and a garden door.
    layout: full
    shows:
      director: {at: [0.50, 0.64]}
      desk: {at: [0.19, 0.635]}
      cabinet: {at: [0.40, 0.27]}
      cook: {at: [0.632, 0.385]}
      garden: {at: [0.86, 0.38]}
    hides:
      cat: {at: [0.836, 0.730], angle: 0, hint: Look at the cat in the shadows to the right of the rug.}
    discards: [station, crank, winch]

  director:
    title: Director Crane
    text: >-
      "Miss Varga left after dinner, with a plate that is mine. Bring it to me *undeveloped*. And mind, nothing in this
      house is free. I have had slots put on everything." He dozes off where he stands, like a horse.
    art: art/director.svg
    alt: A stern man with a monocle on a golden chain.
    focus: [0.5, 0.5]

  desk:
    type: code
    title: His desk
    text: |-
      On top lies a list.
      *To be put in their places: Otto, Varga, the Doctor, Marta.*
    art: art/desk.svg
    alt: A desk with a lock of four dials.
    focus: [0.5, 0.5]
    solutions:
      needs: director
      puzzle:
        kind: rules
        unknowns:
          - {names: [Crane, Varga, Otto, Marta, Doctor, Kepler], values: 1-6, different: true}
        ask: [Otto, Varga, Doctor, Marta]
        given:
          table:
            clues: [Crane == 1, Kepler == 5]
          diary:
            clues:
              - {text: Miss Varga drew on my clean cloth again., rule: Varga == 4}
              - text: Otto and Marta are not speaking, so I put them face to face.
                rule: (Otto - Marta) % 6 == 3
              - text: Marta would have the cat at her elbow. She spoils him.
                rule: (Marta - Kepler) % 6 in [1, 5]
        places:
          diary: {at: [0.51, 0.53], size: 0.76, height: 0.5, angle: -2}
      says: He has her notebook, and two pennies in a drawer marked *Savings*. The rest must be in the box on the mantel.
      earns: {pennies: 2}
      reveals: [letter, notebook, cash-box]
      discards: [desk, table, cat, diary, director, hall]
    hints:
      - Their places were at the dinner table, behind the cook. Then find the maid's diary. A cat has it.
      - What each has left behind shows where Crane, Ilse and the cat sat. The diary settles the rest.
      - Crane had chair 1, Ilse 4 and Kepler 5. Otto and Marta had 3 and 6, with Marta beside the cat. The code is {=desk}.

  cook:
    type: machine
    title: The cook
    text: '"I have not had the heart to clear that dinner. And I could tell you things, for a penny."'
    art: art/cook.svg
    alt: The cook holds out her hand. Behind her is the dining room.
    focus: [0.5, 0.5]
    shows: {table: {at: [0.83, 0.64]}}
    widget:
      kind: states
      state: {hand: empty}
      titles: {hand: Her hand}
      buttons:
        Pay a penny: {set: {hand: closed}}
        Ask nicely: {says: '"Manners are not wages."'}
      goal: hand == closed
    solutions: {costs: {pennies: 1}, says: She bites it., reveals: gossip, discards: cook}
    hints: You can win without her gossip. If you pay for it, you will have to find another penny later.

  gossip:
    title: What a penny buys
    text: >-
      "Marta had chair six, out of the draught. As for Miss Varga, she draws stars on the **backs** of things. And she
      scratches her locks, always over one dial. Mark my words, that is no accident."

  table:
    title: The last dinner
    text: Six sat down, counting the cat.
    art: art/table.svg
    alt: >-
      A round table with chairs numbered 1 to 6. At 1 lies a spare monocle. At 4 are a pencil and stars drawn on the
      cloth. At 5 are a saucer of milk and a fish bone. The other places have only plates.
    layout: full

  cat:
    title: Kepler
    text: Ilse's cat has made off with the maid's diary. He keeps staring at the rug, from which Crane will not move.
    art: art/cat.svg
    alt: A cat on a pile of books.
    focus: [0.5, 0.5]
    shows: {diary: {at: [0.5, 0.85]}}

  diary:
    title: The maid's diary
    art: art/diary.svg
    alt: A page of a diary, with the marks of claws.
    layout: full

  cash-box:
    type: code
    title: His cash box
    text: Somebody with a good ear has been at it. A right figure clicks, and loudest in its own place.
    art: art/cash-box.svg
    alt: An iron cash box with four dials. A blotter sticks out from under it.
    focus: [0.5, 0.5]
    shows: {blotter: {at: [0.78, 0.89]}}
    solutions:
      puzzle:
        kind: tries
        pieces: blotter
        level: 1
        places:
          blotter: {at: [0.5, 0.54], size: 0.8, height: 0.66}
      says: All that iron, for one penny.
      earns: {pennies: 1}
      discards: [cash-box, blotter]

  blotter:
    title: A blotter
    art: art/blotter.svg
    alt: A sheet of blotting paper, on which somebody has noted some tries.
    layout: full

  letter:
    title: A letter, not yet sent
    text: It is dated the day **before** Ilse vanished.
    art: art/letter.svg
    alt: >-
      The letter says "To the Academy. I have the honour to report a new comet, found by myself. The plate will follow. I
      suggest the name Crane."
    layout: full

  notebook:
    title: Her notebook
    art: art/notebook.svg
    alt: >-
      The page says "For my cabinet, trust only the golden stars, and take them as the sky turns, from east to west. I keep
      that sky where Crane never looks: behind things."
    layout: full

  cabinet:
    type: code
    title: The key cabinet
    text: The darkroom's key hangs inside. That room is Ilse's, and so is the code.
    art: art/cabinet.svg
    alt: A wooden cabinet with four dials. A small comet is scratched above the first.
    focus: [0.5, 0.5]
    solutions:
      answer: 2473
      needs: notebook
      backs: [ilse, dome, reply]
      says: You take the key without waking Crane.
      reveals: darkroom
      discards: [cabinet, notebook]
    replies: {answer: 3742, says: "The sky does not turn that way."}
    hints:
      - You need her notebook, from Crane's desk. What is behind a card?
      - Three cards in the deck have stars on their backs. Lay them side by side, face down.
      - The golden stars draw four figures, and east is on the right. The code is {=cabinet}.

  garden:
    type: place
    title: The garden
    text: Her footprints lead here, and back to the house. None lead to the gate.
    art: art/garden.svg
    alt: A snowy garden with hedges, a sundial and a glasshouse. A handle sticks out of the hedge on the left.
    layout: full
    shows:
      sundial: {at: [0.33, 0.69]}
      glasshouse: {at: [0.76, 0.41]}
    hides:
      trowel: {at: [0.215, 0.460], angle: 22, size: 7.5, colour: "#2a1a0e", hint: Something has been pushed into the far hedge on the left.}

  trowel:
    type: red
    title: A trowel
    text: There is fresh earth on it, in January.
    art: art/trowel.svg
    alt: A garden trowel.
    focus: [0.485, 0.5]

  sundial:
    type: blue
    title: The sundial
    text: The ground at its foot was dug up, and has frozen again.
    art: art/sundial.svg
    alt: A stone sundial with dug, frozen earth at its foot.
    focus: [0.5, 0.5]
    hints: [Search the garden for something to dig with., "Add {trowel} and {sundial}."]

  monday:
    from: trowel + sundial
    title: Buried in a tin
    art: art/monday.svg
    alt: >-
      "Monday night". Ten numbered stars lie on a grid with columns A to F and rows 1 to 7. North is at the top. Star 1 is at A1,
      7 at D1, 4 at F2, 3 at B3, 8 at D4, 0 at F4, 2 at A5, 9 at C6, 6 at E6 and 5 at A7.
    layout: full
    shows: {tuesday: {at: [0.84, 0.95]}}
    discards: [trowel, sundial]

  tuesday:
    title: Another print
    art: art/tuesday.svg
    alt: >-
      "Tuesday night". The same grid, with north at the bottom. Star 0 is at A1, 5 at B1, 6 at B2, 9 at D2, 2 at F3, 8 at C4,
      3 at C5, 4 at A6, 7 at D7 and 1 at F7.
    layout: full

  glasshouse:
    type: code
    title: The glasshouse
    text: "She has pencilled on the door: *Fixed stars are no use to me. Wanderers only, and the slowest first.*"
    art: art/glasshouse.svg
    alt: A glasshouse door with four dials. A small comet is scratched above the last.
    focus: [0.5, 0.5]
    solutions:
      answer: 7305
      needs: [monday, tuesday]
      says: Under the seed trays lies a flat black packet.
      reveals: plate
      discards: [garden, glasshouse, monday, tuesday]
    replies: {answer: 5037, says: "Those are the four. But the slowest goes first."}
    hints:
      - She has buried two prints by the sundial. Do all the stars really move from one to the other?
      - Turn Tuesday round, so that north is at the top of both. Four stars have moved. Count the squares.
      - Star 7 has moved by one square, 3 by two, 0 by three and 5 by four. The code is {=glasshouse}.

  plate:
    type: red
    title: The last plate
    text: "*Open in red light only.* Crane thinks that it holds the comet. Does it?"
    art: art/plate.svg
    alt: A flat black packet, tied and sealed.
    focus: [0.5, 0.5]
    hints: [It needs a darkroom and a tray of developer., "Add {plate} and {tray}."]

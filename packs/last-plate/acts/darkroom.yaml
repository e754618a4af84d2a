# The turn.
cards:
  darkroom:
    type: place
    title: The darkroom
    text: You bolt the door behind you. Everything is red.
    art: art/darkroom.svg
    alt: A darkroom under a red light, with a wall cupboard, a recipe book, three jugs and an unlit lamp.
    layout: full
    shows:
      jugs: {at: [0.57, 0.46]}
      chest: {at: [0.20, 0.30]}
      bill: {at: [0.17, 0.49]}
      lamp: {at: [0.87, 0.42]}
    hides:
      weighings: {at: [0.803, 0.650], angle: 7, hint: A scrap is pinned under the bench on the right.}
    discards: [cabinet, bookmark, notebook]

  jugs:
    type: machine
    title: The developer
    text: "*Four gills, and not a drop more,* says the bottle. None of her three jugs has marks."
    art: art/jugs.svg
    alt: Three unmarked jugs of different sizes.
    focus: [0.5, 0.5]
    widget: {kind: jugs, sizes: [8, 5, 3], filled: [8, 0, 0], goal: 4}
    solutions: {says: Four gills exactly., reveals: tray, discards: jugs}

  tray:
    type: blue
    title: The tray
    text: It smells of vinegar and pennies.
    art: art/tray.svg
    alt: A flat tray of developer.
    focus: [0.5, 0.5]

  lamp:
    type: blue
    title: A storm lamp
    text: Unlit. It would be good and bright.
    art: art/lamp.svg
    alt: An unlit oil lamp.
    focus: [0.5, 0.5]

  fogged:
    type: penalty
    from: plate + lamp
    title: Not in the light!
    text: You light it, snatch the plate back just in time, and upset half the shelf.
    art: art/spill.svg
    alt: A spilled bottle.
    focus: [0.5, 0.5]

  print:
    from: plate + tray
    title: Caught on glass
    text: >-
      It is no comet. Along the edge she wrote, *"He is oiling the vault. If I vanish, I have already sent you its
      word."* The house goes dark. You run out, and Crane has left his rug.
    art: art/print.svg
    alt: The developed plate shows Crane at a steel door with five wheels and a hand wheel.
    focus: [0.5, 0.5]
    shows: {stair: {at: [0.66, 0.8]}}
    discards: [plate, tray, director, letter]

  chest:
    type: code
    title: Her private cupboard
    text: In her recipes she writes a sign for each figure. Four of them open this.
    art: art/chest.svg
    alt: A cupboard of bottles with a lock of four dials.
    focus: [0.5, 0.5]
    solutions:
      answer: 3758
      puzzle: {kind: equations, pieces: [bill, weighings], level: 3, things: [sun, moon, star, owl]}
      says: Behind the bottles lies a card full of holes.
      reveals: punched
      discards: [chest, bill, weighings]

  bill:
    title: Her recipe book
    text: Nobody else can follow it.

  weighings:
    title: A pinned scrap
    text: More of her private arithmetic.

  punched:
    title: A punched card
    text: On its edge she has pencilled *For reading what I send.*

  stair:
    type: red
    title: Under the rug
    text: The cat was right, and there is a trapdoor. The steps go down into pitch darkness.
    art: art/stair.svg
    alt: An open trapdoor, with stone steps going down.
    focus: [0.5, 0.5]
    hints: [You need a light., "Add {stair} and {lamp}."]

# The turn.
cards:
  darkroom:
    type: place
    title: The darkroom
    text: You bolt the door behind you. Everything is red.
    art: art/darkroom.svg
    alt: A darkroom under a red light.
    layout: full
    shows: [jugs, chest, bill, lamp]
    hides:
      weighings: {at: [0.82, 0.62], hint: A scrap is pinned up in the dark on the right.}
    discards: [cabinet, bookmark, notebook]

  jugs:
    type: machine
    title: The developer
    text: "*Four gills, and not a drop more,* says the bottle. None of her three jugs has marks."
    art: art/jugs.svg
    alt: Three jugs of different sizes.
    widget: {kind: jugs, sizes: [8, 5, 3], filled: [8, 0, 0], goal: 4}
    solutions: {says: Four gills exactly., reveals: tray, discards: jugs}

  tray:
    type: blue
    title: The tray
    text: It smells of vinegar and pennies.
    art: art/tray.svg
    alt: A flat tray of developer.

  lamp:
    type: blue
    title: A storm lamp
    text: Good and bright.
    art: art/lamp.svg
    alt: A lit oil lamp.

  fogged:
    type: penalty
    from: plate + lamp
    title: Not in the light!
    text: You snatch it back just in time, and upset half the shelf.
    art: art/spill.svg
    alt: A spilled bottle.

  print:
    from: plate + tray
    title: The comet
    text: >-
      Words come up along its edge. *"Mine, 9 January. Crane has asked me down to the vault. If I am not back, I have
      already sent you its word."* A door slams, and the whole house goes dark.
    art: art/print.svg
    alt: The developed plate shows a comet among the stars.
    shows: [stair]
    discards: [plate, tray, director, letter, hall]

  chest:
    type: code
    title: Her private chest
    text: She draws a sign for each of her brass weights. Four of them open this.
    art: art/chest.svg
    alt: A small locked chest.
    solutions:
      puzzle: {kind: equations, pieces: [bill, weighings], things: [sun, moon, star, owl]}
      says: There is nothing in it but a card full of holes.
      reveals: punched
      discards: [chest, bill, weighings]

  bill:
    title: Her recipe book
    text: Nobody else can follow it.

  weighings:
    title: A pinned scrap
    text: More of her weighings.

  punched:
    title: A punched card
    text: On its edge she has pencilled *For reading my letters.*

  stair:
    type: red
    title: Under the rug
    text: Where the cat sat there is a trapdoor. The steps go down into pitch darkness.
    art: art/stair.svg
    alt: Stone steps lead down.
    hints: [You need a light., "Add {stair} and {lamp}."]

# The turn. One player develops the plate while another finds a light.
cards:
  darkroom:
    type: place
    title: The darkroom
    text: You bolt the door behind you. Everything is red.
    art: art/darkroom.svg
    alt: A darkroom under a red light, with a wall cupboard, a recipe book, three jugs, an unlit lamp and a drying line.
    layout: full
    shows:
      jugs: {at: [0.57, 0.45]}
      cupboard: {at: [0.30, 0.255]}
      recipes: {at: [0.17, 0.505]}
      lamp: {at: [0.87, 0.40]}
    hides:
      sketch: {at: [0.901, 0.278], angle: -6, hint: Look at what hangs on the drying line.}

  jugs:
    type: machine
    title: The developer
    text: "*Four gills, and not a drop more,* says the bottle. Her jugs have no marks, and the tap takes a penny."
    art: art/jugs.svg
    alt: Three unmarked jugs of different sizes.
    focus: [0.5, 0.5]
    widget: {kind: jugs, sizes: [11, 6, 5], filled: [11, 0, 0], goal: 4}
    solutions: {costs: {pennies: 1}, says: Four gills exactly., reveals: tray, discards: jugs}

  tray:
    type: blue
    title: The tray
    text: It smells of wet slate.
    art: art/tray.svg
    alt: A flat tray of developer.
    focus: [0.5, 0.5]

  print:
    from: plate + tray
    title: Caught on glass
    text: >-
      It is no comet, and you are holding it the wrong way round. On its edge: *"He is oiling the vault. If I vanish, I have
      already sent you its word."* Then the house goes dark.
    art: art/print.svg
    alt: The developed plate shows Crane at a steel door with five wheels. Above him is a hatch with a corner of rug.
    focus: [0.5, 0.5]
    hides:
      stair: {at: [0.317, 0.222], angle: -5, colour: "#3a2514", mirrored: true, size: 11, hint: "Look above Crane's head. Through glass, a number is back to front."}
    discards: [plate, tray, letter]

  cupboard:
    type: code
    title: Her private cupboard
    text: She knows each bottle by its heft.
    art: art/cupboard.svg
    alt: >-
      Over the four dials of a cupboard stand a square bottle, a small flask, a tall bottle and a round one. A small comet is
      scratched above the third dial.
    focus: [0.5, 0.5]
    solutions:
      puzzle:
        kind: rules
        unknowns:
          - {names: [square, flask, tall, round], values: 1-9}
        labels: {square: the square bottle, flask: the flask, tall: the tall bottle, round: the round bottle}
        ask: [square, flask, tall, round]
        given:
          recipes:
            clues: [flask + flask == round, tall + flask == square]
          sketch:
            clues: [round + round == tall + 1, square + tall == 10 + 5 + 1]
      says: Behind the poisons she keeps what is really dangerous in a darkroom.
      reveals: matches
      discards: [cupboard, recipes, sketch]
    hints:
      - Her recipe book has two weighings. Two more hang on the drying line.
      - A round bottle weighs two flasks, so a tall one weighs one less than four flasks.
      - The flask weighs 2, the round bottle 4, the tall one 7 and the square one 9. The code is {=cupboard}.

  recipes:
    title: Her recipe book
    art: art/recipes.svg
    alt: Two level balances. Two flasks balance a round bottle. A tall bottle and a flask balance a square bottle.
    layout: full

  sketch:
    title: A print on the line
    art: art/sketch.svg
    alt: >-
      Two level balances. Two round bottles balance a tall bottle and a weight of 1. A square bottle and a tall one balance
      weights of 10, 5 and 1.
    layout: full

  matches:
    type: red
    title: Matches
    text: Three are left.
    art: art/matches.svg
    alt: A box of matches.
    focus: [0.5, 0.5]

  lamp:
    type: blue
    title: A storm lamp
    text: It is full of oil.
    art: art/lamp.svg
    alt: An unlit oil lamp.
    focus: [0.5, 0.5]

  light:
    type: blue
    from: matches + lamp
    title: The lamp, lit
    text: It is very bright. You put your hat over it.
    art: art/light.svg
    alt: A burning oil lamp.
    focus: [0.5, 0.5]
    discards: [matches, lamp]

  fogged:
    type: penalty
    from: plate + light
    title: Not in the light!
    text: You snatch the plate back just in time, and upset half the shelf.
    art: art/spill.svg
    alt: A spilled bottle.
    focus: [0.5, 0.5]

  wet:
    type: penalty
    from: matches + tray
    title: Fizz
    text: You lean over the tray with a match, and knock a bottle over the box. It takes an age to dry.
    art: art/spill.svg
    alt: A spilled bottle.
    focus: [0.5, 0.5]

  stair:
    number: 47
    type: red
    title: Under the rug
    text: Crane has fled, and the cat was right. There is a trapdoor, and its steps go down into pitch darkness.
    art: art/stair.svg
    alt: An open trapdoor, with stone steps going down.
    focus: [0.5, 0.5]
    hints: [You need a light. There are matches in the darkroom's cupboard., "Add {stair} and {light}."]

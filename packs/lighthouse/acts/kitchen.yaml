cards:
  kitchen:
    type: place
    title: The kitchen
    art: art/kitchen.svg
    alt: >-
      A cold kitchen with a dresser, an unlit stove under a shelf, a dead lamp above a gated stair, a note and a
      dish of lard on the table, a frozen pail and a rusty floor hatch.
    text: Bitterly cold. Nobody has been here since morning.
    discards: [jetty, door, slate, catch, net]
    shows:
      dresser: {at: [0.157, 0.492]}
      stove: {at: [0.485, 0.54]}
      gate: {at: [0.851, 0.506]}
      stair: {at: [0.851, 0.254]}
      K: {at: [0.157, 0.678]}
      lard: {at: [0.396, 0.665]}
      ice: {at: [0.851, 0.644]}
      hatch: {at: [0.836, 0.746]}
    hides:
      matches: {at: [0.481, 0.269], size: 6.5, hint: Look at the little box on the shelf above the stove., delay: 4}

  K:
    title: A note from the keeper
    art: art/note.svg
    text: "*Rowing out to free a seal. Back by dusk. If not: start the generator, go up, and raise me on your radio. Mara*"

  stove:
    type: red
    title: A cold stove
    art: art/stove.svg
    text: The driftwood is laid and dry.
    hints: [Something to light it with is hidden in the kitchen., Look on the shelf above it., "Add {matches} and {stove}."]

  matches:
    type: blue
    title: A box of matches
    art: art/matches.svg
    text: Three left.
    hints: ["What is ready to be lit?", "Add {matches} and {stove}."]

  fire:
    title: The stove roars
    art: art/fire.svg
    text: Warmth at last. Add this heat to something that needs it.
    from: matches + stove
    discards: [matches, stove]
    modifiers: {heat: red}
    hints: ["What is frozen?", "Add the red +{heat} to {ice}."]

  ice:
    type: blue
    title: A frozen pail
    art: art/ice.svg
    text: Something glints deep in the ice.
    hints: [Light the stove first., "Add the stove's red +{heat} to {ice}."]

  key:
    type: blue
    title: A small brass key
    art: art/key.svg
    text: The ice melts away. The key is too small for any door.
    from: heat + ice
    discards: [ice, fire]
    hints: ["Which piece of furniture is locked?", "Add {key} and {dresser}."]

  dresser:
    type: red
    title: A locked drawer
    art: art/dresser.svg
    text: The dresser's one drawer has a tiny keyhole.
    hints: [The key is in the pail., "Melt the ice, then add {key} and {dresser}."]

  logbook:
    title: The logbook
    art: art/logbook.svg
    alt: >-
      Last night. Puffin, just before midnight. Heron, one in the morning. Curlew, nine in the evening. Tern, half
      past three.
    text: "*Each morning I set the stair gate to the night's boats, in the order in which they passed.*"
    from: key + dresser
    discards: [key, dresser]

  lard:
    type: blue
    title: A dish of lard
    art: art/lard.svg
    text: Soft, and very greasy.
    hints: ["What is stuck?", "Add {lard} and {hatch}."]

  hatch:
    type: red
    title: The cellar hatch
    art: art/hatch.svg
    text: Not locked, but its hinges have rusted solid.
    hints: [Any grease will do., "Add {lard} and {hatch}."]

  cellar:
    type: place
    title: The cellar
    art: art/cellar.svg
    alt: >-
      Light falls down a ladder into a vaulted cellar with a green fuel tank, a blue generator with six valves, a
      red can and a faded sheet pinned to the wall.
    text: The hinges give. Below, it smells of diesel and seaweed.
    from: lard + hatch
    discards: [lard, hatch]
    shows:
      tank: {at: [0.157, 0.547]}
      G: {at: [0.847, 0.504]}
      can: {at: [0.377, 0.712]}
    hides:
      pipes: {at: [0.754, 0.303], size: 6, angle: -25, hint: A faded sheet of paper is pinned to the cellar wall., delay: 4}

  can:
    type: blue
    title: A can of diesel
    art: art/can.svg
    text: Full. Keep it away from the heat.
    hints: ["What is empty?", "Add {can} and {tank}."]

  tank:
    type: red
    title: The fuel tank
    art: art/tank.svg
    text: It booms when you knock. The gauge is too dirty to read, and it is dark inside.
    hints: [It is empty., "Add {can} and {tank}."]

  fuelled:
    title: A full tank
    art: art/fuelled.svg
    alt: A green fuel tank, full.
    text: "A plate on its side reads: *Open every valve between tank and engine. Keep the others shut.*"
    from: can + tank
    discards: [can, tank]

  pipes:
    title: A plan of the pipes
    art: art/pipes.svg
    alt: >-
      From the tank, A leads to a leak and B leads on. After B, C leaks and F leads on. After F, E leaks and D reaches
      the engine.
    text: Mara has marked every leak. The letters are valves, not cards.

  G:
    type: machine
    title: The generator
    art: art/generator.svg
    text: Six valves, A to F, feed the engine. They are not cards. It will not start without fuel, or with fuel on the floor.
    widget: {kind: toggles, rows: 2, columns: 3, labels: [A, B, C, D, E, F]}
    solutions:
      answer: B D F
      needs: [fuelled, pipes]
      says: The engine coughs, catches and hums. Note this number down. What needs current?
      gives: {current: blue}
    hints:
      - Fill the tank, and find the plan that is hidden on the cellar wall.
      - Follow the one pipe that reaches the engine without a leak.
      - Open B, D and F.

  stair:
    type: red
    title: A dead lamp
    art: art/stair.svg
    text: Beyond the gate, pictures hang on the stairs. With this electric lamp out, you cannot see them.
    hints: [Start the generator in the cellar., "Add the generator's blue +{current} to {stair}."]

  boats:
    title: Light on the stairs
    art: art/boats.svg
    alt: Five paintings of boats with a digit on each sail. Heron 7, Tern 2, Skua 6, Puffin 9 and Curlew 4.
    text: Mara has painted every boat that passes Skerry Point.
    from: current + stair
    discards: [stair, G, cellar, fuelled, pipes]

  gate:
    type: code
    title: The stair gate
    art: art/gate.svg
    text: Iron bars and four wheels stand between you and the tower.
    solutions: {answer: 4972, needs: [logbook, boats], says: The gate swings. You climb., reveals: watch-room}
    replies:
      - {answer: 7249, says: "Right boats, wrong order. A night begins in the evening."}
      - {answer: 9742, says: Right boats. But Mara did not write them down in the order in which they passed.}
    hints:
      - You need the logbook from the dresser, and light on the stairs.
      - Each boat has a digit on its sail. Put the log in order, from evening to dawn.
      - Curlew, Puffin, Heron, Tern. The code is {=gate}.

  boom:
    type: penalty
    title: Not with a match!
    art: art/boom.svg
    text: You peer into the tank by matchlight. It was not quite empty. Your eyebrows will grow back.
    from: matches + tank

  fumes:
    type: penalty
    title: Fumes
    art: art/fumes.svg
    text: The can hisses on the stove. You snatch it off, and wait outside until the air clears.
    from: heat + can

cards:
  workshop:
    type: place
    title: Odile's workshop
    text: Above the water, and just as she left it. You feel that you are being watched.
    art: art/workshop.svg
    alt: >-
      A workshop with a cabinet, four bells, a portrait on an easel, scales, a poker in the fireplace and an owl on a
      dark shelf.
    shows:
      cabinet: {at: [0.19, 0.47]}
      silent-bells: {at: [0.51, 0.33]}
      portrait: {at: [0.5, 0.58]}
      scales: {at: [0.2, 0.66]}
      poker: {at: [0.83, 0.53]}
    hides:
      owl: {at: [0.84, 0.375], size: 6, hint: Two eyes gleam on the dark shelf.}

  portrait:
    title: Odile
    text: '"Guess what I have here," she used to say. She would never tell. You had to walk round her.'
    art: art/portrait.svg
    alt: A portrait on an easel shows an old woman in a red shawl and tool apron, her hands behind her back.
    back: art/portrait-back.svg
    back-alt: >-
      The portrait from behind. She holds a string of five bells: from the top dotted, zigzag, dotted, plain and striped.

  owl:
    title: A brass owl
    text: It is awake when all the other clocks are asleep.
    art: art/owl.svg
    alt: A brass owl with a clock face in its chest. Its one hand points to four.

  cabinet:
    type: blue
    title: The cabinet
    text: Its keyhole is full of hard wax, far down inside. The wood round it is as dry as tinder.
    art: art/cabinet.svg
    alt: A brass keyhole in a wooden cabinet door, plugged with blue wax.
    hints:
      - The wax must melt, with no flame near the wood.
      - Heat the poker in the divers' lamp, by adding {poker} and {flame}. That makes it red.
      - Then add {poker} and {cabinet}.

  poker:
    type: blue
    title: A poker
    text: Long, thin and stone cold, like the hearth.
    art: art/poker.svg
    alt: An iron poker leans against a cold fireplace.

  singed:
    type: penalty
    from: flame + cabinet
    title: Fire!
    text: You beat it out with your cap. The flame never got near the wax.
    art: art/singed.svg
    alt: Smoke curls from a scorch mark beneath the keyhole, which is still plugged with blue wax.

  red-hot:
    from: poker + flame
    title: Red-hot
    text: That was the last of the carbide. The village below goes dark.
    art: art/red-hot.svg
    alt: The tip of the poker glows red-hot in the flame of the lamp.
    paints: {poker: red}
    discards: [flame, well, mill, tower]

  open-cabinet:
    from: poker + cabinet
    title: The wax runs out
    art: art/open-cabinet.svg
    alt: The cabinet stands open, blue wax dripping from its keyhole and a pine-cone clock weight hanging inside.
    shows:
      weight: {at: [0.64, 0.52]}
    discards: [poker, cabinet, red-hot]

  weight:
    title: A clock weight
    text: Iron, in the shape of a pine cone.
    art: art/weight.svg
    alt: An iron clock weight shaped like a pine cone hangs from a chain.

  scales:
    title: Her scales
    text: 'A drawing lies in the pan: *Each thing weighs its own number.* One tool has been rubbed out.'
    art: art/scales.svg
    alt: >-
      A drawing of level scales: a pine-cone weight balances two owls and the dotted outline of a hammer.
    solutions:
      equals: weight - 2 * owl
      reveals: hammer
    hints:
      - You need the weight from the cabinet, and the owl that hides in the workshop.
      - Each thing weighs the number of its card. What must the hammer weigh for the scales to balance?
      - "{weight} less two times {owl} is {hammer}. Take that card."

  hammer:
    type: blue
    title: A little hammer
    text: It was in the drawer with its weight on the label, of course.
    art: art/hammer.svg
    alt: A small brass hammer lies on a red mat.
    discards: [scales, weight, open-cabinet]

  silent-bells:
    type: red
    title: Four bells
    text: There is an empty socket between them.
    art: art/silent-bells.svg
    alt: Four bells, striped, dotted, zigzag and plain, hang around an empty socket.

  carillon:
    type: machine
    from: hammer + silent-bells
    title: The carillon
    text: A hatch in the ceiling waits for a tune. Odile never wrote that one down.
    art: art/carillon.svg
    alt: Four bells, striped, dotted, zigzag and plain, hang in a frame with a small hammer fitted in the middle.
    discards: [hammer, silent-bells]
    widget:
      kind: picture
      art: art/carillon-square.svg
      alt: Four brass bells, striped and dotted above, zigzag and plain below.
      order: true
      spots:
        - {at: [0.275, 0.29], label: Striped}
        - {at: [0.725, 0.29], label: Dotted}
        - {at: [0.275, 0.725], label: Zigzag}
        - {at: [0.725, 0.725], label: Plain}
    solutions:
      answer: Dotted Zigzag Dotted Plain Striped
      needs: portrait
      says: >-
        The hatch drops, and the great clock strikes for the first time in a year. At the dam they take it for the signal
        to close the sluices. You have ten minutes!
      reveals: heart
      clock: 10
    replies:
      - {answer: Striped Plain Dotted Zigzag Dotted, says: That is her tune backwards. Begin at her hands.}
    hints:
      - How would you see what she is holding?
      - Turn the card {portrait} over, and look at its back.
      - Ring dotted, zigzag, dotted, plain, striped.

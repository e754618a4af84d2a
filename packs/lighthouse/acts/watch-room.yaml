cards:
  watch-room:
    type: place
    title: The watch room
    art: art/watch-room.svg
    alt: >-
      A round room with a telescope at the window, a poster of flags, a sampler, a board of ropes, a winch for the
      raised ladder, a steel cabinet and a cat asleep on a cushion.
    text: Windows all round. The lamp is just overhead, but its ladder is wound up to the ceiling.
    discards: [kitchen, K, gate, logbook, boats]
    shows:
      winch: {at: [0.851, 0.237]}
      P: {at: [0.328, 0.318]}
      telescope: {at: [0.56, 0.508]}
      sampler: {at: [0.157, 0.496]}
      knots: {at: [0.851, 0.487]}
      cabinet: {at: [0.843, 0.733]}
    hides:
      eyepiece: {at: [0.276, 0.731], size: 6, angle: 70, hint: The cat has been playing with something. Look at its cushion., delay: 4}

  telescope:
    type: red
    title: A telescope
    art: art/telescope.svg
    text: It points at Seal Rock, but shows only a blur. A part is missing from the narrow end.
    hints: [The missing part is hidden in the watch room., Ask the cat., "Add {eyepiece} and {telescope}."]

  eyepiece:
    type: blue
    title: An eyepiece
    art: art/eyepiece.svg
    text: A little brass tube with a lens, and some cat hair.
    hints: ["Add {eyepiece} and {telescope}."]

  view:
    title: Seal Rock
    text: There she is! Her boat is holed. She waves her radio, and then two flags. Tune yours, in the app.
    from: eyepiece + telescope
    discards: [eyepiece, telescope]
    hints:
      - Your pocket radio is a button in the app. It needs a channel.
      - Find her three signals on the poster.
      - Enter 385 on the radio.

  P:
    title: A poster of flags
    text: "*Skerry Point signals. Watch the arms.*"

  M:
    title: Mara's voice
    art: art/mara.svg
    alt: Mara speaks into her radio.
    text: "“Never mind me, see to the light! The bulb has blown. There is a spare in the cabinet. Count my knots, shortest rope first.”"
    discards: [view, P]

  knots:
    title: A board of ropes
    art: art/knots.svg
    alt: >-
      Four ropes. The first is long, with two knots. The second is shortest, with six. The third is longest, with
      three. The last has one, and is shorter than the first.
    text: Practice pieces, neatly hung.

  cabinet:
    type: code
    title: A steel cabinet
    art: art/cabinet.svg
    text: "*Spares. Ask the keeper for the code.*"
    solutions: {answer: 6123, needs: [M, knots], says: "Inside, wrapped in a jumper, is what you need.", reveals: bulb}
    replies:
      - {answer: 2631, says: Good counting. But Mara did not say left to right.}
      - {answer: 3216, says: "Good counting. *Shortest* first, she said."}
    hints:
      - Raise Mara on the radio first. The telescope will show you how.
      - Count the knots on each rope, from the shortest rope to the longest.
      - The code is {=cabinet}.

  bulb:
    type: blue
    title: The spare bulb
    art: art/bulb.svg
    text: As big as a melon.
    discards: [cabinet, knots, M]
    hints: [It belongs in the lamp room., "Add {bulb} and {socket}."]

  sampler:
    title: A stitched sampler
    art: art/sampler.svg
    text: |-
      *Tens for my bands of red,*
      *ones for my windows bright:*
      *take up that card, and find*
      *what winds you to the light.*
    solutions: {reveals: crank}
    hints:
      - The answer is the number of a card. Take it from the deck.
      - Count the tower's red bands for the tens, and its windows for the ones.
      - Four bands and seven windows. Take card 47.

  crank:
    type: blue
    number: 47
    title: A crank handle
    art: art/crank.svg
    text: It was under the forty-seventh stair. Its end is square.
    discards: [sampler]
    hints: ["What has a square hole?", "Add {crank} and {winch}."]

  winch:
    type: red
    title: The ladder winch
    art: art/winch.svg
    text: It would lower the ladder, if it had anything in its square socket to turn it with.
    hints: [The sampler on the wall tells you where the handle is., "Add {crank} and {winch}."]

  jam:
    type: penalty
    title: It does not fit
    art: art/jam.svg
    text: The crank goes into the telescope easily. Getting it out takes much longer.
    from: crank + telescope

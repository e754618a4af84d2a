# The rescue, and the race with the clouds.
cards:
  cellar:
    type: place
    from: stair + lamp
    title: The cellar
    text: Somebody is banging on the steel door with a shoe.
    art: art/cellar.svg
    alt: A vaulted cellar with a steel door.
    layout: full
    shows:
      switchboard: {at: [0.24, 0.34]}
    discards: [stair, lamp, hall]

  switchboard:
    type: machine
    title: The switchboard
    text: Crane threw the main switch upstairs, and tripped it. The vault's lock is dead until every warning lamp is out.
    art: art/switchboard.svg
    alt: A board of nine lamps.
    focus: [0.5, 0.5]
    widget: {kind: lights, rows: 3, columns: 3}
    solutions: {says: The dynamo picks up., reveals: vault, discards: switchboard}

  vault:
    type: machine
    title: The vault
    text: Five letters. She is shouting them, but the door is a foot thick.
    art: art/vault.svg
    alt: A steel door with five letter wheels.
    focus: [0.5, 0.5]
    widget: text
    solutions:
      answer: DRACO
      puzzle:
        kind: overlay
        pieces: [telegram, punched]
        instructions: [Received at 9.40. Nothing to pay., Cut out the holes. Triangle on triangle.]
      says: The bolts draw back.
      reveals: ilse
    hints:
      - She has already sent you the word. And what does she keep in her chest in the darkroom?
      - Lay the punched card on her telegram.
      - The letters in the holes spell {=vault}.

  ilse:
    title: Ilse
    text: >-
      "Two days, on biscuits! He has fled, you say? With my comet's plates, then. I must see it again, and wire the
      Academy before he reaches the post office."
    art: art/ilse.svg
    alt: A determined woman.
    focus: [0.5, 0.5]
    shows: {dome: {at: [0.85, 0.15]}}
    discards: [cellar, vault, telegram, punched, darkroom, print]

  dome:
    type: place
    title: The dome
    text: One patch of sky is still open.
    art: art/dome.svg
    alt: A great telescope points through the open dome at a comet among clouds.
    layout: full
    shows:
      rings: {at: [0.43, 0.42]}
    hides:
      morse: {at: [0.803, 0.746], angle: 16, hint: A card has slipped to the floor to the right of the telescope.}

  rings:
    type: machine
    title: The setting circles
    text: Crane has spun them. Each handle drags more than one; bring all the marks back to the top.
    art: art/rings.svg
    alt: Brass rings, one inside another.
    focus: [0.5, 0.5]
    widget: rings
    solutions:
      says: '"There it is," she says softly. "It has grown a tail." Behind you the telegraph begins to chatter.'
      reveals: [telegraph, tape]
      discards: rings

  morse:
    title: The operator's card
    text: Crane sent the operator home, and cannot work the key himself.

  tape:
    title: The tape
    text: The Academy takes no claim until its word of the night is sent back.

  telegraph:
    type: machine
    title: The telegraph
    text: Ilse cannot leave the eyepiece. "Send back their word, and I shall dictate the rest!"
    art: art/telegraph.svg
    alt: A telegraph key.
    focus: [0.5, 0.5]
    widget: text
    solutions:
      answer: ZENITH
      puzzle: {kind: cipher, alphabet: morse, pieces: [tape, morse]}
      says: The line clears, and she dictates the comet's place as the clouds close.
      ends: comet

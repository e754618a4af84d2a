format: 1
game: escape
title: The Archive
start: room

cards:
  room:
    type: place
    title: The room
    text: The door has slammed behind you.
    art: art/archive.svg
    shows:
      key: {at: [0.26, 0.65]}
      chest: {at: [0.67, 0.65]}
      slot-machine: {at: [0.71, 0.39]}
      poster: {at: [0.5, 0.14]}
      door: {at: [0.26, 0.36]}

  key:
    type: blue
    title: A key
    art: art/key.svg

  chest:
    type: red
    title: A chest
    art: art/chest.svg
    hides:
      coin: {at: [0.22, 0.75], size: 9, angle: -20}

  slot-machine:
    type: red
    title: A slot machine
    art: art/screen.svg

  poster:
    title: A poster
    text: The year, then the day.

  door:
    type: code
    title: The door
    art: art/door.svg
    solutions:
      - answer: 6207
        needs: [diary, ticket]
        reveals: outside
    hints:
      - Read the poster.

  coin:
    type: blue
    title: A coin

  diary:
    from: key + chest
    title: A diary
    text: Born in '62.
    shows: [coin]
    discards: [key, chest]

  ticket:
    from: coin + slot-machine
    title: A ticket
    text: "Lucky day: 07"
    discards: [coin, slot-machine]

  outside:
    title: Outside
    wins: true

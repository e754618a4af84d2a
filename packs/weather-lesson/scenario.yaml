format: 1
title: The Night Express
language: en
intro: A jewel thief has jumped from the night train, with nobody left at the controls. To slow you down she has locked you in the luggage van. Every lock asks a question, and the bridge ahead is down. Reach the brake.
players: 2-4
age: 13-18
minutes: 25
cover: art/cover.svg
cover-alt: The Night Express
theme: classic
numbers: 10-99
start: place-1

cards:
  place-1:
    type: place
    title: The luggage van
    text: The floor sways. Split up. Something useful has rolled among the luggage.
    art: art/place-1.svg
    alt: The luggage van
    layout: full
    shows:
      lock-1:
        at: [0.17, 0.66]
      lock-2:
        at: [0.85, 0.66]
      lock-3:
        at: [0.22, 0.47]
      gate:
        at: [0.5, 0.4]
    hides:
      tool-1:
        at: [0.59, 0.68]
        hint: Look closely at the picture. Something has been dropped there.

  lock-1:
    type: machine
    title: The trunk
    text: It is jammed. Work it in the app until it gives way.
    art: art/lock-1.svg
    alt: The trunk
    focus: [0.5, 0.5]
    widget:
      kind: jugs
      seed: 1
      level: 1
    solutions:
      - says: It opens, and there is something inside.
        reveals: gate-scrap-1
        discards: [lock-1]

  lock-2:
    type: machine
    title: The mail sack
    text: It is locked. Take its cards, and enter your answers in the app.
    art: art/lock-2.svg
    alt: The mail sack
    focus: [0.5, 0.5]
    shows:
      lock-2-a:
        at: [0.2, 0.88]
        style: disc
      lock-2-b:
        at: [0.4, 0.88]
        style: disc
    widget:
      kind: questions
      seed: 1
    solutions:
      - needs: [lock-2-a, lock-2-b]
        says: It opens, and there is something inside.
        reveals: gate-scrap-2
        discards: [lock-2, lock-2-a, lock-2-b]

  lock-2-a:
    title: The mail sack
    questions:
      - number: 1
        text: What is it called when a puddle dries up in the sun?
        choices:
          - letter: a
            text: Condensation
          - letter: b
            text: Evaporation
            right: true
          - letter: c
            text: Erosion
          - letter: d
            text: Melting

  lock-2-b:
    title: The mail sack
    questions:
      - number: 2
        text: What are clouds made of?
        choices:
          - letter: a
            text: Smoke
          - letter: b
            text: Warm air
          - letter: c
            text: Tiny drops of water or ice
            right: true
          - letter: d
            text: Dust alone
      - number: 3
        text: Where is most of the Earth's water?
        choices:
          - letter: a
            text: In the oceans
            right: true
          - letter: b
            text: In rivers
          - letter: c
            text: In glaciers
          - letter: d
            text: In clouds

  lock-3:
    type: machine
    title: The violin case
    text: It is locked. Take its cards, and enter your answers in the app.
    art: art/lock-3.svg
    alt: The violin case
    focus: [0.5, 0.5]
    shows:
      lock-3-a:
        at: [0.2, 0.88]
        style: disc
      lock-3-b:
        at: [0.4, 0.88]
        style: disc
    widget:
      kind: questions
      seed: 1
    solutions:
      - needs: [lock-3-a, lock-3-b]
        says: It opens, and there is something inside.
        reveals: gate-scrap-3
        discards: [lock-3, lock-3-a, lock-3-b]

  lock-3-a:
    title: The violin case
    questions:
      - number: 4
        text: Which instrument measures air pressure?
        choices:
          - letter: a
            text: Thermometer
          - letter: b
            text: Rain gauge
          - letter: c
            text: Wind vane
          - letter: d
            text: Barometer
            right: true

  lock-3-b:
    title: The violin case
    questions:
      - number: 5
        text: What drives the water cycle?
        choices:
          - letter: a
            text: The Moon
          - letter: b
            text: The Sun
            right: true
          - letter: c
            text: Volcanoes
          - letter: d
            text: The tides
      - number: 6
        text: Why do we see lightning before we hear thunder?
        choices:
          - letter: a
            text: Light is faster than sound
            right: true
          - letter: b
            text: Thunder happens later
          - letter: c
            text: Our eyes are in front of our ears
          - letter: d
            text: Clouds hold the sound back

  gate-scrap-1:
    title: 'A scrap: The iron gate'

  gate-scrap-2:
    title: 'A scrap: The iron gate'

  gate-scrap-3:
    title: 'A scrap: The iron gate'

  gate:
    type: code
    title: The iron gate
    text: 'It takes a code of four digits. Its clue is in 3 scraps: bring them all together.'
    art: art/lock-13.svg
    alt: The iron gate
    focus: [0.5, 0.5]
    solutions:
      - puzzle:
          kind: maze
          pieces: [gate-scrap-1, gate-scrap-2, gate-scrap-3]
          level: 1
          seed: 1
        reveals: thing-1
        says: It opens. A note inside tells you where the way on is.
        discards: [gate, gate-scrap-1, gate-scrap-2, gate-scrap-3]

  tool-1:
    type: blue
    title: A crowbar
    text: Heavy and well used.
    art: art/tool-1.svg
    alt: A crowbar
    focus: [0.5, 0.5]

  thing-1:
    type: red
    title: A barred door
    text: The planks are nailed on.
    art: art/thing-1.svg
    alt: A barred door
    focus: [0.5, 0.5]
    hints:
      - Add the numbers of a red card and a blue card that go together.
      - '{tool-1} + {thing-1} = {opened-1}'

  opened-1:
    title: The planks give way
    text: You hurry on through the empty train.
    art: art/opened-1.svg
    alt: The planks give way
    focus: [0.5, 0.5]
    from: tool-1 + thing-1
    discards: [tool-1, thing-1, place-1]
    shows: [place-3]

  place-3:
    type: place
    title: The cab
    text: The needle is in the red. The thief has locked the brake wheel.
    art: art/place-3.svg
    alt: The cab
    layout: full
    shows:
      lock-4:
        at: [0.15, 0.45]
      lock-5:
        at: [0.27, 0.66]
      finale:
        at: [0.82, 0.51]

  lock-4:
    type: machine
    title: The telegraph
    text: It is locked. Take its cards, and enter your answers in the app.
    art: art/lock-6.svg
    alt: The telegraph
    focus: [0.5, 0.5]
    shows:
      lock-4-a:
        at: [0.2, 0.88]
        style: disc
    widget:
      kind: questions
      seed: 1
    solutions:
      - needs: [lock-4-a]
        says: It opens, and there is something inside.
        reveals: finale-scrap-1
        discards: [lock-4, lock-4-a]

  lock-4-a:
    title: The telegraph
    questions:
      - number: 7
        text: At how many degrees Celsius does water boil at sea level?
        answer: [100]
      - number: 8
        text: Balls of ice that fall in a thunderstorm
        answer: [hail]

  lock-5:
    type: machine
    title: The driver’s locker
    text: It is locked. Take its cards, and enter your answers in the app.
    art: art/lock-7.svg
    alt: The driver’s locker
    focus: [0.5, 0.5]
    shows:
      lock-5-a:
        at: [0.2, 0.88]
        style: disc
    widget:
      kind: questions
      seed: 1
    solutions:
      - needs: [lock-5-a]
        says: It opens, and there is something inside.
        reveals: finale-scrap-2
        discards: [lock-5, lock-5-a]

  lock-5-a:
    title: The driver’s locker
    questions:
      - number: 9
        text: A slow river of ice
        answer: [glacier]
      - number: 10
        text: A long time without rain
        answer: [drought]

  finale-scrap-1:
    title: 'A scrap: The brake wheel'

  finale-scrap-2:
    title: 'A scrap: The brake wheel'

  finale:
    type: code
    title: The brake wheel
    text: 'It is locked. It takes a code of four digits. Its clue is in 2 scraps: bring them all together.'
    art: art/finale.svg
    alt: The brake wheel
    focus: [0.5, 0.5]
    solutions:
      - puzzle:
          kind: count
          pieces: [finale-scrap-1, finale-scrap-2]
          level: 1
          seed: 1
        reveals: win

  win:
    title: End of the line
    text: Sparks fly and the train stops a yard from the drop. Under the driver's seat lie the jewels. She meant to come back for them.
    art: art/win.svg
    alt: End of the line
    layout: full
    wins: true

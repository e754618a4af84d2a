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
    text: The floor sways. There is a lock for each of you. Something useful has rolled among the luggage.
    art: art/place-1.svg
    alt: The luggage van
    layout: full
    shows:
      lock-1:
        at: [0.17, 0.2]
      lock-2:
        at: [0.33, 0.2]
      lock-3:
        at: [0.5, 0.2]
      lock-4:
        at: [0.67, 0.2]
      gate:
        at: [0.83, 0.2]
    hides:
      tool-1:
        at: [0.8, 0.62]
        hint: Look closely at the lower right of the picture.

  lock-1:
    type: machine
    title: The trunk
    text: It is jammed. Work it in the app until it gives way.
    art: art/lock-1.svg
    alt: The trunk
    focus: [0.5, 0.5]
    widget:
      kind: rings
      level: 1
      seed: 7
    solutions:
      - says: It opens, and there is something inside.
        reveals: gate-scrap-1
        discards: [lock-1]

  lock-2:
    type: machine
    title: The mail sack
    text: It is locked. Answer its questions, and enter their digits here, in order.
    art: art/lock-2.svg
    alt: The mail sack
    focus: [0.5, 0.5]
    shows: [lock-2-a, lock-2-b]
    solutions:
      - puzzle:
          kind: quiz
          pieces: [lock-2-a, lock-2-b]
          seed: 7
          questions:
            - text: What are clouds made of?
              right:
                - Tiny drops of water or ice
              wrong:
                - Smoke
                - Warm air
                - Dust alone
            - text: Why do we see lightning before we hear thunder?
              right:
                - Light is faster than sound
              wrong:
                - Thunder happens later
                - Our eyes are in front of our ears
                - Clouds hold the sound back
            - text: What drives the water cycle?
              right:
                - The Sun
              wrong:
                - The Moon
                - Volcanoes
                - The tides
        says: It opens, and there is something inside.
        reveals: gate-scrap-2
        discards: [lock-2, lock-2-a, lock-2-b]

  lock-2-a:
    title: The mail sack

  lock-2-b:
    title: The mail sack

  lock-3:
    type: machine
    title: The violin case
    text: It is locked. Find its words, and enter their marked letters here. They need not spell a word.
    art: art/lock-3.svg
    alt: The violin case
    focus: [0.5, 0.5]
    shows: [lock-3-a]
    widget: text
    solutions:
      - answer: UAL
        puzzle:
          kind: words
          pieces: [lock-3-a]
          seed: 7
          level: 1
          words:
            drought: A long time without rain
            glacier: A slow river of ice
            hail: Balls of ice that fall in a thunderstorm
        says: It opens, and there is something inside.
        reveals: gate-scrap-3
        discards: [lock-3, lock-3-a]

  lock-3-a:
    title: The violin case

  lock-4:
    type: machine
    title: The briefcase
    text: It is locked. Answer its questions, and enter their digits here, in order.
    art: art/lock-4.svg
    alt: The briefcase
    focus: [0.5, 0.5]
    shows: [lock-4-a, lock-4-b]
    solutions:
      - puzzle:
          kind: quiz
          pieces: [lock-4-a, lock-4-b]
          seed: 7
          questions:
            - text: Where is most of the Earth's water?
              right:
                - In the oceans
              wrong:
                - In rivers
                - In glaciers
                - In clouds
            - text: Which instrument measures air pressure?
              right: [Barometer]
              wrong:
                - Thermometer
                - Rain gauge
                - Wind vane
            - text: What is it called when a puddle dries up in the sun?
              right: [Evaporation]
              wrong: [Condensation, Erosion, Melting]
        says: It opens, and there is something inside.
        reveals: gate-scrap-4
        discards: [lock-4, lock-4-a, lock-4-b]

  lock-4-a:
    title: The briefcase

  lock-4-b:
    title: The briefcase

  gate-scrap-1:
    title: 'A scrap: The tool box'

  gate-scrap-2:
    title: 'A scrap: The tool box'

  gate-scrap-3:
    title: 'A scrap: The tool box'

  gate-scrap-4:
    title: 'A scrap: The tool box'

  gate:
    type: code
    title: The tool box
    text: 'It takes a code of four digits. Its clue is in 4 scraps: bring them all together.'
    art: art/lock-8.svg
    alt: The tool box
    focus: [0.5, 0.5]
    solutions:
      - puzzle:
          kind: equations
          pieces: [gate-scrap-1, gate-scrap-2, gate-scrap-3, gate-scrap-4]
          level: 1
          seed: 7
        reveals: thing-1
        says: It opens. A note inside tells you where the way on is.
        discards: [gate, gate-scrap-1, gate-scrap-2, gate-scrap-3, gate-scrap-4]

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
    text: The needle is in the red. The thief has chained the brake wheel.
    art: art/place-3.svg
    alt: The cab
    layout: full
    shows:
      lock-5:
        at: [0.33, 0.2]
      finale-scrap-2:
        at: [0.5, 0.2]
      finale:
        at: [0.67, 0.2]

  lock-5:
    type: machine
    title: The till
    text: At how many degrees Celsius does water boil at sea level?
    art: art/lock-5.svg
    alt: The till
    focus: [0.5, 0.5]
    widget: number
    hints:
      - Work it out together, and enter only the number.
      - The answer is **{=lock-5}**.
    solutions:
      - answer: [100]
        says: It opens, and there is something inside.
        reveals: finale-scrap-1
        discards: [lock-5]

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
          kind: cipher
          pieces: [finale-scrap-1, finale-scrap-2]
          level: 1
          seed: 7
        reveals: win

  win:
    title: End of the line
    text: Sparks fly and the train stops a yard from the drop. Under the driver's seat lie the jewels. She meant to come back for them.
    art: art/win.svg
    alt: End of the line
    layout: full
    wins: true

# The rescue, and the race with the clouds.
cards:
  cellar:
    type: place
    from: stair + light
    title: The cellar
    text: Somebody is banging on the steel door with a shoe.
    art: art/cellar.svg
    alt: A vaulted cellar with a switchboard and a steel door. A card has been pushed out under the door.
    layout: full
    shows:
      switchboard: {at: [0.24, 0.32]}
      vault: {at: [0.68, 0.365]}
    hides:
      punched: {at: [0.778, 0.601], angle: -4, colour: "#3a3a48", hint: She has pushed something out under the door.}
    discards: [stair, light, darkroom, print]

  switchboard:
    type: machine
    title: The switchboard
    text: Ilse has tried a hairpin on the vault's lock, and blown the fuse. There is no spare. You turn out your pockets.
    art: art/switchboard.svg
    alt: A board with a big switch, which is up and sparking, and a smoking fuse in a round socket.
    focus: [0.5, 0.5]
    widget:
      kind: states
      art: art/fuse-board.svg
      alt: A big switch, which is live when it is up, and a round socket of brass.
      state: {switch: up, socket: fuse, shocked: 0}
      buttons:
        Throw the switch: {set: {switch: down if switch == up else up}}
        Clear the socket: {if: socket != empty, set: {socket: empty, shocked: 1 if switch == up else 0}}
        A spent match: {if: socket == empty, set: {socket: match, shocked: 1 if switch == up else 0}}
        Her pencil: {if: socket == empty, set: {socket: pencil, shocked: 1 if switch == up else 0}}
        A penny: {if: socket == empty, set: {socket: penny, shocked: 1 if switch == up else 0}}
      never:
        - {if: shocked == 1, says: "It is live! You pick yourself up from the far side of the cellar."}
      goal: switch == up and socket == penny
      titles: {switch: Switch, socket: Socket}
      show:
        switch: {at: [0.5, 0.5], size: 1, pictures: {up: art/switch-up.svg, down: art/switch-down.svg}}
        socket:
          size: 1
          places: {fuse: [0.5, 0.5], match: [0.5, 0.5], pencil: [0.5, 0.5], penny: [0.5, 0.5]}
          pictures: {fuse: art/socket-fuse.svg, match: art/socket-match.svg, pencil: art/socket-pencil.svg, penny: art/socket-penny.svg}
    solutions: {costs: {pennies: 1}, says: "The dynamo picks up. You will not see that penny again.", discards: switchboard}
    hints: Switch off before you touch anything. What is round, and made of copper?

  punched:
    title: A punched card
    text: On its edge she has pencilled *For reading what I send.*

  vault:
    type: machine
    title: The vault
    text: Five letters. She is shouting them, but only a hum comes through the steel.
    art: art/vault.svg
    alt: A steel door with five letter wheels.
    focus: [0.5, 0.5]
    widget: text
    solutions:
      answer: DRACO
      after: switchboard.1
      puzzle:
        kind: overlay
        pieces: [telegram, punched]
        instructions: [Received at 9.40. Nothing to pay., Cut out the holes.]
      says: The bolts draw back.
      reveals: ilse
    replies: {answer: DRACO, before: switchboard.1, says: "The wheels turn, but the lock has no power."}
    hints:
      - She has already sent you the word. And she has pushed something out under the door.
      - Lay the punched card on her telegram, triangle on triangle.
      - The letters in the holes spell {=vault}.

  ilse:
    title: Ilse
    back-number: top
    text: >-
      "Two days, on biscuits! He has fled, you say? He will not find the first night in my notes. I hid that so well that I
      have lost it myself. I must see my comet again, and wire the Academy before they believe him."
    art: art/ilse.svg
    alt: A determined woman.
    focus: [0.5, 0.5]
    shows: {dome: {at: [0.84, 0.18]}}
    discards: [cellar, vault, telegram, punched]

  dome:
    type: place
    title: The dome
    back-number: top
    text: One patch of sky is still open. Behind you a telegraph begins to chatter.
    art: art/dome.svg
    alt: A great telescope under a dome, with a telegraph on a table. A card is tucked behind one of the dome's ribs.
    layout: full
    shows:
      telescope: {at: [0.43, 0.39]}
      telegraph: {at: [0.76, 0.645]}
    hides:
      morse: {at: [0.152, 0.233], angle: -12, colour: "#2a3048", hint: A card is tucked behind one of the ribs of the dome.}

  telescope:
    type: machine
    title: The telescope
    text: '"Put the tube and the slit on my comet. And mind my ladder: it goes round with the wheel."'
    art: art/telescope.svg
    alt: A wheel and a lever at the foot of the telescope.
    focus: [0.5, 0.5]
    widget:
      kind: states
      art: art/dome-plan.svg
      alt: The dome from above, with six places round it, numbered 0 to 5 clockwise. The comet is at 2.
      state: {slit: 0, tube: 3, ladder: 5}
      buttons:
        Wheel: {set: {slit: (slit + 1) % 6, ladder: (ladder + 1) % 6}}
        Lever: {set: {tube: (tube + 1) % 6, slit: (slit + 5) % 6}}
      never:
        - {if: tube == ladder, says: "Clang! The tube meets the ladder, and everything swings back."}
      goal: slit == 2 and tube == 2
      titles: {slit: Slit, tube: Tube, ladder: Ladder}
      show:
        slit:
          at: [0.5, 0.5]
          size: 1
          pictures: {0: art/slit-0.svg, 1: art/slit-1.svg, 2: art/slit-2.svg, 3: art/slit-3.svg, 4: art/slit-4.svg, 5: art/slit-5.svg}
        tube:
          at: [0.5, 0.5]
          size: 1
          pictures: {0: art/tube-0.svg, 1: art/tube-1.svg, 2: art/tube-2.svg, 3: art/tube-3.svg, 4: art/tube-4.svg, 5: art/tube-5.svg}
        ladder:
          picture: art/ladder.svg
          size: 0.14
          places: {0: [0.5, 0.24], 1: [0.725, 0.37], 2: [0.725, 0.63], 3: [0.5, 0.76], 4: [0.275, 0.63], 5: [0.275, 0.37]}
    solutions:
      says: '"There it is," she says softly. "And brighter than ever." Without leaving the eyepiece, she draws on her cuff.'
      reveals: cuff
      discards: telescope
    hints: Watch what each control moves. The tube and the ladder must follow each other round.

  telegraph:
    type: machine
    title: The telegraph
    text: The Academy hears nobody until its word of the night is sent back. The key has a slot for a penny.
    art: art/telegraph.svg
    alt: A telegraph key, with a paper tape.
    focus: [0.5, 0.5]
    shows: {tape: {at: [0.72, 0.86]}}
    widget: text
    solutions:
      answer: ZENITH
      costs: {pennies: 1}
      puzzle:
        kind: cipher
        alphabet: morse
        level: 3
        pieces: [tape, morse]
        places:
          tape: {at: [0.5, 0.54], size: 0.8, height: 0.4}
          morse: {at: [0.5, 0.57], size: 0.76, height: 0.6}
      says: The line clears, and the answer comes at once.
      reveals: reply
      discards: [telegraph, tape, morse]

  tape:
    title: The tape
    art: art/tape.svg
    alt: Strips of telegraph tape, pasted on a form.
    layout: full

  morse:
    title: The operator's card
    art: art/morse.svg
    alt: A worn card, headed "For beginners".
    layout: full

  cuff:
    title: Her cuff
    text: '"This is how I remember things. Now, what was it that I had to remember?"'
    art: art/cuff.svg
    alt: Four pencil sketches in a row, each with a comet. They are a cupboard, a trunk, a glasshouse and a key cabinet.
    focus: [0.5, 0.5]

  reply:
    type: code
    title: The Academy's answer
    back-number: top
    text: "*CRANE CLAIMS SAME COMET. TRUE FINDER WILL KNOW ITS PLACE ON FIRST NIGHT. SEND FOUR FIGURES.*"
    art: art/reply.svg
    alt: A telegram with four empty boxes.
    focus: [0.5, 0.5]
    solutions:
      answer: "{=cupboard[3]}{=trunk[2]}{=glasshouse[4]}{=cabinet[1]}"
      needs: cuff
      after: telegraph.1
      recalls: [cupboard, trunk, glasshouse, cabinet]
      says: She taps it out herself, as the clouds close.
      ends: comet
    hints:
      - Once the telescope is aimed, she draws four locks on her cuff. Look at them among the discards.
      - On each, a comet is scratched above one dial. Under each stands the code that opened it. With printed cards, see the Log.
      - Take the third figure of {=cupboard}, the second of {=trunk}, the last of {=glasshouse} and the first of {=cabinet}. Enter {=reply}.

cards:
  lamp-room:
    type: place
    title: The lamp room
    art: art/lamp-room.svg
    alt: >-
      In a glass room above a black sea, a sooty lens stands over a sparking empty socket, with a foghorn, a two-
      wheeled control desk, a chart and a bucket around it.
    text: The ladder rattles down. Up here, the whole sea is black.
    from: crank + winch
    discards: [crank, winch]
    shows:
      lens: {at: [0.664, 0.229]}
      socket: {at: [0.601, 0.487]}
      H: {at: [0.246, 0.576]}
      beam: {at: [0.623, 0.718]}
      chart: {at: [0.843, 0.661]}
    hides:
      cloth: {at: [0.205, 0.706], size: 5.5, angle: 100, hint: Something hangs over the rim of the bucket in the lamp room., delay: 3}

  lens:
    type: red
    title: The great lens
    art: art/lens.svg
    text: Black with soot. You can feel that something is engraved on its brass rim.
    hints: [Something to wipe it with is hidden in the lamp room., Look at the bucket., "Add {cloth} and {lens}."]

  cloth:
    type: blue
    title: A wet cloth
    art: art/cloth.svg
    text: Dripping with soapy water.
    hints: ["What is dirty?", "Add {cloth} and {lens}."]

  rim:
    title: The lens gleams
    art: art/rim.svg
    alt: Clockwise from a star, the rim bears a bar, a dot, a dot, a bar, a bar and a dot.
    text: "Engraved on the rim: *Our call on the horn. From the star, go round as the clock goes.*"
    from: cloth + lens
    discards: [cloth, lens]

  socket:
    type: red
    title: An empty socket
    art: art/socket.svg
    text: The old bulb lies in pieces. The socket hums with current.
    hints: [The spare is in the cabinet in the watch room., "Add {bulb} and {socket}."]

  light:
    title: Light!
    art: art/light.svg
    alt: The lighthouse throws its beam over the sea.
    text: The beam leaps out. Now aim it down a channel that suits the ferry.
    from: bulb + socket
    discards: [bulb, socket, watch-room]

  H:
    type: machine
    title: The foghorn
    art: art/horn.svg
    text: One cord for a short blast, one for a long. The ferry answers only to this station's own call.
    widget: {kind: sequence, labels: [short, long]}
    solutions:
      answer: long short short long long short
      needs: [rim]
      says: Your call rolls out over the water. A loudhailer answers.
      reveals: ferry
    replies: {answer: short long long short short long, says: "Silence. That was our call, but backwards."}
    hints:
      - Clean the lens first.
      - A dot is a short blast and a bar is a long one. Start at the star and go clockwise.
      - Long, short, short, long, long, short.

  ferry:
    title: The ferry answers
    art: art/ferry.svg
    alt: A ferry out on the dark sea.
    text: "“Skerry Point! We need four fathoms or more, and our mast clears no bridge. Shine down a clear channel, in the colour of its buoy!”"
    discards: [H, rim]

  chart:
    title: A chart of the rocks
    art: art/chart.svg
    alt: >-
      North is white, 6 deep, with a wreck. East is green, 3 deep. South-east is yellow, 7 deep, with a bridge. South-
      west is red, 5 deep.
    text: Four channels lead in. Their depths are in fathoms.

  beam:
    type: machine
    title: The beam controls
    art: art/beam.svg
    text: One wheel turns the beam. The other slides coloured glass in front of it.
    widget:
      kind: dials
      dials: [[N, NE, E, SE, S, SW, W, NW], [white, green, yellow, red]]
    solutions:
      answer: SW red
      needs: [light, ferry, chart]
      says: The ferry's bow swings slowly into your beam.
      reveals: home
    replies:
      - {answer: SE yellow, says: "“There is a bridge that way!”", minutes: -1}
      - {answer: N white, says: "“There is a wreck that way!”", minutes: -1}
      - {answer: E green, says: "“Too shallow!”", minutes: -1}
    hints:
      - You need the light on, and an answer from the ferry.
      - Rule out the channel with the wreck, the one with the bridge and the one that is too shallow.
      - Turn the beam south-west, and choose red.

  shock:
    type: penalty
    title: Water and current
    art: art/shock.svg
    text: You wipe the live socket with a wet cloth. When you can see again, you are sitting down.
    from: cloth + socket

  home:
    title: Safe home
    art: art/home.svg
    text: The ferry slides between the rocks, and stops only to pick up a cold keeper. A seal follows them all the way in.
    wins: true

# Up the mountain. The telegram stays on the table, unread, until the vault.
cards:
  station:
    type: place
    title: The cable station
    text: The porter has gone home. Far above, one window of the observatory is lit.
    art: art/station.svg
    alt: A snowy cable station at night, with a notice board, a slate, a crate, a trunk and a cable car with a winch.
    layout: full
    shows:
      telegram: {at: [0.16, 0.41]}
      luggage: {at: [0.46, 0.65]}
      slate: {at: [0.43, 0.48]}
      winch: {at: [0.75, 0.48]}
      crates: {at: [0.15, 0.61]}
    hides:
      tag: {at: [0.836, 0.719], angle: -14, hint: A luggage tag has blown into the snow to the right of the trunk.}

  telegram:
    title: Her telegram
    text: "*COME AT ONCE. KEEP THIS.* The clerk swears that the rest came just so."

  luggage:
    type: code
    title: Ilse's trunk
    text: It came down in the luggage basket. The porter has been at the lock, with a good ear and no luck.
    art: art/luggage.svg
    alt: A travelling trunk with a lock of four dials.
    focus: [0.5, 0.5]
    solutions:
      puzzle: {kind: tries, pieces: [slate, tag]}
      says: It was packed by somebody who does not know her. There is not one pencil in it.
      reveals: [crank, bookmark]
      discards: [luggage, slate, tag]

  slate:
    title: The porter's slate
    text: He chalked up each try, and how the lock clicked. A digit may come twice.

  tag:
    title: A luggage tag
    text: When his slate was full he went on here.

  bookmark:
    title: Her bookmark
    text: Half of a word game. She set them to remember her passwords.

  crank:
    type: red
    title: An iron crank
    text: It was locked in the trunk, so that nobody could ride up.
    art: art/crank.svg
    alt: An iron crank with a square end.
    focus: [0.5, 0.5]
    hints: ["What has a square hole?", "Add {crank} and {winch}."]

  winch:
    type: blue
    title: The winch
    text: It is bolted to the car. With a handle you could wind yourselves up.
    art: art/winch.svg
    alt: A cable drum with an empty square socket.
    focus: [0.5, 0.5]

  crates:
    title: The carrier's crate
    text: Half of the week's order, left on the platform.

  gate:
    type: machine
    from: crank + winch
    title: The top gate
    text: You ride up beside a hamper. The carrier cannot read, so he sets this padlock by counting all that he brings.
    art: art/gate.svg
    alt: An iron gate with a padlock of three wheels, and a hamper.
    focus: [0.5, 0.5]
    shows: {hamper: {at: [0.78, 0.77]}}
    discards: [crank, winch]
    solutions:
      answer: 685
      puzzle: {kind: count, pieces: [crates, hamper], things: [apple, pear, candle, bottle, fish, cup]}
      says: The gate drags open through the snow.
      reveals: hall

  hamper:
    title: The hamper
    text: The other half of the order.

# Up the mountain. The trunk and the gate can be worked on at once. The telegram stays on the table until the vault.
cards:
  station:
    type: place
    title: The cable station
    text: The porter has gone home. Far above, one window of the observatory is lit.
    art: art/station.svg
    alt: A snowy cable station at night, with a notice board, a crate, a trunk, a gate, a cable car and a tag caught on the cable.
    layout: full
    shows:
      telegram: {at: [0.16, 0.39]}
      trunk: {at: [0.46, 0.63]}
      gate: {at: [0.443, 0.485]}
      crate: {at: [0.15, 0.61]}
    hides:
      tag: {at: [0.911, 0.273], angle: -10, colour: "#3a3a48", hint: The wind has hung something on the cable.}

  telegram:
    title: Her telegram
    text: "The office's copy. *COME AT ONCE. KEEP THIS.* You took the rest for a clerk's mistake."

  trunk:
    type: code
    title: Ilse's trunk
    text: It has come a long way with her.
    art: art/trunk.svg
    alt: >-
      A trunk with four hotel labels. Geneva 3 is pasted over a corner of Trieste 1. Prague 5 lies partly under Vienna 8.
      Trieste lies partly over Vienna. A small comet is scratched above the second of the lock's four dials.
    layout: full
    solutions:
      needs: tag
      puzzle:
        kind: rules
        unknowns:
          - {names: [Prague, Vienna, Trieste, Geneva], values: [1000, 100, 10, 1], different: true}
        labels: {1000: the first stop, 100: the second stop, 10: the third stop, 1: the last stop}
        ask: 5 * Prague + 8 * Vienna + 1 * Trieste + 3 * Geneva
        given:
          trunk:
            clues: [Prague > Vienna, Vienna > Trieste, Trieste > Geneva]
      says: It is empty, but for a lump of iron. Who runs away with an empty trunk?
      reveals: crank
      discards: [trunk, tag]
    replies: {answer: 3185, says: That is the way home again.}
    hints:
      - Find her luggage tag, high up in the station. How could you tell which hotel came first?
      - A label that lies under another was pasted on before it.
      - Prague, Vienna, Trieste, Geneva. The code is {=trunk}.

  tag:
    title: A luggage tag
    text: In her own hand.
    art: art/tag.svg
    alt: The tag says "Ilse Varga. Every hotel pastes on its label, and my lock remembers the whole journey."
    focus: [0.5, 0.5]

  crank:
    type: red
    title: An iron crank
    text: Somebody pushed it in behind a loose board, so that you could not ride up.
    art: art/crank.svg
    alt: An iron crank with a square end.
    focus: [0.5, 0.5]
    hints: ["What has a square hole?", "Add {crank} and {winch}."]

  gate:
    type: machine
    title: The platform gate
    text: The carrier cannot read or write. Yet he never forgets this week's number, as long as he has his whole load.
    art: art/gate.svg
    alt: An iron gate with a padlock of three wheels, and a hamper at its foot.
    focus: [0.5, 0.5]
    hides:
      hamper: {at: [0.742, 0.86], angle: 0, colour: "#4a2c14", hint: Look at the wicker of the hamper by the gate.}
    solutions:
      answer: 685
      puzzle:
        kind: count
        pieces: [crate, hamper]
        things: [apple, pear, candle, bottle, fish, cup]
        places:
          crate: {at: [0.5, 0.52], size: 0.8, height: 0.62}
          hamper: {at: [0.5, 0.52], size: 0.78, height: 0.54}
      says: The gate drags open through the snow.
      reveals: winch
      discards: [gate, crate, hamper]

  crate:
    title: The carrier's crate
    art: art/crate.svg
    alt: An open crate, bedded with straw.
    layout: full

  hamper:
    title: The carrier's hamper
    art: art/hamper.svg
    alt: An open hamper, lined with a cloth.
    layout: full

  winch:
    type: blue
    title: The winch
    text: It is bolted to the car. With a handle you could wind yourselves up.
    art: art/winch.svg
    alt: A cable drum with an empty square socket.
    focus: [0.5, 0.5]

# Two strands, the desk and the garden, which meet at the glasshouse.
cards:
  hall:
    type: place
    title: The hall
    text: Her coat is still here. Would she run away without it?
    art: art/hall.svg
    alt: A firelit hall with Crane on a rug, a desk, a key cabinet, a coat, the cook in a doorway and a garden door.
    layout: full
    shows:
      director: {at: [0.50, 0.61]}
      desk: {at: [0.19, 0.63]}
      cabinet: {at: [0.30, 0.30]}
      cook: {at: [0.64, 0.38]}
      garden: {at: [0.86, 0.38]}
    hides:
      cat: {at: [0.836, 0.730], angle: 0, hint: Look at the cat in the shadows to the right of the rug.}
    discards: [station, gate, crates, hamper]

  director:
    title: Director Crane
    text: >-
      "Miss Varga left after supper, with a plate that is mine. Find it, bring it to me *undeveloped*, and I shall not
      trouble the police."
    art: art/director.svg
    alt: A stern man in a dark coat.
    focus: [0.5, 0.5]

  desk:
    type: code
    title: His desk
    text: Its code is the numbers of the four staff chalets. Ask the servants who lives where.
    art: art/desk.svg
    alt: A desk with a lock of four dials.
    focus: [0.5, 0.5]
    solutions:
      puzzle:
        kind: logic
        given:
          cook:
            groups: {chalet: [1, 2, 3, 4], lodger: [Crane, Ilse, Marta, Otto], thing: [book, clock, key, lantern]}
            facts: [{same: [Marta, book]}, {beside: [Ilse, key]}, {before: [clock, Marta]}]
          maid:
            facts: [{same: [Otto, clock]}, {beside: [Crane, book]}, {before: [Crane, lantern]}]
            ask: [Ilse, Otto, Crane, Marta]
        instructions: [Each chalet holds one of these lodgers and one of these things., Write each lodger's chalet below.]
      says: Her lantern is still in her chalet. Who flees down a mountain at night without one?
      reveals: [letter, plan-west]
      discards: [desk, cook, cat, maid]

  cook:
    title: What the cook saw
    text: She takes soup to all four chalets, and looks in.

  cat:
    title: Kepler
    text: Ilse's cat has torn a page from the maid's diary. He keeps staring at the rug, from which Crane will not move.
    art: art/cat.svg
    alt: A cat.
    focus: [0.5, 0.5]
    shows: {maid: {at: [0.5, 0.85]}}

  maid:
    title: The maid's diary
    text: She dusts the chalets.

  letter:
    title: A letter, not yet sent
    text: |-
      *To the Academy.*
      *I have the honour to report a new comet, found by myself. The plate will follow as soon as it is recovered. I suggest the name Crane.*

      It is dated the day **before** Ilse vanished.

  plan-west:
    title: Half a plan
    text: Crane took this from Ilse's room.

  garden:
    type: place
    title: The garden
    text: Her footprints lead here, and back to the house. None lead to the gate.
    art: art/garden.svg
    alt: A snowy garden with a hedge maze, a sundial and a glasshouse.
    layout: full
    shows:
      sundial: {at: [0.32, 0.68]}
      glasshouse: {at: [0.68, 0.44]}
    hides:
      trowel: {at: [0.791, 0.710], angle: 0, hint: Look in the snow under the handle that sticks out to the right of the path.}

  trowel:
    type: red
    title: A trowel
    text: There is fresh earth on it, in January.
    art: art/trowel.svg
    alt: A garden trowel.
    focus: [0.5, 0.5]

  sundial:
    type: blue
    title: The sundial
    text: The ground at its foot was dug up, and has frozen again.
    art: art/sundial.svg
    alt: A stone sundial with dug, frozen earth at its foot.
    focus: [0.5, 0.5]
    hints: [Search the garden for something to dig with., "Add {trowel} and {sundial}."]

  plan-east:
    from: trowel + sundial
    title: The buried half
    text: She kept the halves apart.
    discards: [trowel, sundial]

  glasshouse:
    type: code
    title: The glasshouse
    text: It stands beyond the maze. The gardener's code is the numbered pots that he passes, and he never walks a step too many.
    art: art/glasshouse.svg
    alt: A glasshouse door with a lock of four dials.
    focus: [0.5, 0.5]
    solutions:
      puzzle:
        kind: maze
        pieces: [plan-west, plan-east]
        walls: hedges
        instructions: [The rounds are pots and not cards. Note those on the shortest way., Lay this beside the other half.]
      says: Under the seed trays lie a flat black packet and her notebook.
      reveals: [plate, notebook]
      discards: [garden, glasshouse, plan-west, plan-east]

  plate:
    type: red
    title: The last plate
    text: "*Open in red light only.* Crane thinks that it holds the comet. Does it?"
    art: art/plate.svg
    alt: A flat black packet, tied and sealed.
    focus: [0.5, 0.5]
    hints: [It needs a darkroom and a tray of developer., "Add {plate} and {tray}."]

  notebook:
    title: Her notebook
    text: On its last page is half of a word game.

  cabinet:
    type: machine
    title: The key cabinet
    text: The darkroom's key hangs inside. That room is Ilse's, and so is the word for this lock.
    art: art/cabinet.svg
    alt: A wooden cabinet with four letter wheels.
    focus: [0.5, 0.5]
    widget: text
    solutions:
      answer: VELA
      puzzle:
        kind: words
        pieces: [bookmark, notebook]
        words:
          gravity: It keeps the planets in their paths
          Mercury: Nearest the Sun, and in my thermometer
          eclipse: The Moon stands in the Sun's light
          Saturn: The planet that wears rings
      says: You take the key while Crane's back is turned.
      reveals: darkroom

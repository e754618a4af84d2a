cards:
  heart:
    type: place
    title: The clockwork
    text: The sluices are shut, and the lake is rising fast.
    art: art/heart.svg
    alt: >-
      Great clock gears turn above a brass plaque while water bursts through the floor beside a ladder to a locked
      iron door.
    shows:
      verse: {at: [0.22, 0.6]}
      last-door: {at: [0.79, 0.4]}
    discards: [landing, portrait, carillon]

  verse:
    title: A brass plaque
    text: |-
      Four clocks I stopped,
      each at its hour:
      for drink, for bread,
      to guard my tower,
      and one that stays
      awake all night.
      Look back, and set
      my last door right.
    art: art/verse.svg
    layout: page
    alt: A blank brass plaque with an ornate top, set in front of gears.

  last-door:
    type: code
    title: The loft door
    text: Four dials, each to be set to an hour.
    art: art/last-door.svg
    alt: An arched iron door with four dials and a ring handle, with water rising in front of it.
    solutions:
      answer: 7294
      needs: verse
      recalls: [well, mill, door, owl]
      says: You scramble through, and slam the iron door on the water.
      reveals: loft
    hints:
      - You have seen four clocks with one hand. Three of them are among the discards.
      - Drink is the well and bread the mill. The door guards the tower, and the owl stays awake.
      - Their hands give {=last-door}.

  loft:
    type: place
    title: The loft
    text: "You can carry out just one thing. **Turn over only one:** the clock ({gold-clock}), the bird ({songbird}) or the frame ({photograph})."
    art: art/loft.svg
    alt: >-
      Dawn shines through a skylight on a gold clock and a jewelled songbird, with a photograph in the shadows beside
      them.
    discards: [heart, verse, last-door]
    solutions:
      - {reveals: gold-clock}
      - {reveals: songbird}
      - {reveals: photograph, needs: letter}
    hints:
      - Read her letter again. Would Odile be proud of a clock that kept bad time?
      - What else has a face and two hands, is always late, and can be wound up? Take {photograph}.

  gold-clock:
    title: The gold clock
    text: A face, two hands, and right to the second.
    art: art/gold-clock.svg
    alt: An ornate gold and red mantel clock sparkles in a shaft of light.
    ends: treasure

  songbird:
    title: The songbird
    text: It must be wound every day. But it has no hands at all.
    art: art/songbird.svg
    alt: A jewelled clockwork songbird sings on a wind-up brass base.
    ends: treasure

  photograph:
    title: Her daughter
    text: A face, two hands, late as usual, and thoroughly wound up.
    art: art/photograph.svg
    alt: A framed sepia photograph of a scowling girl running past a tower, her satchel flying.
    ends: daughter

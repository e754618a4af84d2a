format: 1
game: escape
title: The Drowned Clock
players: 2-6
age: 12+
difficulty: 3
minutes: 70
cover: art/cover.svg
cover-alt: Under a full moon a boat lowers a glowing diving bell towards a drowned clock tower.
intro: >-
  1911. The new dam has drowned Odile the clockmaker's village, and her daughter has sent you for what she left there.
  Split up: one team stays on the barge, the other goes down in the bell. Single digits are never cards.
teams: {starts: {barge: deck, bell: diving-bell}, talk: voices, meet: landing}
penalties: {card: 2, code: 2, machine: 3}

# Puzzles print single digits, so no card may have one.
reserved: 1-9

include: [acts/barge.yaml, acts/bell.yaml, acts/tower-door.yaml, acts/workshop.yaml, acts/loft.yaml]

theme:
  name: manor
  layout: full
  layouts:
    page: {from: full, boxes: {text: [0.08, 0.42, 0.84, 0.5]}}
  shown: tag
  back: art/back.svg
  colours: {back: "#0d3b45", grey: "#14505c", paper: "#f7efd9", ink: "#1c2a2e", code: "#d9a93a"}

panoramas:
  - {art: art/village.svg, cards: [well, mill, tower]}

events:
  sluices:
    at: 10
    after: carillon.1
    before: last-door.1
    says: The water closes over the gears, and you dive for the stairs.
    ends: flood

endings:
  daughter:
    title: The best thing she ever made
    text: >-
      On the jetty she holds the photograph for a long time. "I was late for school," she says, "and she had just told
      me so." Then she laughs until she has to sit down.
    art: art/dawn.svg
    alt: At sunrise a woman on a jetty looks at a small framed picture.
  treasure:
    title: A handsome prize
    text: >-
      It is worth more than the barge, and she thanks you politely. But it keeps perfect time, and she reads the letter
      again with a frown.
    stars: 3
  flood:
    title: The clock is drowned
    text: You all get out. Whatever Odile left in her loft belongs to the pike now.
    art: art/flood.svg
    alt: Only the tip of the clock tower shows above the moonlit lake.
    loses: true

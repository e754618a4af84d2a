format: 1
game: escape
title: The Last Plate
players: 1-5
age: 12+
difficulty: 2
minutes: 60
cover: art/cover.svg
cover-alt: A comet hangs over a snowbound observatory.
intro: >-
  January 1911. Your friend Ilse Varga, astronomer, has called you to Mount Sorrel by telegram. You find her trunk at the
  cable station, and the porter says that she has run away. In an hour the clouds will close over her comet for good.
start: station

# The puzzles print small numbers, and the mirrored 47 could be taken for 74.
reserved: [1-10, 74]

# The team needs three pennies, and comes by three. One that pays the cook must open the cash box for a fourth.
counters:
  pennies: {start: 1, title: Pennies}

panoramas:
  - art: art/sky.svg
    cards: [ilse, dome, reply]
    side: back
    alt: A night sky from west, on the left, to east. Its golden constellations have the shapes of 3, 7, 4 and 2.

include: [acts/station.yaml, acts/house.yaml, acts/darkroom.yaml, acts/night.yaml]

theme:
  name: manor
  shown: tag
  colours: {back: "#1b2447", grey: "#2c3a66", paper: "#f6efdc", ink: "#1d2236"}

endings:
  comet:
    title: Varga's Comet
    text: >-
      The Academy's answer comes at dawn, with her name spelt right. Crane, who wired his claim before he fled, is found in
      the cable car, halfway down and very cold. That is as far as it rolls without the crank.
    art: art/win.svg
    alt: The comet shines over the open dome.

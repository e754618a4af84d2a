format: 1
game: deduction
title: Word Hunt

# For pictures, put them in a folder named art and remove the # below. Each becomes a card: sun.png is `sun`.
# gallery: art

# A game takes 21 cards. One with no picture shows its name.
# Tags are optional. They run from the main theme to side details, and let model players try the deck.
cards:
  sun: {tags: [sky, fire, summer]}
  moon: {tags: [night, sky, round]}
  snowman: {tags: [winter, play, cold]}
  sledge: {tags: [travel, winter, play]}
  boat: {tags: [water, travel, summer]}
  whale: {tags: [animal, water, cold]}
  owl: {tags: [night, animal, sky]}
  bee: {tags: [animal, summer, food]}
  soup: {tags: [food, winter, fire]}
  ice-cream: {tags: [cold, food, summer]}
  drum: {tags: [music, play, round]}
  lullaby: {tags: [music, night, home]}
  candle: {tags: [fire, night, home]}
  kite: {tags: [play, sky, summer]}
  rocket: {tags: [sky, travel, fire]}
  bath: {tags: [water, home, play]}
  cat: {tags: [home, animal, night]}
  bread: {tags: [food, home, fire]}
  train: {tags: [travel, music, round]}
  penguin: {tags: [cold, animal, winter]}
  ball: {tags: [round, play, summer]}
  blackbird: {tags: [music, animal, sky]}
  beach: {tags: [summer, water, play]}
  orange: {tags: [round, food, winter]}

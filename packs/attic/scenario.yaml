format: 1
game: deduction
title: Attic
players: 2-6
age: 8+
difficulty: 1
cover: art/treasure-chest.svg
gallery: art

# The tags are model-labelled. They run from a picture's main theme to its side details. The second is always
# one of five broad families, so that many pairs have at least a slight link.
cards:
  accordion: {tags: [music, pastime, travel, cloth, folding, outdoors]}
  alarm-clock: {tags: [time, indoors, sleep, sound, metal, round]}
  anchor: {tags: [sea, outdoors, metal, travel, heavy]}
  armchair: {tags: [home, indoors, sleep, cloth, red]}
  balloon: {tags: [party, pastime, sky, toy, red, round, outdoors]}
  basket: {tags: [container, indoors, food, garden, cloth]}
  bell: {tags: [sound, pastime, metal, gold, time]}
  bicycle: {tags: [travel, outdoors, sport, wheels, metal, red, pastime]}
  binoculars: {tags: [seeing, mystery, explore, glass, nature, outdoors]}
  birdcage: {tags: [animal, outdoors, container, sky, metal, secret, indoors]}
  books: {tags: [words, indoors, home, secret, paper]}
  boots: {tags: [clothing, indoors, travel, nature, explore, outdoors]}
  bottle-ship: {title: Ship in a bottle, tags: [sea, outdoors, glass, container, craft]}
  broom: {tags: [home, indoors, tool, magic, wood, making]}
  butterfly: {tags: [animal, outdoors, sky, garden, nature]}
  camera: {tags: [seeing, mystery, art, machine, travel, pastime]}
  candle: {tags: [light, indoors, fire, night, party]}
  cat: {tags: [animal, outdoors, home, night, soft, indoors]}
  chess-knight: {tags: [game, pastime, animal, royal, wood, outdoors]}
  compass: {tags: [explore, outdoors, sea, travel, round]}
  crown: {tags: [royal, mystery, treasure, clothing, gold]}
  cuckoo-clock: {tags: [time, indoors, animal, sound, wood, home, outdoors]}
  dice: {tags: [game, pastime, luck, toy]}
  doll: {tags: [toy, pastime, clothing, sleep, soft, indoors]}
  drum: {tags: [music, pastime, sound, toy, round]}
  envelope: {tags: [words, indoors, love, paper, secret]}
  fan: {tags: [clothing, indoors, sky, paper, folding, party, outdoors]}
  feather-quill: {title: Quill, tags: [words, indoors, art, animal, old, pastime]}
  fishing-rod: {tags: [sea, outdoors, sport, animal, food, pastime]}
  football: {tags: [sport, pastime, game, round, garden]}
  globe: {tags: [round, outdoors, explore, travel, sea]}
  gramophone: {tags: [music, pastime, machine, old, sound, making]}
  guitar: {tags: [music, pastime, wood, party, strings]}
  hammer: {tags: [tool, making, metal, craft, heavy]}
  horseshoe: {tags: [luck, pastime, animal, metal, outdoors]}
  hourglass: {tags: [time, indoors, glass, old, game]}
  ice-skate: {tags: [winter, outdoors, sport, clothing, sharp, pastime]}
  kettle: {tags: [food, indoors, fire, home, metal, water]}
  key: {tags: [secret, mystery, metal, gold, home]}
  kite: {tags: [sky, outdoors, toy, garden, strings, pastime]}
  ladder: {tags: [tool, making, wood, sky, home]}
  lantern: {tags: [light, indoors, night, fire, explore, outdoors]}
  light-bulb: {tags: [light, indoors, machine, glass, home, making]}
  magnifying-glass: {tags: [seeing, mystery, secret, glass, tool]}
  mask: {tags: [party, pastime, secret, clothing, art, mystery]}
  mirror: {tags: [seeing, mystery, home, magic, glass, indoors]}
  mouse: {tags: [animal, outdoors, food, home, soft, indoors]}
  owl: {tags: [night, outdoors, animal, sky, magic]}
  padlock: {tags: [secret, mystery, tool, metal, container, making]}
  paint-palette: {tags: [art, pastime, craft, wood, tool, making]}
  piggy-bank: {tags: [treasure, mystery, animal, container, luck, outdoors]}
  potted-cactus: {tags: [garden, outdoors, nature, sharp, home]}
  radio: {tags: [sound, pastime, machine, music, words, making]}
  ring: {tags: [love, indoors, treasure, gold, round, mystery]}
  robot: {tags: [machine, making, toy, space, metal, pastime]}
  rocket: {tags: [space, outdoors, travel, fire, sky]}
  rocking-horse: {tags: [toy, pastime, animal, wood, old, outdoors]}
  sailing-boat: {tags: [sea, outdoors, travel, toy, sky]}
  saw: {tags: [tool, making, sharp, wood, metal]}
  scissors: {tags: [craft, making, sharp, tool, paper]}
  seashell: {tags: [sea, outdoors, nature, treasure, animal]}
  sewing-machine: {tags: [craft, making, machine, cloth, clothing]}
  sled: {tags: [winter, outdoors, travel, toy, wood]}
  snow-globe: {tags: [winter, outdoors, magic, glass, round, mystery]}
  spectacles: {tags: [seeing, mystery, clothing, glass, words, indoors]}
  spider-web: {title: Spider's web, tags: [nature, outdoors, animal, old, strings]}
  spinning-top: {tags: [toy, pastime, game, round, wood]}
  suitcase: {tags: [travel, outdoors, container, clothing, indoors]}
  sword: {tags: [sharp, making, royal, metal, old, mystery]}
  teacup: {tags: [food, indoors, home, water, garden]}
  teddy-bear: {tags: [toy, pastime, sleep, animal, soft, love, indoors]}
  telephone: {tags: [words, indoors, sound, machine, red, pastime]}
  telescope: {tags: [space, outdoors, seeing, night, explore, mystery]}
  tennis-racket: {tags: [sport, pastime, strings, game]}
  top-hat: {tags: [magic, mystery, clothing, party, indoors]}
  toy-train: {tags: [travel, outdoors, toy, machine, wheels, pastime]}
  treasure-chest: {tags: [treasure, mystery, container, sea, secret, gold, indoors]}
  trophy: {tags: [sport, pastime, treasure, gold, game, mystery]}
  trumpet: {tags: [music, pastime, gold, metal, sound]}
  typewriter: {tags: [words, indoors, machine, paper, old, making]}
  umbrella: {tags: [water, outdoors, clothing, sky, folding, indoors]}
  violin: {tags: [music, pastime, art, strings, wood]}
  watering-can: {tags: [garden, outdoors, water, tool, container]}
  wool: {title: Ball of wool, tags: [craft, making, soft, cloth, winter, red]}

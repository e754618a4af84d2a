format: 1
game: deduction
title: Attic
players: 2-6
age: 8+
difficulty: 1
cover: art/treasure-chest.svg
gallery: art

# The tags are model-labelled. They run from a picture's main theme to its side details.
cards:
  accordion: {tags: [music, travel, cloth, folding]}
  alarm-clock: {tags: [time, sleep, sound, metal, round]}
  anchor: {tags: [sea, metal, travel, heavy]}
  armchair: {tags: [home, sleep, cloth, red]}
  balloon: {tags: [party, sky, toy, red, round]}
  basket: {tags: [container, food, garden, cloth]}
  bell: {tags: [sound, metal, gold, time]}
  bicycle: {tags: [travel, sport, wheels, metal, red]}
  binoculars: {tags: [seeing, explore, glass, nature]}
  birdcage: {tags: [animal, container, sky, metal, secret]}
  books: {tags: [words, home, secret, paper]}
  boots: {tags: [clothing, travel, nature, explore]}
  bottle-ship: {title: Ship in a bottle, tags: [sea, glass, container, craft]}
  broom: {tags: [home, tool, magic, wood]}
  butterfly: {tags: [animal, sky, garden, nature]}
  camera: {tags: [seeing, art, machine, travel]}
  candle: {tags: [light, fire, night, party]}
  cat: {tags: [animal, home, night, soft]}
  chess-knight: {tags: [game, animal, royal, wood]}
  compass: {tags: [explore, sea, travel, round]}
  crown: {tags: [royal, treasure, clothing, gold]}
  cuckoo-clock: {tags: [time, animal, sound, wood, home]}
  dice: {tags: [game, luck, toy]}
  doll: {tags: [toy, clothing, sleep, soft]}
  drum: {tags: [music, sound, toy, round]}
  envelope: {tags: [words, love, paper, secret]}
  fan: {tags: [clothing, sky, paper, folding, party]}
  feather-quill: {title: Quill, tags: [words, art, animal, old]}
  fishing-rod: {tags: [sea, sport, animal, food]}
  football: {tags: [sport, game, round, garden]}
  globe: {tags: [explore, round, travel, sea]}
  gramophone: {tags: [music, machine, old, sound]}
  guitar: {tags: [music, wood, party, strings]}
  hammer: {tags: [tool, metal, craft, heavy]}
  horseshoe: {tags: [luck, animal, metal]}
  hourglass: {tags: [time, glass, old, game]}
  ice-skate: {tags: [winter, sport, clothing, sharp]}
  kettle: {tags: [food, fire, home, metal, water]}
  key: {tags: [secret, metal, gold, home]}
  kite: {tags: [sky, toy, garden, strings]}
  ladder: {tags: [tool, wood, sky, home]}
  lantern: {tags: [light, night, fire, explore]}
  light-bulb: {tags: [light, machine, glass, home]}
  magnifying-glass: {tags: [seeing, secret, glass, tool]}
  mask: {tags: [party, secret, clothing, art]}
  mirror: {tags: [seeing, home, magic, glass]}
  mouse: {tags: [animal, food, home, soft]}
  owl: {tags: [night, animal, sky, magic]}
  padlock: {tags: [secret, tool, metal, container]}
  paint-palette: {tags: [art, craft, wood, tool]}
  piggy-bank: {tags: [treasure, animal, container, luck]}
  potted-cactus: {tags: [garden, nature, sharp, home]}
  radio: {tags: [sound, machine, music, words]}
  ring: {tags: [love, treasure, gold, round]}
  robot: {tags: [machine, toy, space, metal]}
  rocket: {tags: [space, travel, fire, sky]}
  rocking-horse: {tags: [toy, animal, wood, old]}
  sailing-boat: {tags: [sea, travel, toy, sky]}
  saw: {tags: [tool, sharp, wood, metal]}
  scissors: {tags: [craft, sharp, tool, paper]}
  seashell: {tags: [sea, nature, treasure, animal]}
  sewing-machine: {tags: [craft, machine, cloth, clothing]}
  sled: {tags: [winter, travel, toy, wood]}
  snow-globe: {tags: [winter, magic, glass, round]}
  spectacles: {tags: [seeing, clothing, glass, words]}
  spider-web: {title: Spider's web, tags: [nature, animal, old, strings]}
  spinning-top: {tags: [toy, game, round, wood]}
  suitcase: {tags: [travel, container, clothing]}
  sword: {tags: [sharp, royal, metal, old]}
  teacup: {tags: [food, home, water, garden]}
  teddy-bear: {tags: [toy, sleep, animal, soft, love]}
  telephone: {tags: [words, sound, machine, red]}
  telescope: {tags: [space, seeing, night, explore]}
  tennis-racket: {tags: [sport, strings, game]}
  top-hat: {tags: [magic, clothing, party]}
  toy-train: {tags: [travel, toy, machine, wheels]}
  treasure-chest: {tags: [treasure, container, sea, secret, gold]}
  trophy: {tags: [sport, treasure, gold, game]}
  trumpet: {tags: [music, gold, metal, sound]}
  typewriter: {tags: [words, machine, paper, old]}
  umbrella: {tags: [water, clothing, sky, folding]}
  violin: {tags: [music, art, strings, wood]}
  watering-can: {tags: [garden, water, tool, container]}
  wool: {title: Ball of wool, tags: [craft, soft, cloth, winter, red]}

title: The Night Ferry
start: quay
cards:
  quay: {title: The quay, art: art/quay.svg, alt: A quay., shows: [note, plate, gate]}
  note: {title: A note}
  plate: {title: A plate}
  gate:
    type: code
    solutions: {reveals: deck, discards: [quay, note, plate, gate], puzzle: {kind: cipher, pieces: [note, plate]}}
  deck: {title: The deck, shows: [west, east, hatch, lamps]}
  west: {title: Half a chart}
  east: {title: The other half}
  lamps: {type: machine, widget: {kind: lights, level: 1}, solutions: {reveals: list}}
  hatch:
    type: code
    solutions: {reveals: helm, puzzle: {kind: maze, pieces: [west, east], level: 1}}
  list: {title: The passengers}
  helm:
    type: machine
    solutions: {wins: true, puzzle: {kind: logic, pieces: [list], level: 1}}

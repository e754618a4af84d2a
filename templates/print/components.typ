// A clue game's pieces: its clue-area tiles, tokens, turn tracker, screen and base.

#import "parts.typ": *

#let links = (strong: rgb("#23803f"), slight: rgb("#f2c230"), weak: rgb("#c62f2f"))
#let gold = rgb("#d9b45b")
#let ground = if look.low-ink { white } else { colour("back") }
#let trim = legible(if on(ground) == white { gold } else { luma(110) }, ground)
#let ink = colour("ink")
#let faint = legible(luma(100), if look.low-ink { white } else { colour("paper") })

#let label(words, size, fill, width) = box(width: width, align(center, text(
  size: size,
  fill: fill,
  weight: "bold",
  font: look.headings,
  words,
)))

#let emblem(sign, fill, width, height, words: none, mark: auto) = {
  let mark = if look.low-ink { fill } else if mark == auto { on(fill) } else { mark }
  let size = calc.min(width, height)
  if not look.low-ink { flood(width, height, fill) }
  if look.low-ink and fill == white { mark = luma(110) }
  centred-at(width / 2, height * if words == none { 0.5 } else { 0.42 }, circle(
    radius: size * if words == none { 0.36 } else { 0.25 },
    stroke: size * 0.02 + mark,
  ))
  centred-at(width / 2, height * if words == none { 0.5 } else { 0.42 }, icon(
    sign,
    size * if words == none { 0.42 } else { 0.3 },
    mark,
  ))
  if words != none {
    centred-at(width / 2, height * 0.42 + size * 0.38, label(
      words,
      size * 0.075,
      if look.low-ink { ink } else { mark },
      width - 2 * margin,
    ))
  }
}

#let tracker(piece, width, height) = {
  if not look.low-ink { flood(width, height, colour("paper")) }
  let turns = piece.turns.len()
  let step = (width - 16mm) / turns
  let size = calc.min(28mm, step - 2mm)
  centred-at(width / 2, 11mm, label(piece.words, 14pt, ink, 98mm))
  for (turn, words) in piece.turns.enumerate() {
    let x = 8mm + step * (turn + 0.5)
    centred-at(x, 33mm, circle(radius: size / 2, fill: white, stroke: 1.2pt + ink))
    centred-at(x, 33mm, text(size: size * 0.5, weight: "bold", fill: legible(ink, white), str(turn + 1)))
    centred-at(x, 53mm, label(words, calc.min(10pt, step / 6), ink, step))
  }
  place(dx: 8mm, dy: 61mm, rect(
    width: width - 16mm,
    height: height - 67mm,
    radius: 2mm,
    stroke: (paint: luma(130), dash: "dashed"),
    align(center + horizon, text(fill: faint, piece.note)),
  ))
}

#let screen(side, piece, width, height) = {
  let outside = side == "front"
  if not look.low-ink { flood(width, height, if outside { ground } else { colour("paper") }) }
  for x in (35mm, width - 35mm) {
    place(line(start: (x, 0pt), end: (x, height), stroke: (paint: trim, thickness: 0.5pt, dash: "dashed")))
  }
  if outside {
    centred-at(width / 2, height * 0.38, icon("key", 34mm, trim))
    centred-at(width / 2, height * 0.72, label(piece.words, 16pt, trim, 98mm))
    for x in (17.5mm, width - 17.5mm) { centred-at(x, height / 2, icon("other", 12mm, trim)) }
  } else {
    let rows = links
      .pairs()
      .map(((link, fill)) => (
        box(width: 14mm, height: 14mm, radius: 7mm, fill: fill, align(center + horizon, icon(link, 8mm, on(fill)))),
        text(size: 11pt, piece.links.at(link)),
      ))
    centred-at(width / 2, height / 2, box(width: 92mm, grid(columns: (18mm, 1fr), row-gutter: 6mm, align: left
        + horizon, ..rows.flatten())))
  }
}

#let base(piece, width, height) = {
  if not look.low-ink { flood(width, height, colour("paper")) }
  let step = (width - 10mm) / piece.slots
  place(dx: 35mm, dy: 7mm, line(length: width - 70mm, stroke: (paint: luma(110), dash: "dashed")))
  centred-at(width / 2, 11mm, text(size: 8pt, fill: faint, piece.note))
  for slot in range(piece.slots) {
    let (x, size) = (5mm + step * (slot + 0.5), calc.min(28mm, step - 2mm))
    centred-at(x, 36mm, rect(width: size, height: size, radius: 3mm, stroke: 1pt + ink, align(center + horizon, text(
      size: size * 0.45,
      weight: "bold",
      fill: luma(170),
      str(slot + 1),
    ))))
    centred-at(x, 66mm, rotate(90deg, icon("start", 7mm, luma(170))))
  }
  centred-at(width / 2, height - 10mm, text(size: 9pt, piece.words))
}

#let component(side, piece, width, height) = {
  if piece.kind == "screen" { screen(side, piece, width, height) } else if piece.kind == "tile" {
    emblem(piece.link, links.at(piece.link), width, height, words: piece.words)
  } else if piece.kind == "bonus" { emblem("bonus", rgb("#71459c"), width, height) } else if piece.kind == "marker" {
    emblem("start", rgb("#1f62b8"), width, height)
  } else if side == "back" { emblem("key", ground, width, height, mark: trim) } else if piece.kind == "token" {
    emblem(piece.link, links.at(piece.link), width, height)
  } else if piece.kind == "tracker" { tracker(piece, width, height) } else { base(piece, width, height) }
}

#import "front.typ": front
#import "back.typ": back

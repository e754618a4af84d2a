// A piece of a puzzle. puzzles/ has drawn its shapes; this sets its pictures, its letters and its reading matter.

#import "parts.typ": *
#import "shapes.typ": outline-of

#let inset = 1.8mm
#let entry-sizes = (12pt, 11pt, 10pt, 9pt, 8.4pt, 7.8pt, 7.2pt, 6.5pt)
#let figure-of(letters, size, fill, bold: true) = text(
  size: size,
  fill: fill,
  weight: if bold { "bold" } else { "regular" },
  font: ("IBM Plex Sans", ..look.fonts),
  dir: ltr,
  letters,
)

#let boxes(entry, palette) = {
  let side = entry.side * 1mm
  let cell((position, letter)) = {
    let is-marked = position + 1 == entry.at
    let fill = if is-marked and not look.low-ink { rgb("#f8cf72") } else { white }
    let stroke = rgb(palette.ink) + if is-marked { 1.4pt } else { 0.45pt }
    box(width: side, height: calc.max(side, 5mm), fill: fill, stroke: stroke, align(center + horizon, figure-of(
      letter,
      side * 0.66,
      rgb(palette.ink),
    )))
  }
  block(above: 2mm, pad(left: entry.indent * 1mm, stack(dir: ltr, ..entry.boxes.enumerate().map(cell))))
}

// The number of a question stands bare, and the mark of a choice on a tile, so that neither is taken for the other.
#let entry-parts(entry, size, palette) = if entry.style in ("question", "asked") {
  // A teacher's question may stress words of its own, so it is not bold throughout.
  let is-bold = entry.style == "question" and entry.boxes.len() == 0
  (
    mark: figure-of(entry.mark + ".", size, rgb(palette.strong)),
    width: size * (0.65 + 0.6 * entry.mark.len()),
    weight: if is-bold { "bold" } else { "regular" },
  )
} else if entry.style == "choice" {
  let fill = if entry.is-ticked { rgb("#f8cf72") } else { white }
  let tile = box(
    width: size * 1.3,
    height: size * 1.2,
    radius: size * 0.25,
    fill: fill,
    stroke: 0.5pt + rgb(palette.strong),
    align(center + horizon, figure-of(entry.mark, size * 0.95, rgb(palette.ink))),
  )
  (mark: pad(left: size * 0.2, top: -size * 0.25, tile), width: size * 2, weight: "regular")
} else if entry.style == "line" { (mark: none, width: size * 1.25, weight: "regular") } else {
  (mark: none, width: 0pt, weight: "regular")
}

// All entries at the largest size at which they fit. Needs context.
#let flow(it, width, height) = for size in entry-sizes.slice((fact: 2, clue: 0).at(
  it.entries.last().style,
  default: 1,
)) {
  let (blocks, is-narrow-enough) = ((), true)
  for entry in it.entries {
    let parts = entry-parts(entry, size, it.palette)
    let dressed = body => text(
      size: size,
      fill: rgb(if entry.style == "rule" { it.palette.strong } else { it.palette.ink }),
      weight: parts.weight,
      hyphenated(body, width - parts.width),
    )
    let words = if entry.text != none {
      is-narrow-enough = (
        is-narrow-enough and entry.text.lines.all(line => is-narrow(line, width - parts.width, dressed))
      )
      dressed({
        set par(leading: 0.45em)
        paragraphs(entry.text)
      })
    }
    blocks.push(block(width: width, {
      // In a game that is read from the right, a question's number and a choice's mark stand on that side.
      if look.rtl {
        grid(
          columns: (1fr, parts.width),
          words, align(right, parts.mark),
        )
      } else {
        grid(
          columns: (parts.width, 1fr),
          parts.mark, words,
        )
      }
      if entry.boxes.len() > 0 { boxes(entry, it.palette) }
    }))
  }
  let gaps = it.entries.map(entry => (
    size * (question: 0.95, asked: 0.95, choice: 0.5, fact: 0.42, clue: 0.7, rule: 0.5, line: 0.9).at(entry.style)
  ))
  let spare = height - blocks.map(each => measure(each).height).sum() - gaps.sum()
  if (spare >= 0pt and is-narrow-enough) or size == entry-sizes.last() {
    if spare < 0pt or not is-narrow-enough { [#metadata((source: it.source, wide: false)) <overflow>] }
    let stretch = calc.clamp(1 + spare / gaps.sum() * 0.6, 1, 2.2)
    let body = stack(..blocks.zip(gaps).map(((each, gap)) => (gap * stretch, each)).flatten())
    block(width: width, height: height, {
      v(calc.max(0pt, spare - gaps.sum() * (stretch - 1)) * 0.2 - gaps.first() * stretch * 0.4)
      body
    })
    break
  }
}

#let on-its-ground(it, width, height) = context {
  let (palette, rule) = (it.palette, it.rule-height * 1mm)
  let (wide, tall) = it.size.map(length => length * 1mm)
  let overhang = it.overhang * 1mm
  let point(at) = (at.at(0) * 1mm, rule + at.at(1) * 1mm)
  if it.on-art == none {
    outline-of(width, height, fill: rgb(palette.ground), stroke: 0.6pt + rgb(palette.strong))
  } else if it.on-art.ground != none {
    place(top + left, rect(width: width, height: height, radius: 1mm, fill: rgb(it.on-art.ground)))
  }
  if it.rule != none {
    let sizes = (..if rule > 22mm { (11pt, 9.5pt) }, it.rule-points * 1pt, 7.4pt, 6.5pt).sorted().rev()
    let style = (fill: rgb(palette.strong), font: ("IBM Plex Sans", ..look.fonts))
    let words = fit(
      it.rule,
      width - 2 * inset - it.rule-indent * 1mm,
      rule - 1mm,
      sizes: sizes,
      centred: true,
      style: style,
    )
    place(top + left, dx: inset + it.rule-indent * 1mm, dy: (rule - words.height) / 2 + 0.35mm, words.body)
  }
  let shapes = image(
    bytes(it.svg),
    format: "svg",
    width: wide + 2 * overhang,
    height: tall + 2 * overhang,
    fit: "stretch",
  )
  place(top + left, dx: -overhang, dy: rule - overhang, box(
    width: wide + 2 * overhang,
    height: tall + 2 * overhang,
    shapes,
  ))
  for each in it.pictures {
    centred-at(..point(each.at), rotate(each.angle * 1deg, image(
      each.art,
      width: each.size * 1mm,
      height: each.size * 1mm,
      fit: "contain",
    )))
  }
  for each in it.labels {
    centred-at(..point(each.at), figure-of(each.text, each.size * 1mm, rgb(each.colour), bold: each.bold))
  }
  if it.entries.len() > 0 {
    place(top + left, dx: inset, dy: rule + it.flow.at(0) * 1mm, flow(it, width - 2 * inset, it.flow.at(1) * 1mm))
  }
  if it.is-cramped { [#metadata((source: it.source, wide: false)) <overflow>] }
}

#let puzzle(it) = in-box(it.panel, (width, height) => if it.on-art == none { on-its-ground(it, width, height) } else {
  place(top + left, rotate(it.on-art.angle * 1deg, box(width: width, height: height, on-its-ground(it, width, height))))
})

// A piece that a card template has moved: `to` has its middle `at` (in millimetres), and may have an `angle` and a `ground`.
#let moved(it, to, width, height) = {
  let (wide, tall) = it.panel.slice(2)
  let angle = to.at("angle", default: 0)
  let (cos, sin) = (calc.abs(calc.cos(angle * 1deg)), calc.abs(calc.sin(angle * 1deg)))
  let reach = ((wide * cos + tall * sin) / 2, (wide * sin + tall * cos) / 2)
  let sides = to.at.zip(reach, (width.mm(), height.mm()))
  if sides.any(((middle, half, side)) => middle < half or middle + half > side) {
    [#metadata((source: (it.source.first(), "piece"), wide: false)) <overflow>]
  }
  let panel = (to.at.first() - wide / 2, to.at.last() - tall / 2, wide, tall)
  puzzle(it + (panel: panel, on-art: (angle: angle, ground: to.at("ground", default: it.on-art.ground))))
}

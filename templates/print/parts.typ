// What the faces share. Users' text arrives as JSON data and is never evaluated.

#import "formula.typ": formula

#let job = json(bytes(sys.inputs.job))
#let look = job.look
#let colour(name) = rgb(look.colours.at(name))
#let type-colour(type) = colour(if type in ("red", "blue", "machine", "code") { type } else { "grey" })
#let bleed = job.bleed * 1mm
#let margin = 3.5mm  // print services keep 1/8 inch clear
#let text-sizes = (10pt, 9pt, 8pt, 7.2pt, 6.5pt)

#let styled(body) = {
  // The design is laid out from the left in every language. Each line of a text takes its own direction.
  set text(
    font: look.fonts,
    lang: look.language,
    dir: ltr,
    fill: colour("ink"),
    size: 10pt,
    ligatures: false,
    hyphenate: false,
  )
  set par(leading: 0.55em, spacing: 0.8em)
  set block(spacing: 0pt)
  body
}

// From 1, for one colour, to 21, for black and white.
#let contrast(first, second) = {
  let luminance(fill) = {
    let (red, green, blue, ..) = color.linear-rgb(rgb(fill)).components().map(float)
    0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  }
  calc.max(luminance(first) / luminance(second), luminance(second) / luminance(first))
}

// Black or white, whichever reads better on this colour.
#let on(fill) = if contrast(white, fill) < 3.5 { rgb("#1d1d22") } else { white }

// This ink if it can be read on that ground, and otherwise black or white.
#let legible(ink, ground) = if contrast(ink, ground) >= 3 { ink } else { on(ground) }

// For a number on a white disc.
#let figure-colour(tint) = if contrast(tint, white) >= 3 { tint } else { legible(colour("ink"), white) }

#let icons = (
  discards: "M8 1h13v17H8ZM11.4 5 10 6.4l3.1 3.1-3.1 3.1 1.4 1.4 3.1-3.1 3.1 3.1 1.4-1.4-3.1-3.1L19 6.4 17.6 5l-3.1 3.1ZM3 5h3v15h11v3H3Z",
  teams: "M7 3a3.6 3.6 0 1 0 0 7.2A3.6 3.6 0 0 0 7 3ZM17 3a3.6 3.6 0 1 0 0 7.2A3.6 3.6 0 0 0 17 3ZM1 21c0-6 2-9 6-9s4.4 3 4.4 9ZM12.6 21c0-6 .4-9 4.4-9s6 3 6 9Z",
  circle: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Z",
  square: "M3 3h18v18H3Z",
  diamond: "M12 0 22 12 12 24 2 12Z",
  cross: "M8 2h8v6h6v8h-6v6H8v-6H2V8h6Z",
  moon: "M16 2a10.5 10.5 0 1 0 6 15A9 9 0 0 1 16 2Z",
  heart: "M12 22C-5 11 4-3 12 6c8-9 17 5 0 16Z",
  ring: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22ZM12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12Z",
  bar: "M1 8h22v8H1Z",
  red: "M12 2 23 21H1Z",
  blue: "M12 1C16 7 20 11 20 15A8 8 0 0 1 4 15C4 11 8 7 12 1Z",
  machine: "M10 1h4l.6 3.2 1.5.6 2.7-1.8 2.8 2.8-1.8 2.7.6 1.5L23 10v4l-3.2.6-.6 1.5 1.8 2.7-2.8 2.8-2.7-1.8-1.5.6L14 23h-4l-.6-3.2-1.5-.6-2.7 1.8-2.8-2.8 1.8-2.7-.6-1.5L1 14v-4l3.2-.6.6-1.5L3 5.2 5.8 2.4l2.7 1.8 1.5-.6ZM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z",
  code: "M6 10V7a6 6 0 0 1 12 0v3h3v13H3V10ZM9 10h6V7a3 3 0 0 0-6 0ZM12 13a2 2 0 0 0-1 3.7V20h2v-3.3A2 2 0 0 0 12 13Z",
  place: "M12 1a8 8 0 0 1 8 8c0 5-8 14-8 14S4 14 4 9a8 8 0 0 1 8-8ZM12 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  penalty: "M4 1h16v3h-2c0 4-2 6-4 8 2 2 4 4 4 8h2v3H4v-3h2c0-4 2-6 4-8-2-2-4-4-4-8H4ZM9 4c0 2 1 4 3 6 2-2 3-4 3-6Z",
  other: "M12 1c1 7 4 10 11 11-7 1-10 4-11 11C11 16 8 13 1 12 8 11 11 8 12 1Z",
  start: "M6 2 22 12 6 22Z",
  strong: "M1 13l4-4 4.5 4.5L19 3l4 4L9.5 21Z",
  slight: "M1 12c3-6 7-6 11-2 3 3 5 3 8-1l3 3c-3 6-7 6-11 2-3-3-5-3-8 1Z",
  weak: "M2 6l4-4 6 6 6-6 4 4-6 6 6 6-4 4-6-6-6 6-4-4 6-6Z",
  key: "M7 5a6.5 6.5 0 1 0 6.1 8.7H16V17h3v-3.3h1V18h3V9.5h-9.8A6.5 6.5 0 0 0 7 5ZM6 9a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5Z",
  bonus: "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7L12 18l-6.8 4 1.7-7.7L1 9l7.8-.7Z",
)

#let drawing(box, body, ..size) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + box + "'>" + body + "</svg>"),
  format: "svg",
  ..size,
)

#let icon(name, size, fill) = box(drawing(
  "0 0 24 24",
  "<path fill-rule='evenodd' fill='" + fill.to-hex() + "' d='" + icons.at(name) + "'/>",
  width: size,
))

// A card's number. One that reads as another upside down is underlined; the start card may have only its icon.
#let numeral(number, size, fill) = if number.label == none { icon("start", size * 0.72, fill) } else {
  let figure = text(size: size, fill: fill, weight: "bold", dir: ltr, font: "IBM Plex Sans", number.label)
  box(if number.underlined { underline(figure, offset: size * 0.11, stroke: size * 0.06, evade: false) } else {
    figure
  })
}

// A disc that widens into a pill for a long number.
#let disc(height, digits, body, ..style) = box(
  width: height * calc.max(1, 0.3 + 0.32 * digits),
  height: height,
  radius: height / 2,
  ..style,
  align(center + horizon, body),
)

#let digits(number) = if number.label == none { 1 } else { number.label.len() }

// A formula, a small picture, or a card's number as its badge.
#let in-line(it) = if it.kind == "formula" { formula(it.formula, look.fonts) } else if it.kind == "picture" {
  box(baseline: 0.45em, image(look.pictures.at(it.art), height: 1.6em))
} else {
  let tint = type-colour(it.type)
  let (fill, ink) = if look.low-ink { (white, figure-colour(tint)) } else { (tint, on(tint)) }
  let figure = text(size: 0.86em, weight: "bold", font: "IBM Plex Sans", fill: ink, dir: ltr, it.text)
  box(
    inset: (x: 0.36em),
    outset: (y: 0.27em),
    radius: 0.6em,
    fill: fill,
    stroke: 0.05em + if look.low-ink { tint } else { white },
    figure,
  )
}

// Where the font has no bold, or the text is bold already, letters are thickened. Where it has no italic, underlined.
#let emphasised((words, style, ..more)) = {
  if more.len() > 0 { return in-line(more.first()) }
  let lacks(face) = words.codepoints().any(letter => letter in look.lacking.at(face))
  if style == "bold" {
    context if lacks("bold") or text.weight == "bold" { text(stroke: 0.05em + text.fill, strong(words)) } else {
      strong(words)
    }
  } else if style == "italic" {
    if lacks("italic") { underline(emph(words), evade: false, offset: 0.15em) } else { emph(words) }
  } else { words }
}

#let set-runs(runs) = {
  show "▶": icon("start", 0.7em, colour("ink"))
  // Fonts join signs to each other, or to letters: a` becomes à, and != becomes ≠.
  show regex("[`´¨¯¸^~]+|[-=<>!|:/+*#&_.]{2,}"): set text(features: (ccmp: 0, calt: 0))
  runs.map(emphasised).join()
}

#let set-table(line) = context {
  let rule = text.fill.transparentize(55%)
  let (head, ..body) = line.rows.map(row => row.map(cell => [#set-runs(cell)]))
  table(
    columns: line.aligns.len(),
    align: line.aligns.map(name => (start: start, center: center, end: end).at(name) + horizon),
    inset: (x: 0.45em, y: 0.45em),
    stroke: 0.4pt + rule,
    fill: (_, row) => if row == 0 and not look.low-ink { text.fill.transparentize(88%) },
    table.header(..head.map(strong)),
    ..body.flatten(),
  )
}

#let set-line(line) = {
  set text(dir: if line.rtl { rtl } else { ltr })
  if line.rows.len() > 0 { set-table(line) } else if line.marker == "" { set-runs(line.runs) } else {
    let marker = if line.marker.len() == 1 { "•" } else { line.marker }
    set align(start)
    list(marker: box(width: if marker == "•" { 0.5em } else { 1.1em }, marker), body-indent: 0.4em, [#set-runs(
      line.runs,
    )])
  }
}

// Typst gives the width of the longest line, or all of the width if it could not break a line to fit. Needs context.
#let is-narrow(line, width, styled) = {
  let needs(runs, room) = measure(styled(set-runs(runs)), width: room).width
  if line.rows.len() == 0 {
    let room = width - if line.marker == "" { 0pt } else { measure(styled(h(1.5em))).width }
    return needs(line.runs, room) < room - 0.0001pt
  }
  let words(cell) = cell
    .map(run => if run.len() > 2 { (run,) } else { run.at(0).split().map(word => (word, "bold")) })
    .sum(default: ())
  let least(column) = calc.max(
    0pt,
    ..line.rows.map(row => words(row.at(column)).map(word => needs((word,), auto))).flatten(),
  )
  range(line.aligns.len()).map(column => least(column) + measure(styled(h(0.9em))).width).sum() <= width
}

#let paragraphs(prose, centred: false) = for line in prose.lines {
  let from-right = line.rtl or (look.rtl and prose.source != ("", "")) // with no source, it is one of our own phrases
  set text(dir: if line.rtl { rtl } else { ltr })
  set align(if centred or line.rows.len() > 0 { center } else if from-right { right } else { left })
  block(
    width: 100%,
    above: if line.gap or line.rows.len() > 0 { 1.1em } else { 0.55em },
    below: if line.rows.len() > 0 { 1.1em } else { 0pt },
    set-line(line),
  )
}

// Only an ordinary word that is wider than a line is broken. A number, a code or a word in capitals may be a clue.
#let hyphenated(body, width) = {
  show regex("\\b\\p{L}\\p{Ll}{9,}\\b"): word => context text(
    hyphenate: measure(word).width > width - 1.8em.to-absolute(),
    word,
  )
  body
}

// The largest size at which a text fits. If none does, the smallest, with a note that Lockwright reports. Needs context.
#let fit(prose, width, room, sizes: text-sizes, centred: false, style: (:)) = {
  if prose == none { return (body: none, height: 0pt, fits: true) }
  for size in sizes {
    let dressed = body => text(size: size, ..style, body)
    let narrow = prose.lines.all(line => is-narrow(line, width, dressed))
    if not narrow and "weight" not in style {
      // a title shrinks instead
      dressed = body => text(size: size, ..style, hyphenated(body, width))
      narrow = prose.lines.all(line => is-narrow(line, width, dressed))
    }
    let body = block(width: width, dressed(paragraphs(prose, centred: centred)))
    let height = measure(body).height
    let space = if type(room) == function { room(size) } else { room }
    if narrow and height <= space { return (body: body, height: height, fits: true) }
    if size == sizes.last() {
      let note = [#metadata((source: prose.source, wide: not narrow)) <overflow>]
      return (
        body: block(width: width, height: calc.min(height, space), clip: true, body + note),
        height: calc.min(height, space),
        fits: false,
      )
    }
  }
}

// Colour out to the edge of the bleed.
#let flood(width, height, fill, dy: 0pt) = place(dx: -bleed, dy: dy - bleed, rect(
  width: width + 2 * bleed,
  height: height + 2 * bleed,
  fill: fill,
))

// A drawing's layers all end at its edge, where a viewer lets the lower ones shine through. So that edge is cut off.
#let fringe = 0.15mm
#let without-fringe(picture, width, height) = block(width: width, height: height, inset: fringe, box(
  width: width - 2 * fringe,
  height: height - 2 * fringe,
  clip: true,
  place(dx: -fringe, dy: -fringe, box(width: width, height: height, picture)),
))

// The art fills the card, and stays where it is whatever the bleed. `surround` is its edge, drawn out.
#let covering(art, width, height, fit: "cover", surround: none) = {
  let behind = if surround != none { surround } else if bleed > 0pt and fit == "cover" { art }
  if behind != none {
    place(dx: -bleed, dy: -bleed, image(behind, width: width + 2 * bleed, height: height + 2 * bleed, fit: "stretch"))
  }
  if fit == "extend" {
    context {
      let own = measure(image(art))
      let (wide, tall) = (own.width, own.height).map(side => side * calc.min(width / own.width, height / own.height))
      place(dx: (width - wide) / 2, dy: (height - tall) / 2, without-fringe(
        image(art, width: wide, height: tall, fit: "stretch"),
        wide,
        tall,
      ))
    }
    return
  }
  let picture = image(art, width: width, height: height, fit: fit)
  place(if behind != none { without-fringe(picture, width, height) } else {
    box(width: width, height: height, clip: true, picture)
  })
}

#let centred-at(x, y, body) = place(top + left, dx: x, dy: y, box(width: 0pt, height: 0pt, place(center + horizon, box(
  width: 200mm,
  height: 200mm,
  align(center + horizon, body),
))))

// Draws in one of a layout's boxes. `draw` is given its width and height.
#let in-box(place-at, draw) = if place-at != none {
  let (x, y, width, height) = place-at.map(length => length * 1mm)
  place(top + left, dx: x, dy: y, box(width: width, height: height, draw(width, height)))
}

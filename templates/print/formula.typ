// A formula, from the tree that source/formulas/ has read. Print and the app both show what this sets.
// Nothing here evaluates a text.

#let accents = (
  "→": "\u{20d7}",
  "\u{20d7}": "\u{20d7}",
  "←": "\u{20d6}",
  "↔": "\u{20e1}",
  "^": "\u{0302}",
  "ˆ": "\u{0302}",
  "\u{0302}": "\u{0302}",
  "¯": "\u{0304}",
  "˙": "\u{0307}",
  "¨": "\u{0308}",
  "\u{20db}": "\u{20db}",
  "~": "\u{0303}",
  "˜": "\u{0303}",
  "ˇ": "\u{030c}",
  "´": "\u{0301}",
  "`": "\u{0300}",
  "˘": "\u{0306}",
  "˚": "\u{030a}",
)
#let spans = (
  "⏞": math.overbrace,
  "⏟": math.underbrace,
  "⏜": math.overparen,
  "⏝": math.underparen,
  "⎴": math.overbracket,
  "⎵": math.underbracket,
)
#let bars = ("\u{0332}", "―", "‾", "_")
#let arrows = ("→", "←", "↔", "⇌", "⇋", "⇒", "⇐", "⇔", "↦")
#let brackets = "()[]{}|‖⟨⟩⌊⌋⌈⌉"

#let signs(words) = [#words.clusters().map(letter => [#symbol(letter)]).join()]

#let leaf(part, fonts) = {
  let words = part.text
  if part.tag == "mtext" {
    let (weight, style) = (
      if "bold" in part.emphasis { 700 } else { 400 },
      if "italic" in part.emphasis { "italic" } else { "normal" },
    )
    // A box would drop the spaces at its ends.
    box(text(font: fonts, size: 0.9em, weight: weight, style: style, words.replace(" ", "\u{a0}")))
  } else if words == "" { box() } else if part.tag == "mn" { [#words] } else if part.tag == "mi" {
    let is-a-name = words.clusters().len() > 1 and not part.upright
    if is-a-name { math.op(words) } else {
      math.class("normal", if part.upright { math.upright(signs(words)) } else { signs(words) })
    }
  } else if words.clusters().len() > 1 and words.contains(regex("\\p{L}")) { math.op(words) } else {
    let sign = math.upright(signs(words))
    if part.height > 0 { math.stretch(sign, size: part.height * 1em) } else if part.tight and not part.stretches {
      math.class("normal", sign)
    } else { sign }
  }
}

#let is-fence(part) = part.tag == "mo" and part.stretches and part.text in brackets

#let row(terms, parts) = {
  if not terms.any(each => each.tag == "mtable" or is-fence(each)) { return [#parts.join()] }
  let last = parts.len() - 1
  let placed = parts
    .enumerate()
    .map(((n, part)) => {
      if not is-fence(terms.at(n)) { part } else if n == 0 { math.class("opening", part) } else if n == last {
        math.class("closing", part)
      } else { math.mid(part) }
    })
  math.lr([#placed.join()])
}

// An accent, a brace, a limit, or the words over an arrow.
#let stacked(part, parts) = {
  let (base, mark) = (parts.at(0), part.parts.at(1))
  let above = part.tag == "mover"
  let is-accent = mark.stretches or part.parts.at(0).tag != "mo"
  if part.tag != "munderover" and is-accent {
    if mark.text in bars { return if above { math.overline(base) } else { math.underline(base) } }
    if mark.text in spans { return spans.at(mark.text)(base) }
    if mark.text in accents and above { return math.accent(base, accents.at(mark.text)) }
    if mark.text in arrows and mark.stretches {
      return math.accent(base, ("→": "\u{20ef}", "←": "\u{20ee}", "↔": "\u{034d}").at(mark.text))
    }
  }
  if part.parts.at(0).text in arrows {
    base = math.stretch(math.upright(signs(part.parts.at(0).text)), size: 100% + 0.3em)
  }
  if part.tag == "munderover" { math.attach(math.limits(base), b: parts.at(1), t: parts.at(2)) } else if above {
    math.attach(math.limits(base), t: parts.at(1))
  } else { math.attach(math.limits(base), b: parts.at(1)) }
}

#let in-size(size, body) = if size == "display" { math.display(body) } else if size == "text" {
  math.inline(body)
} else { body }

#let enclosed(lines, body) = {
  if "box" in lines {
    return context box(stroke: 0.045em + text.fill, inset: (x: 0.25em), outset: (y: 0.25em), math.equation(
      math.display(body),
    ))
  }
  math.cancel(body, inverted: "up" not in lines, cross: lines.len() > 1)
}

// Equations line up at each `&`, and anything else is a grid.
#let table-of(part, cells) = {
  let rows = part.parts
  if part.size == "display" {
    return math.mat(delim: none, row-gap: 0.45em, ..cells.map(line => (
      math.display(line.chunks(2).map(pair => pair.join($&$.body)).join(h(2em) + $&$.body)),
    )))
  }
  let columns = calc.max(1, ..cells.map(line => line.len()))
  let has-rule(side, cells) = cells.any(cell => side in cell.lines)
  let closes = rows.len() > 1 and rows.last().parts.all(cell => cell.parts == ())
  let down = range(columns).filter(n => has-rule(
    "right",
    rows.map(line => line.parts.slice(calc.min(n, line.parts.len()), calc.min(n + 1, line.parts.len()))).flatten(),
  ))
  let across = range(rows.len()).filter(n => has-rule("top", rows.at(n).parts))
  let aligned(cell, content) = if cell.align == "left" { $&$.body + content } else if cell.align == "right" {
    content + $&$.body
  } else { content }
  let lines = rows
    .zip(cells)
    .map(((line, contents)) => line.parts.zip(contents).map(((cell, content)) => aligned(cell, content)))
  let rules = (
    vline: down.map(n => n + 1) + if "left" in part.lines { (0,) },
    hline: across + if "top" in part.lines { (0,) },
  )
  let is-ruled = rules.vline + rules.hline != ()
  math.mat(
    delim: none,
    column-gap: 0.8em,
    row-gap: if is-ruled { 0.6em } else { 0.25em },
    augment: rules,
    ..if closes { lines.slice(0, -1) } else { lines },
  )
}

#let term(part, fonts) = {
  let tag = part.tag
  if tag in ("mi", "mn", "mo", "mtext") { return leaf(part, fonts) }
  if tag == "mspace" { return h(part.width * 1em) }
  if tag == "mtable" { return table-of(part, part.parts.map(line => line.parts.map(cell => term(cell, fonts)))) }
  let parts = part.parts.map(each => term(each, fonts))
  in-size(part.size, {
    if tag == "mfrac" { if part.no_bar { math.vec(delim: none, ..parts) } else { math.frac(..parts) } } else if (
      tag == "msqrt"
    ) { math.sqrt(row(part.parts, parts)) } else if tag == "mroot" { math.root(parts.at(1), parts.at(0)) } else if (
      tag == "msub"
    ) { math.attach(parts.at(0), br: parts.at(1)) } else if tag == "msup" and part.parts.at(1).text in ("′", "″", "‴") {
      math.attach(parts.at(0), tr: math.primes(("′": 1, "″": 2, "‴": 3).at(part.parts.at(1).text)))
    } else if tag == "msup" { math.attach(parts.at(0), tr: parts.at(1)) } else if tag == "msubsup" {
      math.attach(parts.at(0), br: parts.at(1), tr: parts.at(2))
    } else if tag == "mprescripts" { math.attach(parts.at(0), bl: parts.at(1), tl: parts.at(2)) } else if (
      tag in ("mover", "munder", "munderover")
    ) { stacked(part, parts) } else if tag == "menclose" { enclosed(part.lines, row(part.parts, parts)) } else if (
      tag == "mphantom"
    ) { hide(math.equation(row(part.parts, parts))) } else { row(part.parts, parts) }
  })
}

// A formula makes room for itself above and below. It breaks across lines only where the text is small already.
#let formula(tree, fonts) = {
  show math.equation: set text(size: 1.1em, dir: ltr, weight: 500, top-edge: "bounds", bottom-edge: "bounds")
  let body = math.equation({
    show math.equation: set text(size: 1em / 1.1)
    math.display(term(tree, fonts))
  })
  context {
    let width = measure(body).width
    box(width: if text.size > 9pt and width < 150mm { width + 0.01pt } else { auto }, body)
  }
}

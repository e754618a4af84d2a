// A formula, from the tree that source/formulas/ has read. Nothing here evaluates a text.

#let accents = ("→": "\u{20d7}", "^": "\u{0302}", "¯": "\u{0304}", "˙": "\u{0307}", "¨": "\u{0308}", "~": "\u{0303}")
#let bars = ("―", "‾", "_")
#let brackets = "()[]{}|‖⟨⟩⌊⌋⌈⌉"

#let term(part, fonts) = {
  let (tag, words) = (part.tag, part.text)
  let parts = part.parts.map(each => term(each, fonts))
  let signs = words.clusters().map(letter => [#symbol(letter)]).join()
  if tag == "mtext" { box(text(font: fonts, size: 0.9em, weight: 400, words)) }
  else if tag == "mn" { [#words] }
  else if tag == "mspace" { h(part.width * 1em) }
  else if tag in ("mi", "mo") {
    if words.clusters().len() > 1 and words.contains(regex("\\p{L}")) { if part.upright { [#words] } else { math.op(words) } }
    else if part.upright or tag == "mo" { math.upright([#signs]) } else { signs }
  }
  else if tag == "mfrac" { if part.no_bar { math.vec(delim: none, ..parts) } else { math.frac(..parts) } }
  else if tag == "msqrt" { math.sqrt(parts.join()) }
  else if tag == "mroot" { math.root(parts.at(1), parts.at(0)) }
  else if tag == "msub" { math.attach(parts.at(0), br: parts.at(1)) }
  else if tag == "msup" { math.attach(parts.at(0), tr: parts.at(1)) }
  else if tag == "msubsup" { math.attach(parts.at(0), br: parts.at(1), tr: parts.at(2)) }
  else if tag in ("mover", "munder", "munderover") {
    let (base, sign) = (parts.at(0), part.parts.at(1).text)
    if part.parts.at(0).text in ("→", "←", "⇌") { base = math.stretch(base, size: 100% + 0.8em) }
    if tag == "munderover" { math.attach(math.limits(base), b: parts.at(1), t: parts.at(2)) }
    else if sign in bars { if tag == "mover" { math.overline(base) } else { math.underline(base) } }
    else if tag == "munder" { math.attach(math.limits(base), b: parts.at(1)) }
    else if sign in accents { math.accent(base, accents.at(sign)) }
    else { math.attach(math.limits(base), t: parts.at(1)) }
  }
  else if tag == "mtable" { math.mat(delim: none, column-gap: 0.8em, ..part.parts.map(row => row.parts.map(each => term(each, fonts)))) }
  else {
    let grows = part.parts.any(each => each.tag == "mtable" or (each.stretches and each.text != "" and each.text in brackets))
    if grows { math.lr([#parts.join()]) } else { parts.join() }
  }
}

// A formula never breaks across lines, and makes room for itself above and below.
#let formula(tree, fonts) = {
  show math.equation: set text(size: 1.1em, dir: ltr, weight: 500, top-edge: "bounds", bottom-edge: "bounds")
  box(math.equation(math.display([#term(tree, fonts)])))
}

// The faces of an escape adventure's cards. docs/printing.md lists the fields of `card`.

#import "parts.typ": *

#let type-colour(type) = colour(if type in ("red", "blue", "machine", "code") { type } else { "grey" })
#let stripe-height = 14.5mm
#let gap = 2.4mm
// For a number on a white disc.
#let figure-colour(tint) = if contrast(tint, white) >= 3 { tint } else { legible(colour("ink"), white) }

#let stripe(card, width) = context {
  let tint = type-colour(card.type)
  let ink = if look.low-ink { colour("ink") } else { on(tint) }
  if look.low-ink { place(dx: -bleed, dy: stripe-height - 1mm, rect(width: width + 2 * bleed, height: 1mm, fill: tint)) } else {
    flood(width, stripe-height - bleed, tint)
  }
  let figure = figure-colour(tint)
  let number = if card.keypad == none { numeral(card.number, 15pt, figure) } else {
    stack(spacing: 0.8mm, numeral(card.number, 12pt, figure), text(size: 6pt, weight: "bold", fill: figure, card.keypad))
  }
  let badge = disc(9.6mm, digits(card.number), number, fill: white, stroke: if look.low-ink { 1pt + tint })
  let left = margin + measure(badge).width + 2mm
  place(dx: margin, dy: margin - 0.2mm, badge)
  place(dx: width - margin - 5mm, dy: margin + 2.1mm, icon(card.type, 5mm, if look.low-ink { tint } else { ink }))
  let style = (weight: "bold", fill: ink, font: look.headings)
  let title = fit(card.title, width - left - margin - 6.2mm, 9.4mm, sizes: (11pt, ..text-sizes), style: style)
  place(dx: left, dy: margin + 4.6mm - title.height / 2, title.body)
}

#let crossed-out(other) = {
  let tint = type-colour(other.type)
  let figure = figure-colour(tint)
  // The cross runs behind the figures: a wrong discard can ruin a game.
  let slash = place(top + left, line(start: (6%, 94%), end: (94%, 6%), stroke: (paint: tint.lighten(35%), thickness: 1.1pt, cap: "round")))
  let back = place(top + left, line(start: (6%, 6%), end: (94%, 94%), stroke: (paint: tint.lighten(35%), thickness: 1.1pt, cap: "round")))
  disc(7mm, digits(other), slash + back + box(fill: white, outset: 0.25mm, radius: 0.6mm, numeral(other, 9.5pt, figure)), fill: white, stroke: 1pt + tint)
}

#let puzzle-piece(modifier) = {
  let tint = colour(modifier.colour)
  let (fill, ink) = if look.low-ink { (white, figure-colour(tint)) } else { (tint, on(tint)) }
  let extra = 4 + 11 * calc.max(0, modifier.value.len() - 2)
  let outline = "M3 2h" + str(50 + extra) + "v11c3-3 10-3 10 5s-7 8-10 5v11H3V23c3 3 10 3 10-5s-7-8-10-5Z"
  let shape = "<path d='" + outline + "' fill='" + fill.to-hex() + "' stroke='" + tint.to-hex() + "' stroke-width='2' stroke-linejoin='round'/>"
  box({
    drawing("0 0 " + str(66 + extra) + " 36", shape, height: 11mm)
    place(center + horizon, dx: 0.3mm, stack(dir: ltr, spacing: 0.5mm, icon(modifier.colour, 2.4mm, ink), text(size: 12.5pt, weight: "bold", fill: ink, "+" + modifier.value)))
  })
}

#let footer(card, width) = {
  let parts = ()
  if card.modifiers.len() > 0 { parts.push(align(center, card.modifiers.map(puzzle-piece).join(h(1.5mm, weak: true) + sym.zws))) }
  if card.instruction != none {
    let words = text(size: 8pt, weight: "bold", card.instruction)
    let sign = icon(if card.wins { "bonus" } else { "penalty" }, 5mm, colour("ink"))
    parts.push(block(width: 100%, inset: 2mm, radius: 1.5mm, stroke: 0.8pt + colour("ink"), grid(columns: (7mm, 1fr), align: horizon, sign, words)))
  }
  if parts.len() > 0 { block(width: width, stack(spacing: gap, ..parts)) }
}

// Stands in for art. Every such card has the dots, so that they do not betray a hidden number among them.
#let scenery(card, width, height) = {
  let tint = type-colour(card.type)
  block(width: width, height: height, radius: 2mm, fill: if not look.low-ink { tint.lighten(86%) }, stroke: if look.low-ink { 0.4pt + tint }, {
    let marks = range(46).map(n => {
      let (x, y) = (4 + 92 * calc.fract(n * 0.7549), 4 + 92 * calc.fract(n * 0.5698))
      "<circle cx='" + str(calc.round(x)) + "%' cy='" + str(calc.round(y)) + "%' r='" + str(1 + calc.rem(n * n, 5) / 2) + "'/>"
    })
    let frame = "0 0 " + str(calc.ceil(width.pt())) + " " + str(calc.ceil(height.pt()))
    place(drawing(frame, "<g fill='none' stroke-width='.7' stroke='" + tint.lighten(60%).to-hex() + "'>" + marks.join() + "</g>", width: width, height: height))
    if card.spots.all(spot => spot.hidden) {
      align(center + horizon, icon(card.type, calc.min(width, height) * 0.45, tint.lighten(if look.low-ink { 85% } else { 62% })))
    }
  })
}

#let spot-size(card, spot, width, height) = {
  let crowded = calc.min(11pt, calc.min(width / card.grid.at(0) / calc.max(1, 0.3 + 0.32 * card.digits), height / card.grid.at(1)) / 2)
  if spot.size == none { if spot.hidden { 7pt } else { calc.max(5pt, crowded) } } else if spot.size < 1 { spot.size * width } else { spot.size * 1pt }
}

// Tells Lockwright how large the numbers came out, so that it can see whether one covers another.
#let measured(card, width, height) = if card.spots.len() > 0 {
  let sizes = card.spots.map(spot => spot-size(card, spot, width, height).pt())
  [#metadata((card: card.name, picture: (width.pt(), height.pt()), spots: card.spots, sizes: sizes)) <measured>]
}

#let spots(card, width, height) = measured(card, width, height) + for spot in card.spots {
  let size = spot-size(card, spot, width, height)
  let ink = if spot.colour != none { rgb(spot.colour) } else if spot.hidden { type-colour(card.type).mix(gray).lighten(10%) } else { colour("ink") }
  let mark = if spot.hidden { numeral(spot, size, ink) } else {
    disc(size * 1.8, digits(spot), numeral(spot, size, ink), fill: on(ink), stroke: 0.9pt + ink)
  }
  if job.links { mark = link("card:" + str(spot.card), mark) }
  // A number at the very edge is moved in, so that it stays whole.
  let half = measure(rotate(spot.angle * 1deg, reflow: spot.hidden, mark))
  let x = calc.max(half.width / 2, calc.min(width - half.width / 2, spot.at.at(0) * width))
  let y = calc.max(half.height / 2, calc.min(height - half.height / 2, spot.at.at(1) * height))
  centred-at(x, y, rotate(spot.angle * 1deg, mark))
}

// The art is never cropped, since a hidden number may be anywhere on it.
#let picture(card, width, height) = {
  if card.art != none {
    let own = measure(image(card.art))
    let scale = calc.min(width / own.width, height / own.height)
    (width, height) = (own.width * scale, own.height * scale)
  }
  block(width: width, height: height, {
    if card.art == none { scenery(card, width, height) } else { block(radius: 2mm, clip: true, image(card.art, width: width, height: height, fit: "stretch")) }
    spots(card, width, height)
  })
}

#let front(card, width, height) = context {
  if not look.low-ink {
    flood(width, height, colour("paper"))
    flood(width, 2mm - bleed, type-colour(card.type), dy: height - 2mm + bleed)
  }
  stripe(card, width)
  let (inner, top, bottom) = (width - 2 * margin, stripe-height + gap, height - margin - 1mm)
  if card.discards.len() > 0 {
    let row = block(width: inner, par(leading: 1mm, text(dir: ltr, card.discards.map(crossed-out).join(h(1.2mm, weak: true) + sym.zws))))
    place(dx: margin, dy: top - 0.4mm, row)
    top += measure(row).height + gap - 0.8mm
  }
  let beside = width > height * 1.2 and (card.art != none or card.spots.len() > 0) and (card.text, card.instruction, card.modifiers) != (none, none, ())
  let column = if beside { inner * 0.4 } else { inner }
  let foot = footer(card, column)
  let room = bottom - top - if foot == none { 0pt } else { measure(foot).height + gap }
  if room < 8mm { [#metadata((source: card.source, wide: false)) <overflow>] }
  room = calc.max(room, 8mm)
  // Long text first takes the spare room, then shrinks, and only at its smallest takes room from the picture.
  let natural = if card.art != none { let own = measure(image(card.art)); inner * (own.height / own.width) } else if card.spots.len() > 0 { inner * 0.8 } else { -gap }
  let kept(size) = if beside { -gap } else { calc.min(natural, room * if size > 7.5pt { 0.62 } else if size > 7pt { 0.5 } else { 0.3 }) }
  let prose = fit(card.text, column, size => room - kept(size) - gap)
  let space = room - if prose.body == none { 0pt } else { prose.height + gap + 0.6mm }
  if beside {
    place(dx: margin, dy: top, box(width: inner - column - gap, height: bottom - top, align(center + horizon, picture(card, inner - column - gap, bottom - top))))
    place(dx: width - margin - column, dy: top + 0.6mm, prose.body)
  } else {
    let tall = if card.art != none { calc.min(space, natural) } else { space - if card.spots.len() > 0 or prose.body == none { 0pt } else { calc.min(space * 0.12, 8mm) } }
    let pictured = natural > 0pt or tall > 16mm
    if prose.body == none { top += (space - tall) / 2 }
    if pictured { place(dx: margin, dy: top, box(width: inner, align(center, picture(card, inner, calc.max(tall, 2mm))))) }
    place(dx: margin, dy: top + 0.6mm + if pictured { tall + gap } else { 0pt }, prose.body)
  }
  if foot != none { place(dx: width - margin - column, dy: bottom - measure(foot).height, foot) }
}

#import "back.typ": back

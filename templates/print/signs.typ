// The signs that the rules sheet explains: numbers in a picture, crossed-out numbers, modifiers and instructions.

#import "parts.typ": *
#import "shapes.typ": badge, plate

#let crossed-out(other) = {
  let tint = type-colour(other.type)
  let figure = figure-colour(tint)
  // The cross runs behind the figures: a wrong discard can ruin a game.
  let slash = place(top + left, line(start: (6%, 94%), end: (94%, 6%), stroke: (
    paint: tint.lighten(35%),
    thickness: 1.1pt,
    cap: "round",
  )))
  let back = place(top + left, line(start: (6%, 6%), end: (94%, 94%), stroke: (
    paint: tint.lighten(35%),
    thickness: 1.1pt,
    cap: "round",
  )))
  let crossed = disc(
    7mm,
    digits(other),
    slash + back + box(fill: white, outset: 0.25mm, radius: 0.6mm, numeral(other, 9.5pt, figure)),
    fill: white,
    stroke: 1pt + tint,
  )
  if other.after.len() == 0 { return crossed }
  let ink = legible(colour("ink"), white)
  let condition = (
    text(size: 6.5pt, fill: ink, look.after + " ")
      + other.after.map(card => numeral(card, 9pt, ink)).join(text(size: 7pt, fill: ink, ", "))
  )
  box(fill: white, stroke: 0.6pt + tint, radius: 3.5mm, inset: (right: 2mm), grid(
    columns: 2,
    column-gutter: 1mm,
    align: horizon,
    crossed, condition,
  ))
}

#let puzzle-piece(modifier, height: 11mm) = {
  let tint = colour(modifier.colour)
  let (fill, ink) = if look.low-ink { (white, figure-colour(tint)) } else { (tint, on(tint)) }
  let extra = 4 + 11 * calc.max(0, modifier.value.len() - 2)
  let outline = "M3 2h" + str(50 + extra) + "v11c3-3 10-3 10 5s-7 8-10 5v11H3V23c3 3 10 3 10-5s-7-8-10-5Z"
  let edge = if look.low-ink { tint } else { white }
  let shape = (
    "<path d='"
      + outline
      + "' fill='"
      + fill.to-hex()
      + "' stroke='"
      + edge.to-hex()
      + "' stroke-width='1.5' stroke-linejoin='round'/>"
  )
  box({
    drawing("0 0 " + str(66 + extra) + " 36", shape, height: height)
    let value = text(size: height * 0.4, weight: "bold", font: "IBM Plex Sans", fill: ink, "+" + modifier.value)
    place(center + horizon, dx: height * 0.03, stack(
      dir: ltr,
      spacing: height * 0.045,
      icon(modifier.colour, height * 0.22, ink),
      value,
    ))
  })
}

#let side-by-side(parts, gap) = par(leading: 1.2mm, text(dir: ltr, parts.join(h(gap, weak: true) + sym.zws)))

// Needs context.
#let footer(card, width) = {
  let parts = ()
  if card.modifiers.len() > 0 { parts.push(align(center, side-by-side(card.modifiers.map(puzzle-piece), 1.5mm))) }
  if card.instruction != none {
    let tint = type-colour(card.type)
    let ink = if look.low-ink { colour("ink") } else { on(tint) }
    let words = text(size: 8pt, weight: "bold", fill: ink, card.instruction)
    let body = block(width: width, inset: 2mm, grid(
      columns: (7mm, 1fr),
      align: horizon,
      icon(card.sign, 5mm, ink), words,
    ))
    parts.push(block(plate(width, measure(body).height, tint) + body))
  }
  if parts.len() > 0 { block(width: width, stack(spacing: 1.5mm, ..parts)) }
}

#let link-to(spot) = if spot.modifier == none { "card:" + str(spot.card) } else { "modifier:" + str(spot.modifier) }

// A shown or a hidden number, or a modifier, as it stands in a picture.
#let spot-mark(card, spot) = {
  let size = spot.points * 1pt
  let own = if spot.colour != none { rgb(spot.colour) }
  let mark = if spot.modifier != none and spot.hidden {
    // Its sign says which colour it is, since the figures may blend with the picture.
    let ink = if own == none { colour(spot.type) } else { own }
    box(icon(spot.type, size * 0.7, colour(spot.type)) + numeral(spot, size, ink))
  } else if spot.modifier != none {
    puzzle-piece((colour: spot.type, value: spot.label.slice(1)), height: size * 1.9)
  } else if spot.hidden {
    numeral(spot, size, if own == none { type-colour(card.type).mix(gray).lighten(10%) } else { own })
  } else if spot.style == "plain" {
    let ink = if own == none { white } else { own }
    box(
      place(text(stroke: (paint: on(ink), thickness: size * 0.2, join: "round"), numeral(spot, size, on(ink))))
        + numeral(spot, size, ink),
    )
  } else {
    let ink = if own == none { colour("ink") } else { own }
    let (height, fill) = (
      size * 1.8,
      if own == none and contrast(ink, colour("paper")) >= 3 { colour("paper") } else { on(ink) },
    )
    badge(
      height * calc.max(1, 0.3 + 0.32 * digits(spot)),
      height,
      numeral(spot, size, ink),
      fill: fill,
      ring: if look.theme == "playground" { colour("code") } else { ink },
    )
  }
  if job.links { mark = link(link-to(spot), mark) }
  rotate(spot.angle * 1deg, if spot.mirrored { scale(x: -100%, mark) } else { mark })
}

#let placed-spots(card) = {
  for spot in card.spots.filter(spot => spot.pin != none) {
    let (start, end) = (spot.pin, spot.centre).map(point => point.map(length => length * 1mm))
    for (paint, thickness) in ((luma(25), 1.7pt), (white, 0.8pt)) {
      place(line(start: start, end: end, stroke: (paint: paint, thickness: thickness, cap: "round")))
      place(dx: start.at(0) - 0.4mm, dy: start.at(1) - 0.4mm, circle(
        radius: 0.4mm,
        fill: paint,
        stroke: thickness + paint,
      ))
    }
  }
  for spot in card.spots { centred-at(..spot.centre.map(length => length * 1mm), spot-mark(card, spot)) }
}

// Stands in for the art of a card that has numbers. The dots are there so that a hidden one does not stand alone.
#let scenery(card, width, height) = {
  let tint = type-colour(card.type)
  block(
    width: width,
    height: height,
    fill: if not look.low-ink { tint.lighten(86%) },
    {
      let marks = range(46).map(n => {
        let (x, y) = (4 + 92 * calc.fract(n * 0.7549), 4 + 92 * calc.fract(n * 0.5698))
        (
          "<circle cx='"
            + str(calc.round(x))
            + "%' cy='"
            + str(calc.round(y))
            + "%' r='"
            + str(1 + calc.rem(n * n, 5) / 2)
            + "'/>"
        )
      })
      let frame = "0 0 " + str(calc.ceil(width.pt())) + " " + str(calc.ceil(height.pt()))
      if card.spots.any(spot => spot.hidden) {
        place(drawing(
          frame,
          "<g fill='none' stroke-width='.7' stroke='" + tint.lighten(60%).to-hex() + "'>" + marks.join() + "</g>",
          width: width,
          height: height,
        ))
      }
      align(center + horizon, icon(card.type, calc.min(width, height) * 0.55, tint.lighten(if look.low-ink {
        92%
      } else { 76% })))
    },
  )
}

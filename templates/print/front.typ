// A card's front. printing/layout/layouts.py has worked out every box, so this only draws.

#import "parts.typ": *
#import "shapes.typ": *
#import "signs.typ": *

#let plate-inset = if theme == "manor" { 2.7mm } else { 2.2mm }
#let sizes-from(points) = {
  let largest = points * 1pt * if look.fonts.first() == "Libertinus Serif" { 1.12 } else { 1 } // it has small letters
  (largest, ..(17pt, 15pt, 13pt, 12pt, 11pt, ..text-sizes).filter(size => size < largest))
}

// The picture, and where it ends short of the bleed, its mirror image.
#let art-to-the-edge(card, width, height) = {
  let (x, y, wide, tall) = card.layout.picture.map(length => length * 1mm)
  let shifts(start, length, side) = (
    (0,) + if bleed > 0pt and start > -bleed { (-1,) } + if bleed > 0pt and start + length < side + bleed { (1,) }
  )
  let whole = image(card.art, width: wide, height: tall, fit: "stretch")
  if bleed > 0pt { whole = without-fringe(whole, wide, tall) }
  place(dx: -bleed, dy: -bleed, box(width: width + 2 * bleed, height: height + 2 * bleed, clip: true, {
    for across in shifts(x, wide, width).rev() {
      for down in shifts(y, tall, height).rev() {
        // A hair of overlap, so that no line shows at the join.
        let corner(shift, length) = bleed - shift * 4 * fringe + if shift > 0 { 2 * length } else { 0pt }
        let flipped = scale(
          x: 100% - 200% * calc.abs(across),
          y: 100% - 200% * calc.abs(down),
          origin: top + left,
          block(width: wide, height: tall, whole),
        )
        place(top + left, dx: x + corner(across, wide), dy: y + corner(down, tall), flipped)
      }
    }
  }))
}

#let art-in-window(card) = {
  let (layout, mat) = (card.layout, card.mat)
  let has-mat = mat != none and not look.low-ink
  let is-cropped = range(2, 4).any(side => layout.picture.at(side) > layout.boxes.art.at(side) + 0.01)
  let window = if has-mat or is-cropped { layout.boxes.art } else { layout.picture }
  in-box(window, (width, height) => {
    place(box(width: width, height: height, clip: true, radius: window-radius, {
      if has-mat {
        place(rect(width: width, height: height, fill: rgb(mat.colours.last())))
        place(rect(
          width: if mat.across { width / 2 } else { width },
          height: if mat.across { height } else { height / 2 },
          fill: rgb(mat.colours.first()),
        ))
      }
      let (x, y, wide, tall) = layout.picture
      in-box((x - window.at(0), y - window.at(1), wide, tall), (wide, tall) => {
        if card.art == none { scenery(card, wide, tall) } else {
          image(card.art, width: wide, height: tall, fit: "stretch")
        }
        if has-mat and not mat.seamless {
          place(top + left, rect(width: wide, height: tall, stroke: 0.6pt + white.transparentize(25%)))
        }
      })
    }))
    if layout.base != "clue" { frame(width, height, type-colour(card.type)) }
  })
}

#let number(card, width, height) = {
  let tint = type-colour(card.type)
  let figure = figure-colour(tint)
  let tall = calc.min(height, width / calc.max(1, 0.3 + 0.32 * digits(card.number)))
  let body = if card.keypad == none { numeral(card.number, tall * 0.52, figure) } else {
    stack(spacing: tall * 0.07, numeral(card.number, tall * 0.42, figure), text(
      size: tall * 0.22,
      weight: "bold",
      font: "IBM Plex Sans",
      fill: figure,
      card.keypad,
    ))
  }
  let ring = if look.theme == "playground" or (card.layout.base == "framed" and look.theme == "classic") {
    tint.darken(22%)
  } else { tint }
  align(center + horizon, badge(tall * calc.max(1, 0.3 + 0.32 * digits(card.number)), tall, body, ring: ring))
}

#let title(card, width, height) = {
  let (layout, tint) = (card.layout, if card.numbered { type-colour(card.type) } else { colour("back") })
  let plated = "title" in layout.plated
  let on-colour = (plated or layout.band != none) and not look.low-ink
  let inset = if plated { 1.6mm } else { 0pt }
  let style = (weight: "bold", fill: if on-colour { on(tint) } else { colour("ink") }, font: look.headings)
  let largest = if card.numbered or layout.base != "text" { calc.max(10.5, calc.min(16, height.pt() * 0.3)) } else {
    layout.points
  }
  let words = fit(
    card.title,
    width - 2 * inset,
    height - inset,
    sizes: sizes-from(largest),
    centred: not card.numbered,
    style: style,
  )
  if plated { plate(width, height, tint) }
  place(dx: inset, dy: (height - words.height) / 2, words.body)
}

#let mark(card, width, height) = {
  let (tint, size) = (type-colour(card.type), calc.min(width, height))
  align(center + horizon, if "mark" in card.layout.plated {
    badge(size * 1.25, size * 1.25, icon(card.type, size * 0.78, on(tint)), fill: tint)
  } else { icon(card.type, size, if look.low-ink { tint } else { on(tint) }) })
}

#let words(card, width, height) = {
  let layout = card.layout
  let (plated, alone) = ("text" in layout.plated, layout.base == "text")
  let set-in(inset) = fit(
    card.text,
    width - 2 * inset,
    height - 2 * inset,
    sizes: sizes-from(layout.points),
    centred: layout.centred,
  )
  let inset = if plated { plate-inset } else if alone { 3mm } else { 0pt }
  let body = set-in(inset)
  if not plated and not body.fits and alone { (inset, alone, body) = (0pt, false, set-in(0pt)) }
  if plated {
    // The plate is no taller than its text, and keeps to the nearer edge of the card.
    let tall = calc.min(height, body.height + 2 * inset + 0.6mm)
    let y = if layout.boxes.text.at(1) * 2 + height.mm() > layout.size.at(1) { height - tall } else { 0pt }
    place(dy: y, plate(width, tall, colour("paper"), edge: type-colour(card.type)))
    place(dx: inset, dy: y + (tall - body.height) / 2 - 0.1mm, body.body)
  } else {
    if alone { frame(width, height, type-colour(card.type)) }
    place(dx: inset, dy: (height - body.height) * 0.45, body.body)
  }
}

// Shrinks what is a little too large for its box, and leaves a note if that is not enough.
#let shrunk(card, draw, width, height, side) = for factor in (1, 0.88, 0.76, 0.66) {
  let body = draw(width / factor)
  let tall = measure(body).height * factor
  if tall <= height + 0.3mm or factor == 0.66 {
    if tall > height + 0.3mm { [#metadata((source: card.source, wide: false)) <overflow>] }
    place(dy: if side == top { 0pt } else { height - tall }, scale(factor * 100%, origin: top + left, body))
    break
  }
}

#let drawn(card) = context {
  let (layout, tint) = (card.layout, type-colour(card.type))
  let (width, height) = layout.size.map(length => length * 1mm)
  let at(name, draw) = in-box(layout.boxes.at(name, default: none), draw)
  if not look.low-ink { flood(width, height, colour("paper")) }
  if layout.base == "full" and layout.boxes.art == (0, 0, ..layout.size) { art-to-the-edge(card, width, height) } else {
    if card.numbered and not look.low-ink { flood(width, 2mm - bleed, tint, dy: height - 2mm + bleed) }
    if layout.picture != none { art-in-window(card) }
  }
  if card.frame != none { covering(card.frame, width, height, fit: "stretch") }
  in-box(layout.band, (wide, tall) => if layout.base == "full" { plate(wide, tall, tint) } else {
    band(wide, tall, tint, right: wide >= width, bottom: tall >= height)
  })
  if card.title != none { at("title", title.with(card)) }
  at("number", number.with(card))
  at("mark", mark.with(card))
  at("discards", (wide, tall) => shrunk(
    card,
    wide => block(width: wide, side-by-side(card.discards.map(crossed-out), 1.2mm)),
    wide,
    tall,
    top,
  ))
  if card.text != none { at("text", words.with(card)) }
  at("footer", (wide, tall) => shrunk(card, footer.with(card), wide, tall, bottom))
  if card.numbered and layout.base == "text" and card.text == none {
    centred-at(width / 2, height * 0.52, icon(card.type, calc.min(width, height) * 0.4, tint))
  }
  placed-spots(card)
}

// A template may ask for the face at another size, to put it inside a frame of its own.
#let front(card, width, height) = {
  let (wide, tall) = card.layout.size.map(length => length * 1mm)
  let factor = calc.min(width / wide, height / tall)
  if factor > 0.9999 and factor < 1.0001 { return drawn(card) }
  if not look.low-ink { place(rect(width: width, height: height, fill: colour("paper"))) }
  place(dx: (width - wide * factor) / 2, dy: (height - tall * factor) / 2, scale(factor * 100%, origin: top + left, box(
    width: wide,
    height: tall,
    drawn(card),
  )))
}

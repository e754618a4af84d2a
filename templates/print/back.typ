// A card's back: its number, and a sorting index that gives nothing away. The start card's has the intro.

#import "parts.typ": *

#let back(card, width, height) = context {
  let ground = if look.low-ink { white } else { colour("back") }
  let ink = on(ground)
  let trim = legible(if ink == white { rgb("#d9b45b") } else { luma(120) }, ground)
  // A card's own picture may be a clue, so it is printed even to save ink, and is neither cropped nor covered.
  let own = card.at("own-back", default: none)
  let art = if own != none or not look.low-ink { card.back }
  if not look.low-ink { flood(width, height, ground) }
  if art != none { covering(art, width, height, fit: if own == none { "cover" } else { own.fit }, surround: card.at("surround", default: none)) }
  if own != none and own.plate != none {
    let (x, y, wide, tall) = own.plate.map(length => length * 1mm)
    let words = stack(spacing: 1.1mm, numeral(card.number, 13pt, ink), text(size: 5pt, fill: ink, card.index))
    place(dx: x, dy: y, box(width: wide, height: tall, radius: 1.5mm, fill: ground, stroke: 0.7pt + trim, align(center + horizon, words)))
    return
  }
  // Well inside the edge, so that a printer's drift does not show.
  if art == none { place(dx: 4.5mm, dy: 4.5mm, rect(width: width - 9mm, height: height - 9mm, radius: 2.5mm, stroke: 0.7pt + trim)) }
  let inner = width - 15mm
  let label(body) = box(fill: ground, inset: (x: 1.8mm, y: 1mm), radius: 1mm, body)
  if card.intro == none {
    let size = calc.min(inner * 0.84, height * 0.5)
    let figure = size * calc.min(0.56, 1.25 / digits(card.number))
    centred-at(width / 2, height / 2, circle(radius: size / 2, fill: ground, stroke: 1.4pt + trim))
    centred-at(width / 2, height / 2, numeral(card.number, figure, ink))
    if art == none {
      let room = (height - size) / 2 - 8mm
      let title = fit(card.game, inner, calc.max(room, 3mm), sizes: (8pt, 6.5pt), centred: true, style: (fill: trim, weight: "bold", font: look.headings))
      // The title is decoration here: where it is too long it is left off, not reported.
      if title.fits { place(dx: 7.5mm, dy: 6.5mm + (room - title.height) / 2, title.body) }
      if room > 16mm { centred-at(width / 2, height - 6.5mm - room / 2, icon("key", 7mm, trim)) }
    }
  } else {
    if art != none { place(dx: 5mm, dy: 5mm, rect(width: width - 10mm, height: height - 10mm, radius: 2.5mm, fill: ground.transparentize(12%))) }
    let title = fit(card.game, inner, height * 0.16, sizes: (15pt, 13pt, 11pt, ..text-sizes), centred: true, style: (fill: trim, weight: "bold", font: look.headings))
    let (top, bottom) = (9mm + title.height + 3.5mm, height - 19mm)
    let intro = fit(card.intro, inner, bottom - top, sizes: text-sizes.slice(1), centred: true, style: (fill: ink))
    let spare = bottom - top - intro.height - 3.5mm
    place(dx: 7.5mm, dy: 9mm, title.body)
    if card.cover != none and not look.low-ink and spare > 14mm {
      let tall = calc.min(spare, inner)
      place(dx: 7.5mm, dy: top, block(radius: 2mm, clip: true, image(card.cover, width: inner, height: tall, fit: "cover")))
      top += tall + 3.5mm
    }
    place(dx: 7.5mm, dy: top + (bottom - top - intro.height) / 2, intro.body)
    centred-at(width / 2, height - 12.5mm, disc(9mm, digits(card.number), numeral(card.number, 14pt, ink), stroke: 1pt + trim))
  }
  centred-at(width / 2, height - 4.6mm, label(text(size: 6.5pt, fill: ink, dir: ltr, card.index)))
}

// A card's back: its number, and a sorting index that gives nothing away. The start card's has the intro.

#import "parts.typ": *
#import "shapes.typ": badge, glow, outline-of, pattern, theme

#let team-label(team, size) = {
  let fill = rgb(team.colour)
  let name = text(size: size, weight: "bold", fill: on(fill), font: look.headings, upper(
    team.name.clusters().slice(0, calc.min(14, team.name.clusters().len())).join(),
  ))
  box(fill: fill, stroke: 0.7pt + white, radius: size, inset: (x: size * 0.7, y: size * 0.4), grid(
    columns: 2,
    column-gutter: size * 0.45,
    align: horizon,
    icon(team.mark, size * 1.1, on(fill)), name,
  ))
}

#let back(card, width, height) = context {
  let ground = if look.low-ink { white } else { colour("back") }
  let ink = on(ground)
  let trim = legible(
    if ink != white { luma(120) } else if theme == "station" { glow } else if theme == "playground" {
      colour("code")
    } else { rgb("#d9b45b") },
    ground,
  )
  // A card's own picture may be a clue, so it is printed even to save ink, and is neither cropped nor covered.
  let own = card.at("own-back", default: none)
  let art = if own != none or not look.low-ink { card.back }
  if not look.low-ink { flood(width, height, ground) }
  if art == none and not look.low-ink { pattern(width, height, ground) }
  if art != none {
    covering(
      art,
      width,
      height,
      fit: if own == none { "cover" } else { own.fit },
      surround: card.at("surround", default: none),
    )
  }
  if own != none and own.plate != none {
    let (x, y, wide, tall) = own.plate.map(length => length * 1mm)
    let team = if card.team != none { icon(card.team.mark, 3.4mm, rgb(card.team.colour)) + h(1mm) }
    let words = stack(spacing: 1.1mm, team + numeral(card.number, 13pt, ink), text(size: 5pt, fill: ink, card.index))
    place(dx: x, dy: y, box(width: wide, height: tall, radius: 1.5mm, fill: ground, stroke: 0.7pt + trim, align(
      center + horizon,
      words,
    )))
    return
  }
  // Well inside the edge, so that a printer's drift does not show.
  if art == none {
    place(dx: 4.5mm, dy: 4.5mm, outline-of(width - 9mm, height - 9mm, stroke: if card.team == none {
      0.7pt + trim
    } else { 2.5pt + rgb(card.team.colour) }))
  }
  let inner = width - 15mm
  let label(body) = box(fill: ground, inset: (x: 1.8mm, y: 1mm), radius: 1mm, body)
  if card.intro == none {
    let size = calc.min(inner * 0.84, height * 0.5)
    let figure = size * calc.min(0.52, 1.15 / digits(card.number))
    let ring = if card.team == none { trim } else { rgb(card.team.colour) }
    centred-at(width / 2, height / 2, if theme == "classic" {
      circle(radius: size / 2, fill: ground, stroke: 1.4pt + ring)
    } else { badge(size, size, none, fill: ground, ring: ring) })
    centred-at(width / 2, height / 2, numeral(card.number, figure, ink))
    if art == none {
      let room = (height - size) / 2 - 8mm
      let title = fit(card.game, inner, calc.max(room, 3mm), sizes: (8pt, 6.5pt), centred: true, style: (
        fill: trim,
        weight: "bold",
        font: look.headings,
      ))
      // The title is decoration here: where it is too long it is left off, not reported.
      if title.fits { place(dx: 7.5mm, dy: 6.5mm + (room - title.height) / 2, title.body) }
      if room > 16mm and card.team == none { centred-at(width / 2, height - 6.5mm - room / 2, icon("key", 7mm, trim)) }
    }
    if card.team != none {
      centred-at(width / 2, (height + size) / 2 + calc.min(10mm, (height - size) / 2 - 11mm), team-label(
        card.team,
        9pt,
      ))
    }
  } else {
    if art != none {
      place(dx: 5mm, dy: 5mm, rect(
        width: width - 10mm,
        height: height - 10mm,
        radius: 2.5mm,
        fill: ground.transparentize(12%),
      ))
    }
    let title = fit(card.game, inner, height * 0.16, sizes: (15pt, 13pt, 11pt, ..text-sizes), centred: true, style: (
      fill: trim,
      weight: "bold",
      font: look.headings,
    ))
    let code = if card.address == none { 0mm } else { calc.min(20mm, height * 0.24) }
    let (top, bottom) = (9mm + title.height + 3.5mm, height - calc.max(19mm, code + 13.5mm))
    let intro = fit(card.intro, inner, bottom - top, sizes: text-sizes.slice(1), centred: true, style: (fill: ink))
    let spare = bottom - top - intro.height - 3.5mm
    place(dx: 7.5mm, dy: 9mm, title.body)
    if card.cover != none and not look.low-ink and spare > 14mm {
      let tall = calc.min(spare, inner)
      place(dx: 7.5mm, dy: top, block(radius: 2mm, clip: true, image(
        card.cover,
        width: inner,
        height: tall,
        fit: "cover",
      )))
      top += tall + 3.5mm
    }
    place(dx: 7.5mm, dy: top + (bottom - top - intro.height) / 2, intro.body)
    let start = disc(9mm, digits(card.number), numeral(card.number, 14pt, ink), stroke: 1pt + trim)
    if card.team != none {
      start = stack(dir: if code > 0mm { ttb } else { ltr }, spacing: 1.5mm, start, team-label(card.team, 7.5pt))
    }
    if code == 0mm { centred-at(width / 2, height - 12.5mm, start) } else {
      centred-at(7.5mm + (inner - code) / 2, height - 11.5mm - code / 2, start)
      place(dx: width - 7.5mm - code, dy: height - 11.5mm - code, image(bytes(card.qr), format: "svg", width: code))
      let address = text(size: 6pt, fill: ink, font: "IBM Plex Sans", card.address.replace(regex("^https://|/$"), ""))
      centred-at(width / 2, height - 9mm, scale(calc.min(1, inner / measure(address).width) * 100%, address))
    }
  }
  centred-at(width / 2, height - 4.6mm, label(text(size: 6.5pt, fill: ink, dir: ltr, card.index)))
}

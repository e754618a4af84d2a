// Puts faces on pages where printing/paper/imposition.py says. Lengths in the job are millimetres.

#import "parts.typ": *
#import "design.typ" as design
#import "components.typ": component
#import "puzzle.typ": moved, puzzle
#import "signs.typ": link-to

#set document(title: job.title)
#show: styled

// Tells one of several decks from the others. It keeps to the margin, where it covers nothing.
#let copy-mark(copy) = box(
  fill: white,
  radius: 1.4mm,
  inset: 0.35mm,
  copy.marks.map(mark => icon(mark, 2.1mm, rgb(copy.colour))).join(h(0.4mm)),
)

// Names the makers of a face's pictures. It lies along the left edge, in the margin, and shrinks to fit.
#let credit(words, height) = context {
  let line = box(fill: white.transparentize(12%), radius: 0.5mm, inset: (x: 0.8mm, y: 0.35mm), text(
    size: 4pt,
    fill: luma(50),
    font: "IBM Plex Sans",
    words,
  ))
  let factor = calc.min(1, (height - 20mm) / measure(line).width)
  centred-at(2.2mm, height - 4mm - measure(line).width * factor / 2, rotate(-90deg, scale(factor * 100%, line)))
}

#let face(piece, side) = {
  let (width, height) = piece.size.map(length => length * 1mm)
  let mark(piece, width, height) = centred-at(width - 9mm, height - 2mm, copy-mark(piece.copy))
  let draw = if piece.kind == "mark" { mark } else if piece.kind != "card" { component.with(side) } else if (
    side == "front"
  ) { design.front } else { design.back }
  let turned = piece.landscape and (side == "front" or piece.kind != "card")
  if turned { (width, height) = (height, width) }
  let body = box(width: width, height: height, {
    // On screen a hidden number can be tapped, wherever a template writes it.
    let hidden = if job.links and look.has-template and side == "front" {
      piece.spots.filter(spot => spot.hidden and spot.label != none)
    } else { () }
    hidden.fold(draw(piece, width, height), (body, spot) => {
      show regex("^" + spot.label.replace("+", "\\+") + "$"): it => link(link-to(spot), it)
      body
    })
    // These are drawn over any template's front, so that no clue can be left off.
    if piece.kind == "card" and side == "front" {
      for (position, each) in piece.puzzles.enumerate(start: 1) {
        let to = if each.on-art != none { design.place-of-piece(piece, position) }
        if to == none { puzzle(each) } else { moved(each, to, width, height) }
      }
    }
    if piece.kind == "card" and piece.credits.at(side) != "" { credit(piece.credits.at(side), height) }
  })
  if job.scale != 1 { body = scale(job.scale * 100%, body) }
  if turned and not job.upright { rotate(-90deg, body) } else { body }
}

#for sheet in job.pages {
  let trimmed = sheet.bleed * 1mm
  page(width: sheet.width * 1mm - 2 * trimmed, height: sheet.height * 1mm - 2 * trimmed, bleed: trimmed, margin: 0pt, {
    for slot in sheet.slots {
      let (left, top, right, bottom) = slot.clip.map(length => length * 1mm)
      let body = rotate(slot.turn * 1deg, face(job.pieces.at(slot.piece), slot.side))
      let (x, y) = (slot.x * 1mm - left, slot.y * 1mm - top)
      place(dx: left - trimmed, dy: top - trimmed, box(width: right - left, height: bottom - top, clip: true, {
        place(dx: x - 500mm, dy: y - 500mm, box(width: 1000mm, height: 1000mm, align(center + horizon, box(align(
          start + alignment.top,
          body,
        )))))
      }))
      if job.contact {
        place(dx: left, dy: top, rect(width: right - left, height: bottom - top, stroke: 0.2pt + gray))
        if slot.side == "front" {
          place(dx: left, dy: bottom + 1.5mm, text(
            size: 7pt,
            fill: black,
            font: "IBM Plex Sans",
            job.pieces.at(slot.piece).name,
          ))
        }
      }
    }
    for (x1, y1, x2, y2, dashed) in sheet.marks {
      place(line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: (
        thickness: 0.3pt,
        dash: if dashed { "dotted" },
      )))
    }
  })
}

// Puts faces on pages where printing/imposition.py says. Lengths in the job are millimetres.

#import "parts.typ": *
#import "design.typ" as design
#import "components.typ": component

#set document(title: job.title)
#show: styled

#let face(piece, side) = {
  let (width, height) = piece.size.map(length => length * 1mm)
  let draw = if piece.kind != "card" { component.with(side) } else if side == "front" { design.front } else { design.back }
  let turned = piece.landscape and (side == "front" or piece.kind != "card")
  if turned { (width, height) = (height, width) }
  let body = box(width: width, height: height, draw(piece, width, height))
  if turned and not job.upright { rotate(-90deg, body) } else { body }
}

#for sheet in job.pages {
  page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: 0pt, {
    for slot in sheet.slots {
      let (left, top, right, bottom) = slot.clip.map(length => length * 1mm)
      let body = rotate(slot.turn * 1deg, face(job.pieces.at(slot.piece), slot.side))
      let (x, y) = (slot.x * 1mm - left, slot.y * 1mm - top)
      place(dx: left, dy: top, box(width: right - left, height: bottom - top, clip: true, {
        place(dx: x - 500mm, dy: y - 500mm, box(width: 1000mm, height: 1000mm, align(center + horizon, box(align(start + alignment.top, body)))))
      }))
    }
    for (x1, y1, x2, y2, dashed) in sheet.marks {
      place(line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: (thickness: 0.3pt, dash: if dashed { "dotted" })))
    }
  })
}

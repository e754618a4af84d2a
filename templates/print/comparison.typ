// Each changed card, with its old faces on the left and its new ones on the right.

#import "parts.typ": *

#let (width, height) = job.paper.map(length => length * 1mm)
#set document(title: job.title)
#show: styled
#set text(font: "IBM Plex Sans", size: 9pt, fill: black, dir: ltr)
#set page(
  width: width,
  height: height,
  margin: (x: 14mm, top: 20mm, bottom: 12mm),
  header: grid(columns: (1fr, 1fr), column-gutter: 12mm, ..("Before", "After").map(strong)),
)

#let state(card, lacking) = if card == none {
  align(center + horizon, text(fill: luma(110), lacking))
} else {
  stack(spacing: 2mm, card.name, grid(
    columns: (1fr, 1fr),
    column-gutter: 2mm,
    ..card.faces.map(face => box(stroke: 0.3pt + gray, image(face, width: 100%))),
  ))
}

#for row in job.rows {
  block(breakable: false, below: 6mm, grid(
    columns: (1fr, 1fr),
    column-gutter: 12mm,
    state(row.old, "new card"), state(row.new, "removed"),
  ))
}
#if job.rows == () [No card looks different.]

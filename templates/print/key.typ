// The teacher's key: each question beside its answer, in the largest type at which all fit one page.

#import "parts.typ": *

#set document(title: job.title)
#show: styled
#set text(fill: legible(colour("ink"), white))
#let (width, height) = job.paper.map(length => length * 1mm)
#let (edge, gutter) = (11mm, 6mm)
#set page(width: width, height: height, margin: edge)
#set page(foreground: place(bottom + center, dy: -5mm, text(size: 6pt, fill: luma(90), job.credit)))
#set par(leading: 0.45em)

#let shown(prose) = if prose != none { paragraphs(prose) }

#let row(it) = block(width: 100%, breakable: false, inset: (y: 0.4em), stroke: (bottom: 0.3pt + luma(190)), grid(
  columns: (2.2em, 3fr, 2fr, 1.9em),
  column-gutter: 0.5em,
  strong(shown(it.number)),
  shown(it.text),
  text(weight: "bold", fill: rgb("#17602f"), shown(it.answer)),
  align(end, text(fill: luma(100), it.lock)),
))

#context {
  let head = {
    block(below: 2.5mm, text(size: 16pt, weight: "bold", font: look.headings, shown(job.heading)))
    block(below: 2.5mm, text(size: 8.5pt, fill: luma(90), shown(job.note)))
    block(below: 2.5mm, text(size: 9pt, shown(job.codes)))
    block(below: 1mm, line(length: 100%, stroke: 1pt + colour("back")))
  }
  let wide = width - 2 * edge
  let room = height - 2 * edge - measure(head, width: wide).height - 4mm
  let fits((count, size)) = {
    let column = (wide - gutter * (count - 1)) / count
    let heights = job.rows.map(each => measure(text(size: size, row(each)), width: column).height)
    heights.sum() + calc.max(..heights) * (count - 1) <= room * count
  }
  let ways = ((1, 11pt), (1, 10pt), (1, 9pt), (1, 8pt), (2, 8pt), (2, 7pt), (2, 6.5pt), (2, 6pt), (2, 5.5pt))
  let (count, size) = ways.find(fits) + if ways.any(fits) { () } else { (2, 7pt) }
  head
  columns(count, gutter: gutter, text(size: size, job.rows.map(row).join()))
}

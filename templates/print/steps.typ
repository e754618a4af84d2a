// A lesson's rules: a few steps, each with a picture. The numbers in the pictures are only examples.

#import "parts.typ": *

#set document(title: job.title)
#show: styled
#set text(fill: legible(colour("ink"), white))
#let (width, height) = job.paper.map(length => length * 1mm)
#let edge = calc.min(14mm, width / 14)
#set page(width: width, height: height, margin: edge)
#set page(foreground: place(bottom + center, dy: -6mm, text(size: 6pt, fill: luma(90), job.credit)))

#let digits-of(words, size, fill: luma(30)) = text(
  size: size,
  weight: "bold",
  font: "IBM Plex Sans",
  dir: ltr,
  fill: fill,
  words,
)
#let round(body, ring: luma(60)) = box(width: 8mm, height: 8mm, radius: 4mm, fill: white, stroke: 0.8pt + ring, align(
  center + horizon,
  body,
))
#let number(words) = round(digits-of(words, 11pt))

// A small card, face up, with its colour at the top.
#let face(tint, corner, body) = box(
  width: 18mm,
  height: 28mm,
  radius: 2mm,
  clip: true,
  stroke: 0.7pt + luma(80),
  fill: rgb("#fdf8ec"),
  {
    place(rect(width: 100%, height: 8.5mm, fill: colour(tint)))
    place(dx: 0.6mm, dy: 0.6mm, scale(90%, origin: top + left, round(corner, ring: white)))
    place(dy: 8.5mm, box(width: 100%, height: 19.5mm, align(center + horizon, body)))
  },
)
#let back(body) = box(width: 18mm, height: 28mm, radius: 2mm, fill: colour("back"), stroke: 0.7pt + white, align(
  center + horizon,
  body,
))
#let pile(body) = box(width: 21mm, height: 30mm, {
  for n in (2, 1) { place(dx: 1.4mm * n, dy: 1mm * n, back(none)) }
  place(back(body))
})
#let phone(sign, tint, name, body) = box(
  width: 21mm,
  height: 32mm,
  radius: 3mm,
  fill: rgb("#172033"),
  inset: 1.5mm,
  align(center + horizon, stack(
    spacing: 2mm,
    icon(sign, 8mm, tint),
    text(size: 8.5pt, fill: white, weight: "bold", paragraphs(job.buttons.at(name), centred: true)),
    ..if body != none { (body,) },
  )),
)
#let typed(words) = box(fill: white, radius: 1mm, inset: 1.2mm, digits-of(words, 9pt))
#let arrow = digits-of("→", 20pt, fill: luma(90))
#let start = icon("start", 4.5mm, luma(30))
#let glass = box(width: 15mm, height: 15mm, {
  place(line(start: (10mm, 10mm), end: (14.5mm, 14.5mm), stroke: (paint: luma(60), thickness: 2.6pt, cap: "round")))
  place(box(width: 11.5mm, height: 11.5mm, radius: 6mm, fill: white, stroke: 1.5pt + luma(60), align(
    center + horizon,
    digits-of("7", 9pt, fill: luma(140)),
  )))
})
#let struck = box(width: 8mm, height: 8mm, {
  number("5")
  place(top + left, line(start: (1mm, 7mm), end: (7mm, 1mm), stroke: 1.6pt + colour("red")))
})

#let pictures = (
  start: (pile(round(start)), arrow, face("grey", start, icon("place", 10mm, luma(140)))),
  number: (face("grey", start, number("5")), arrow, pile(number("5"))),
  hidden: (face("grey", start, glass), arrow, pile(number("7"))),
  lock: (
    face("machine", digits-of("5", 11pt), digits-of("?", 26pt)),
    arrow,
    phone("machine", colour("machine"), "machine", typed("5")),
  ),
  code: (
    face("code", digits-of("6", 11pt), icon("code", 10mm, luma(110))),
    arrow,
    phone("code", colour("code"), "code", typed("• • • •")),
  ),
  sum: (
    face("blue", digits-of("7", 11pt), icon("blue", 8mm, colour("blue"))),
    digits-of("+", 15pt),
    face("red", digits-of("2", 11pt), icon("red", 8mm, colour("red"))),
    digits-of("=", 15pt),
    back(number("9")),
  ),
  discard: (
    face("grey", digits-of("9", 11pt), struck),
    arrow,
    rotate(12deg, back(number("5"))),
    icon("weak", 7mm, colour("red")),
  ),
  hint: (digits-of("?", 40pt, fill: colour("back")), arrow, phone("other", rgb("#f8cf72"), "hint", none)),
)

#let step((position, it)) = block(width: 100%, height: 100%, inset: 3mm, radius: 3mm, stroke: 0.7pt + luma(190), {
  place(top + if look.rtl { right } else { left }, digits-of(str(position + 1), 18pt, fill: colour("back")))
  block(width: 100%, below: 3.5mm, align(center, grid(columns: pictures
      .at(it.picture)
      .len(), rows: 32mm, column-gutter: 2mm, align: horizon, ..pictures.at(it.picture))))
  set par(leading: 0.5em)
  text(size: 13pt, paragraphs(it.text))
})

#let head = {
  block(below: 3mm, text(size: 22pt, weight: "bold", font: look.headings, paragraphs(job.heading)))
  text(size: 13pt, fill: luma(90), paragraphs(job.subtitle))
  if job.link != none {
    block(above: 2mm, text(size: 9pt, font: "IBM Plex Sans", job.link.words + " " + job.link.address))
  }
}
#block(below: 4mm, if job.link == none { head } else {
  grid(
    columns: (1fr, 22mm),
    head, image(bytes(job.link.qr), format: "svg", width: 22mm),
  )
})
#block(height: 1fr, grid(columns: (1fr, 1fr), rows: (1fr,) * calc.ceil(job.steps.len() / 2), gutter: 3mm, ..job
    .steps
    .enumerate()
    .map(step)))

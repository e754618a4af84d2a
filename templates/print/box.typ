// The nets of printing/paper/nets.py, one to a page.

#import "parts.typ": *

#set document(title: job.title)
#show: styled
#let ground = if look.low-ink { white } else { colour("back") }
#let ink = if oklab(ground).components().at(0) > 65% { black } else { white }
#let point(at) = at.map(length => length * 1mm)

// The heading, as large as fits.
#let title(width, height, largest) = context {
  let drawn(size) = block(width: width, align(center, text(
    size: size,
    weight: "bold",
    font: look.headings,
    hyphenate: false,
    paragraphs(job.heading, centred: true),
  )))
  let widest(size) = calc.max(
    ..job.title.split().map(word => measure(text(size: size, weight: "bold", font: look.headings, word)).width),
    0pt,
  )
  let size = largest
  while size > 4pt and (measure(drawn(size)).height > height or widest(size) > width) { size -= 0.5pt }
  drawn(size)
}

#let front(width, height) = {
  let band = if job.cover == none { height } else { height * 0.3 }
  if job.cover != none { place(top, image(job.cover, width: width, height: height - band, fit: "cover")) }
  place(bottom, box(width: width, height: band, align(center + horizon, stack(
    spacing: 3mm,
    title(width - 8mm, calc.min(band - 14mm, 40mm), 20pt),
    text(size: 7pt, job.facts.join("  ·  ")),
  ))))
}

#let back(width, height) = box(width: width, height: height, inset: 4mm, align(center + horizon, stack(
  spacing: height / 26,
  title(width - 10mm, height / 6, 14pt),
  text(size: 8pt, job.author),
  line(length: 30%, stroke: 0.5pt + ink),
  text(size: 8pt, (..job.facts, job.cards).join(if height > 80mm { linebreak() } else { " · " })),
  if job.qr != none {
    box(fill: white, radius: 1mm, inset: 1mm, image(bytes(job.qr), format: "svg", width: calc.min(26mm, height * 0.3)))
  },
  if job.qr != none { text(size: 6pt, font: "IBM Plex Sans", job.address.clusters().join(sym.zws)) },
  if job.credit != "" { text(size: 5pt, job.credit) },
)))

#let printed-on(name, width, height) = {
  let middle(body) = box(width: width, height: height, align(center + horizon, body))
  let upright(body) = middle(if height > width { rotate(90deg, reflow: true, body) } else { body })
  if name == "front" { front(width, height) } else if name == "back" { back(width, height) } else if name.ends-with(
    "glue",
  ) { upright(text(size: 6pt, fill: luma(110), job.glue)) } else if name in ("left", "right", "top", "bottom") {
    upright(title(calc.max(width, height) - 8mm, calc.min(width, height) - 3mm, 13pt))
  }
}

#for net in job.nets {
  let (across, down) = point(net.page)
  let (x, y, width, height) = point(net.bounds)
  page(width: across, height: down, margin: 0pt, {
    if down - height > 30mm { place(top + center, dy: 7mm, text(size: 8pt, fill: black, job.how)) }
    place(dx: (across - width) / 2 - x, dy: (down - height) / 2 - y, {
      set text(fill: ink)
      // Colour runs past the cuts, so that scissors need not be exact.
      for panel in net.panels.filter(panel => not panel.name.ends-with("glue")) {
        place(polygon(fill: ground, stroke: (paint: ground, thickness: 2mm, join: "round"), ..panel.corners.map(point)))
      }
      for panel in net.panels {
        let (width, height) = point((panel.width, panel.height))
        place(dx: panel.left * 1mm, dy: panel.top * 1mm, box(width: width, height: height, printed-on(
          panel.name,
          width,
          height,
        )))
      }
      for (start, end) in net.cuts {
        for stroke in (1pt + white, 0.4pt + black) { place(line(start: point(start), end: point(end), stroke: stroke)) }
      }
      for (start, end) in net.folds {
        place(line(start: point(start), end: point(end), stroke: (thickness: 0.4pt, paint: luma(150), dash: "dashed")))
      }
    })
  })
}

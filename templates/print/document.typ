// Sheets of reading matter: the rules, the inserts and the solution booklet.

#import "parts.typ": *
#import "puzzle.typ": puzzle

#set document(title: job.title)
#show: styled
#set text(fill: legible(colour("ink"), white))
#let (width, height) = job.paper.map(length => length * 1mm)
#let edge = calc.min(18mm, width / 10)

#for sheet in job.sheets {
  set page(width: width, height: height, flipped: sheet.landscape, margin: edge, numbering: if sheet.numbered { "1" })
  set page(foreground: place(bottom + center, dy: -6mm, text(size: 6pt, fill: luma(90), job.credit)))
  set text(size: sheet.points * 1pt)
  let top = if sheet.title != none {
    let head = {
      block(below: 3mm, text(size: 22pt, weight: "bold", font: look.headings, paragraphs(sheet.title)))
      if sheet.subtitle != none { block(below: 3mm, text(size: 13pt, fill: luma(90), paragraphs(sheet.subtitle))) }
      if sheet.link != none {
        block(below: 2mm, text(size: 9pt, sheet.link.words))
        block(text(size: 10pt, weight: "bold", font: "IBM Plex Sans", sheet
          .link
          .address
          .clusters()
          .join(if sheet.link.address.len() > 60 { sym.zws })))
      }
    }
    block(below: 3mm, if sheet.link == none { head } else {
      grid(
        columns: (1fr, 30mm),
        head, image(bytes(sheet.link.qr), format: "svg", width: 30mm),
      )
    })
    block(below: 6mm, line(length: 100%, stroke: 1pt + colour("back")))
  }
  top += for section in sheet.sections {
    if section.title != none {
      block(above: 7mm, below: 3.5mm, sticky: true, text(size: 13pt, weight: "bold", section.title))
    }
    for item in section.items {
      let sign = if item.icon != none { icon(item.icon, 6mm, rgb(item.colour)) } else if item.number != none {
        strong(item.number)
      }
      block(below: 3.6mm, if sign == none { paragraphs(item.text) } else {
        grid(
          columns: (10mm, 1fr),
          sign, paragraphs(item.text),
        )
      })
      if item.drawings.len() > 0 {
        let drawn = item.drawings.map(each => box(
          width: each.panel.at(2) * 1mm,
          height: each.panel.at(3) * 1mm,
          puzzle(each),
        ))
        block(below: 8mm, drawn.join(h(1.5mm)))
      }
    }
  }
  top
  if sheet.art != none {
    // The picture takes the room that is left. If that is little, it gets a page of its own.
    let (across, down) = if sheet.landscape { (height, width) } else { (width, height) }
    context if measure(top, width: across - 2 * edge).height > (down - 2 * edge) * 0.6 { pagebreak() }
    block(height: 1fr, width: 100%, image(sheet.art, width: 100%, height: 100%, fit: "contain"))
  }
  pagebreak(weak: true)
}

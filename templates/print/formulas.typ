// Each formula on a page of its own, for the app. A note gives how far it reaches below the line.
#import "parts.typ": *
#show: styled
#set text(fill: rgb(job.ink))
#set page(width: auto, height: auto, margin: job.margin * 1pt, fill: none)

#for tree in job.formulas {
  let body = formula(tree, look.fonts)
  page({
    set text(top-edge: "bounds", bottom-edge: "bounds")
    body
    place(context [#metadata((measure(box(height: 1000pt) + body).height - 1000pt).pt()) <depth>])
  })
}

// Sheets of several decks, made of the pages of one PDF of stamps. See printing/paper/copies.py.

#let job = json(bytes(sys.inputs.job))
#set document(title: job.title)
#let stamps = (
  job
    .stamps
    .enumerate(start: 1)
    .map(((page, (width, height))) => image(job.file, page: page, width: width * 1mm, height: height * 1mm))
)

#for (width, height, bleed, placed) in job.sheets {
  page(width: (width - 2 * bleed) * 1mm, height: (height - 2 * bleed) * 1mm, bleed: bleed * 1mm, margin: 0pt, {
    for (stamp, left, top) in placed { place(dx: (left - bleed) * 1mm, dy: (top - bleed) * 1mm, stamps.at(stamp)) }
  })
}

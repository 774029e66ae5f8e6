// Sets a `Document` in type. Its strings are data, so nothing in them is read as markup.
#let report = json(bytes(sys.inputs.report))
#let quiet(body) = text(size: 9pt, fill: luma(80), body)
#let alert(body) = block(
  stroke: (left: 2pt), inset: (left: 6pt, y: 2pt), spacing: 6pt, strong(body),
)

#set document(title: report.title)
#set text(size: 10.5pt, lang: "en")
#set list(spacing: 7pt)
#set page(
  paper: "a4",
  margin: 2cm,
  footer: context quiet[
    #(report.subject, ..report.identity.slice(0, calc.min(1, report.identity.len()))).join(", ").
    #report.state #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
// A signed note cannot be retyped, so a stray sign in it must not stop its PDF.
#show regex("[[\\p{Cc}\\p{Co}\\p{Emoji_Presentation}\u{2600}-\u{27bf}\u{fe0f}]--\\s]"): "\u{fffd}"
#show "\t": " "
#show regex("[!-~]{60,}"): it => it.text.clusters().join(sym.zws)
#show heading.where(level: 2): it => block(
  width: 100%, stroke: (bottom: 0.5pt + luma(160)), inset: (bottom: 3pt), sticky: true, it,
)

#grid(
  columns: (1fr, auto),
  gutter: 1cm,
  [
    = #report.title
    #text(size: 13pt, strong(report.subject))

    #report.identity.map(fact => [#fact]).join(linebreak())

    #strong(report.state)
  ],
  if report.film.len() > 0 [
    #image(bytes(report.film), height: 6cm, width: 6cm, fit: "contain", alt: "The chest radiograph")
    #quiet(report.caption)
  ],
)

#for caution in report.cautions { alert(caution) }

#for section in report.sections [
  == #section.heading
  #list(..section.lines.map(line => [
    #line.text #h(4pt) #quiet(line.detail)
    #for warning in line.warnings { alert[Warning: #warning] }
  ]))
]

#v(1em)
#quiet(report.footer.join("\n"))

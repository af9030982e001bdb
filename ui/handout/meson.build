handout_sources = files(
  'back-matter.c',
  'booklet.c',
  'card.c',
  'casting.c',
  'compose.c',
  'cover.c',
  'delivery.c',
  'entry.c',
  'galley.c',
  'handout-options.c',
  'handout.c',
  'imposition.c',
  'inks.c',
  'marks.c',
  'notes.c',
  'odds-table.c',
  'order.c',
  'pages.c',
  'parcel.c',
  'passage.c',
  'sheet.c',
  'table.c',
  'typeface.c',
  'web-page.c',
)
handout_deps = [chart_dep]
handout_resources = gnome.compile_resources('handout-resources', 'handout.gresource.xml', c_name: 'hd_handout')

handout_dep = declare_dependency(
  link_with: static_library('hd-handout', handout_sources, handout_resources, dependencies: handout_deps),
  include_directories: '.',
  dependencies: handout_deps,
)

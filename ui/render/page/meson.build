page_sources = files(
  'booklet.c',
  'card-face.c',
  'card-images.c',
  'card.c',
  'compose-prose.c',
  'compose.c',
  'cover.c',
  'galley.c',
  'imposition.c',
  'inks.c',
  'marks.c',
  'pages.c',
  'play-page.c',
  'sheet.c',
  'table.c',
  'typeface.c',
)
page_deps = [chart_dep, handout_dep]

page_dep = declare_dependency(
  link_with: static_library('hd-page', page_sources, dependencies: page_deps),
  include_directories: '.',
  dependencies: page_deps,
)

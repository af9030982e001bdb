lists_sources = files(
  'cell-text.c',
  'cells-read.c',
  'cells-write.c',
  'column-uses.c',
  'front-matter.c',
  'grid.c',
  'list-plan.c',
  'list-reader.c',
  'list-writer.c',
  'notes-reader.c',
)
lists_deps = [
  library_dep,
  cc.find_library('csv', has_headers: 'csv.h'),
  dependency('uchardet', include_type: 'system'),
  dependency('yaml-0.1', include_type: 'system'),
]

lists_dep = declare_dependency(
  link_with: static_library('hd-lists', lists_sources, dependencies: lists_deps),
  include_directories: '.',
  dependencies: lists_deps,
)

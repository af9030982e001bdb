library_sources = files(
  'excerpt.c',
  'import.c',
  'listing.c',
  'query.c',
)
library_deps = [edit_dep]

library_dep = declare_dependency(
  link_with: static_library('hd-library', library_sources, dependencies: library_deps),
  include_directories: '.',
  dependencies: library_deps,
)

catalogue_sources = files(
  'catalogue.c',
  'excerpt.c',
  'import.c',
  'query.c',
  'weave-edits.c',
)
catalogue_deps = [cast_dep]

catalogue_dep = declare_dependency(
  link_with: static_library('hd-catalogue', catalogue_sources, dependencies: catalogue_deps),
  include_directories: '.',
  dependencies: catalogue_deps,
)

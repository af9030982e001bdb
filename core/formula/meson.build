formula_sources = files(
  'errors.c',
  'field.c',
  'format.c',
  'spread.c',
)
formula_deps = [dice_dep]

formula_dep = declare_dependency(
  link_with: static_library('hd-formula', formula_sources, dependencies: formula_deps),
  include_directories: '.',
  dependencies: formula_deps,
)

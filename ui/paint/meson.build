paint_sources = files(
  'text.c',
  'theme.c',
)
paint_deps = [cast_dep, pangocairo_dep]

paint_dep = declare_dependency(
  link_with: static_library('hd-paint', paint_sources, dependencies: paint_deps),
  include_directories: '.',
  dependencies: paint_deps,
)

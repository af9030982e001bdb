chart_sources = files(
  'bars.c',
)
chart_deps = [paint_dep, balance_dep]

chart_dep = declare_dependency(
  link_with: static_library('hd-chart', chart_sources, dependencies: chart_deps),
  include_directories: '.',
  dependencies: chart_deps,
)

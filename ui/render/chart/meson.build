chart_sources = files(
  'bars.c',
  'chart-frame.c',
  'chart-marks.c',
  'chart-tip.c',
  'chart.c',
  'charts.c',
  'dice-chart.c',
  'legend.c',
  'plot.c',
  'scale.c',
  'scatter.c',
)
chart_deps = [plait_dep, balance_dep]

chart_dep = declare_dependency(
  link_with: static_library('hd-chart', chart_sources, dependencies: chart_deps),
  include_directories: '.',
  dependencies: chart_deps,
)

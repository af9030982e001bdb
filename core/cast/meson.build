cast_sources = files(
  'cast-log.c',
  'chain.c',
  'circumstances.c',
  'endurance.c',
  'examples.c',
  'hidden-numbers.c',
  'histogram.c',
  'house-ruled.c',
  'line.c',
  'look.c',
  'panels.c',
  'play.c',
  'reading.c',
  'remarks.c',
  'roll.c',
  'roller.c',
  'sentence.c',
  'summary.c',
  'viewpoint.c',
  'why.c',
)
cast_deps = [grimoire_dep]

cast_dep = declare_dependency(
  link_with: static_library('hd-cast', cast_sources, dependencies: cast_deps),
  include_directories: '.',
  dependencies: cast_deps,
)

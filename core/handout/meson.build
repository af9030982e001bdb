handout_sources = files(
  'as-text.c',
  'back-matter.c',
  'card-text.c',
  'casting.c',
  'entry.c',
  'gauge-states.c',
  'handout-options.c',
  'handout.c',
  'odds-table.c',
  'order.c',
  'pairs.c',
  'passage.c',
  'play-sheet.c',
  'privacy.c',
  'sorting.c',
)
handout_deps = [balance_dep, lists_dep, learn_dep, library_dep]

handout_dep = declare_dependency(
  link_with: static_library('hd-handout', handout_sources, dependencies: handout_deps),
  include_directories: '.',
  dependencies: handout_deps,
)

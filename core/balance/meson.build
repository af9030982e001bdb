balance_sources = files(
  'axis.c',
  'comparison.c',
  'default-axes.c',
  'impact.c',
  'judgement.c',
  'measure.c',
  'overlay.c',
  'own-rulebook.c',
  'progression.c',
  'revision.c',
  'search-space.c',
  'search.c',
  'sequence.c',
  'stamina.c',
  'survey.c',
  'sweep-plan.c',
  'sweep.c',
)
balance_deps = [edit_dep]

balance_dep = declare_dependency(
  link_with: static_library('hd-balance', balance_sources, dependencies: balance_deps),
  include_directories: '.',
  dependencies: balance_deps,
)

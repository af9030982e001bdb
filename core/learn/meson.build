learn_sources = files(
  'answer.c',
  'combinations.c',
  'fixes.c',
  'helps.c',
  'mix.c',
  'move-text.c',
  'move.c',
  'trial.c',
)
learn_deps = [edit_dep]

learn_dep = declare_dependency(
  link_with: static_library('hd-learn', learn_sources, dependencies: learn_deps),
  include_directories: '.',
  dependencies: learn_deps,
)

study_sources = files(
  'combinations.c',
  'fixes.c',
  'move.c',
  'move-text.c',
  'trial.c',
)
study_deps = [cast_dep]

study_dep = declare_dependency(
  link_with: static_library('hd-study', study_sources, dependencies: study_deps),
  include_directories: '.',
  dependencies: study_deps,
)

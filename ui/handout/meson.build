handout_sources = files(
)
handout_deps = [chart_dep]

handout_dep = declare_dependency(
  link_with: static_library('hd-handout', handout_sources, dependencies: handout_deps),
  include_directories: '.',
  dependencies: handout_deps,
)

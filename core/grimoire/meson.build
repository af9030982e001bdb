grimoire_sources = files(
)
grimoire_deps = [rulebook_dep]

grimoire_dep = declare_dependency(
  link_with: static_library('hd-grimoire', grimoire_sources, dependencies: grimoire_deps),
  include_directories: '.',
  dependencies: grimoire_deps,
)

cast_sources = files(
)
cast_deps = [grimoire_dep]

cast_dep = declare_dependency(
  link_with: static_library('hd-cast', cast_sources, dependencies: cast_deps),
  include_directories: '.',
  dependencies: cast_deps,
)

balance_sources = files(
)
balance_deps = [cast_dep]

balance_dep = declare_dependency(
  link_with: static_library('hd-balance', balance_sources, dependencies: balance_deps),
  include_directories: '.',
  dependencies: balance_deps,
)

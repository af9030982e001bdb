study_sources = files(
)
study_deps = [cast_dep]

study_dep = declare_dependency(
  link_with: static_library('hd-study', study_sources, dependencies: study_deps),
  include_directories: '.',
  dependencies: study_deps,
)

support_dep = declare_dependency(
  link_with: static_library('hd-support', 'support.c', dependencies: cast_dep),
  include_directories: '.',
  dependencies: cast_dep,
)

sidebar_sources = files(
  'details.c',
  'sidebar.c',
)
sidebar_deps = [controls_dep, chart_dep]
sidebar_resources = gnome.compile_resources('sidebar-resources', 'sidebar.gresource.xml', c_name: 'hd_sidebar')

sidebar_dep = declare_dependency(
  link_whole: static_library('hd-ui-sidebar', sidebar_sources, sidebar_resources[0], dependencies: sidebar_deps),
  include_directories: '.',
  dependencies: sidebar_deps,
)

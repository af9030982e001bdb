controls_sources = files(
)
controls_deps = [document_dep, chart_dep]
controls_resources = gnome.compile_resources('controls-resources', 'controls.gresource.xml', c_name: 'hd_controls')

controls_dep = declare_dependency(
  link_whole: static_library('hd-ui-controls', controls_sources, controls_resources[0], dependencies: controls_deps),
  include_directories: '.',
  dependencies: controls_deps,
)

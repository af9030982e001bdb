controls_sources = files(
  'bar-chart.c',
  'field-edit.c',
  'field-list.c',
  'field-row.c',
  'figure-button.c',
  'number-box.c',
  'painted.c',
  'panel-box.c',
  'panel-rows.c',
  'picker.c',
  'pips.c',
  'plait-image.c',
  'spool-icon.c',
  'widgets.c',
  'wrap-box.c',
)
controls_deps = [document_dep, chart_dep]
controls_resources = gnome.compile_resources('controls-resources', 'controls.gresource.xml', c_name: 'hd_controls')

controls_dep = declare_dependency(
  link_whole: static_library('hd-ui-controls', controls_sources, controls_resources[0],
    dependencies: declare_dependency(dependencies: controls_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: controls_deps,
)

shared_sources = files(
  'alert.c',
  'bar-chart.c',
  'chooser.c',
  'chips.c',
  'document.c',
  'export.c',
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
  'prose-editor.c',
  'prose-view.c',
  'settings.c',
  'spool-icon.c',
  'tried-rules.c',
  'text-field.c',
  'view.c',
  'widgets.c',
  'wrap-box.c',
)
shared_deps = [chart_dep, gtk_dep, adwaita_dep]
shared_resources = gnome.compile_resources('shared-resources', 'shared.gresource.xml', c_name: 'hd_shared')

shared_dep = declare_dependency(
  link_whole: static_library('hd-ui-shared', shared_sources, shared_resources[0], compiled_schemas,
    c_args: '-DHD_SCHEMADIR="@0@"'.format(get_option('prefix') / schema_dir),
    dependencies: declare_dependency(dependencies: [shared_deps, config_dep]).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: shared_deps,
)

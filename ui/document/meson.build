document_sources = files(
  'chooser.c',
  'document.c',
  'settings.c',
  'view.c',
)
document_deps = [paint_dep, gtk_dep, adwaita_dep]

document_dep = declare_dependency(
  link_with: static_library('hd-ui-document', document_sources, compiled_schemas,
    c_args: '-DHD_SCHEMADIR="@0@"'.format(get_option('prefix') / schema_dir),
    dependencies: [document_deps, config_dep],
  ),
  include_directories: '.',
  dependencies: document_deps,
)

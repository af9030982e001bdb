subdir('systems')

compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

po_dir = meson.project_source_root() / 'po'
desktop_file = i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop',
  po_dir: po_dir, install: true, install_dir: get_option('datadir') / 'applications')
metainfo_file = i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  po_dir: po_dir, install: true, install_dir: get_option('datadir') / 'metainfo')
mime_file = i18n.merge_file(input: app_id + '.mime.xml.in', output: app_id + '.xml',
  po_dir: po_dir, install: true, install_dir: get_option('datadir') / 'mime' / 'packages')

install_data('schemas/grimoire.rng', 'schemas/rulebook.rng', install_dir: get_option('datadir') / 'heddle' / 'schemas')
install_man('man/heddle.1', 'man/heddle-cli.1')
install_data('completion/heddle', 'completion/heddle-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

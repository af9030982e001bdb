project('heddle', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.heddle.Heddle'
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
manual_dir = get_option('datadir') / 'heddle' / 'manual'

config = configuration_data()
config.set_quoted('HD_APP_ID', app_id)
config.set_quoted('HD_VERSION', meson.project_version())
config.set_quoted('HD_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('HD_SCHEMADIR', get_option('prefix') / schema_dir)
config.set_quoted('HD_MANUAL_DIR', get_option('prefix') / manual_dir)
config.set_quoted('HD_DOCS_DIR', meson.project_source_root() / 'docs')
config.set_quoted('HD_BUILD_DIR', meson.project_build_root())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-DGETTEXT_PACKAGE="heddle"',
  '-DG_LOG_DOMAIN="Heddle"',
  # The oldest stack that Heddle supports, which also keeps a newer one from warning of deprecations.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wshadow', '-Wformat=2', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wvla', '-Wwrite-strings',
    '-Wundef', '-Wpointer-arith', '-Wimplicit-fallthrough',
    # Callbacks have fixed parameters, and GLib's tables of entries are meant to be filled in part.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

config_dep = declare_dependency(include_directories: '.')
m_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('docs')
subdir('icons')
subdir('core')
subdir('ui')
subdir('app')
subdir('po')
subdir('tests')

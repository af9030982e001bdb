locale_setup_dep = declare_dependency(
  link_with: static_library('hd-locale-setup', 'locale-setup.c', dependencies: [config_dep, gio_dep]),
  include_directories: '.',
)

subdir('cli')

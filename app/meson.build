locale_setup_dep = declare_dependency(
  link_with: static_library('hd-locale-setup', 'locale-setup.c', dependencies: base_dep),
  include_directories: '.',
)

heddle = executable('heddle', 'main.c', icon_resources[0],
  dependencies: [window_dep, locale_setup_dep],
  install: true,
)

subdir('cli')

heddle_cli = executable('heddle-cli', cli_sources,
  dependencies: [render_dep, balance_dep, json_dep, locale_setup_dep, config_dep],
  install: true,
)

test_env = environment({
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

subdir('support')
subdir('display')
subdir('base')
subdir('engine')
subdir('systems')
subdir('text')
subdir('grimoire')
subdir('rulebook')
subdir('fuzz')
subdir('render')
subdir('weave')
subdir('sidebar')
subdir('library')
subdir('lists')
subdir('learn')
subdir('balance')
subdir('handout')
subdir('window')

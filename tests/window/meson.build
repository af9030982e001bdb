test('history', executable('test-history', 'test-history.c', dependencies: support_dep),
  suite: 'core', env: test_env)
test('document', executable('test-document', 'test-document.c', dependencies: [support_dep, window_dep]),
  suite: 'window', env: test_env)

foreach name : ['main-job', 'opening', 'lifecycle', 'looks', 'translations', 'catalogues', 'german', 'installed',
    'manual', 'narrow']
  test(name, window_test, args: files(name + '.py'), kwargs: window_test_options)
endforeach

foreach name : ['fits', 'page-image', 'switches', 'toolkit', 'walk']
  program = executable('test-' + name, 'test-' + name + '.c', 'walker.c', icon_resources[0],
    include_directories: '../sidebar', dependencies: [stage_dep, locale_setup_dep])
  test(name, with_display, args: program, kwargs: widget_test_options)
  if name == 'fits'
    test('fits-in-german', with_display, args: ['env', 'LANGUAGE=de', program], kwargs: widget_test_options)
  endif
endforeach

benchmark('start', window_test, args: files('bench-start.py'), env: test_env, timeout: 600)
benchmark('window', with_display,
  args: executable('bench-window', 'bench-window.c', 'timed-window.c', icon_resources[0],
    include_directories: '../render', dependencies: [samples_dep, window_dep]),
  env: test_env, timeout: 600)

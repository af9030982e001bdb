foreach name : ['listing', 'transfer']
  test(name, executable('test-' + name, 'test-' + name + '.c', '../grimoire/texts.c',
      include_directories: '../grimoire', dependencies: [support_dep, handout_dep]),
    env: test_env, suite: 'core', timeout: 180)
endforeach

test('library-opening', with_display,
  args: executable('test-opening', 'test-opening.c', icon_resources[0], include_directories: '../sidebar',
    dependencies: stage_dep),
  kwargs: widget_test_options)

test('library', window_test, args: files('library.py'), kwargs: window_test_options)

benchmark('scale', with_display,
  args: executable('bench-scale', 'bench-scale.c', '../window/timed-window.c', icon_resources[0],
    include_directories: '../window', dependencies: [support_dep, window_dep]),
  env: test_env, timeout: 600)

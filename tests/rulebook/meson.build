foreach name : ['extends', 'errors', 'changes']
  test('rulebook-' + name, executable('test-' + name, 'test-' + name + '.c', 'books.c', dependencies: [support_dep, edit_dep, balance_dep, handout_dep]),
    depends: heddle_cli, env: test_env, suite: 'core', timeout: 180)
endforeach
test('rulebook-editing', executable('test-editing', 'test-editing.c', 'books.c', dependencies: [support_dep, rulebook_edit_dep]),
  env: test_env, suite: 'core', timeout: 600)
test('rulebook-view', window_test, args: files('view.py'), kwargs: window_test_options)
test('mending', window_test, args: files('mending.py'), kwargs: window_test_options)

benchmark('revising', executable('bench-revising', 'bench-revising.c', dependencies: support_dep),
  env: test_env, timeout: 600)
benchmark('typing', with_display,
  args: executable('bench-typing', 'bench-typing.c', '../window/timed-window.c', icon_resources[0],
    include_directories: '../window', dependencies: [support_dep, window_dep]),
  env: test_env, timeout: 600)

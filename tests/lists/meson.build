test('lists', executable('test-lists', 'test-lists.c', dependencies: [support_dep, lists_dep]),
  env: test_env, suite: 'core')
test('list-commands', find_program('python3'), args: files('commands.py'), depends: heddle_cli, env: test_env,
  suite: 'core', timeout: 120)
test('list-window', window_test, args: files('window.py'), kwargs: window_test_options)

benchmark('lists', executable('bench-lists', 'bench-lists.c', dependencies: support_dep), depends: heddle_cli,
  env: test_env)

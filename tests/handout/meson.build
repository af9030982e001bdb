test('delivery', executable('test-delivery', 'test-delivery.c', dependencies: [support_dep, render_dep]),
  suite: 'handout', env: test_env, timeout: 180)

# The distribution's Python is the one that has PyYAML.
handout_python = find_program('/usr/bin/python3', 'python3')
foreach name : ['paper', 'decks', 'editions', 'online', 'export-files', 'phone']
  test(name, handout_python, args: ['-B', files(name + '.py')], depends: heddle_cli,
    suite: 'handout', env: test_env, timeout: 600)
endforeach
test('handout-view', window_test, args: files('view.py'), kwargs: window_test_options)
test('hidden-numbers', window_test, args: files('hidden-numbers.py'), kwargs: window_test_options)

benchmark('handout', executable('bench-handout', 'bench-handout.c', dependencies: [support_dep, render_dep]),
  env: test_env, timeout: 600)

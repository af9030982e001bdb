foreach name : ['answers', 'combinations', 'why', 'fixes', 'roll-command', 'lessons']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, learn_dep, json_dep]),
    depends: heddle_cli, env: test_env, suite: 'core', timeout: 300)
endforeach

executable('read-answers', 'read-answers.c', dependencies: [support_dep, learn_dep])

benchmark('fixes', executable('bench-fixes', 'bench-fixes.c', dependencies: [support_dep, learn_dep]),
  env: test_env, timeout: 600)

foreach name : ['bench', 'dialogs', 'lessons', 'party']
  test('learn-' + name, window_test, args: files(name + '.py'), kwargs: window_test_options)
endforeach

test('viewpoint', executable('test-viewpoint', 'test-viewpoint.c', dependencies: [support_dep, window_dep, json_dep]),
  depends: heddle_cli, env: test_env, suite: 'window', timeout: 300)

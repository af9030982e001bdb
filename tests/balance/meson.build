foreach name : ['sweep', 'survey', 'own-rulebook', 'sequence', 'search', 'worth']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, balance_dep, json_dep]),
    depends: heddle_cli, suite: 'core', env: test_env, timeout: 120)
endforeach

test('charts', executable('test-charts', 'test-charts.c', dependencies: [support_dep, chart_dep]),
  suite: 'render', env: test_env, timeout: 120)

test('balance', window_test, args: files('balance.py'), kwargs: window_test_options)
test('dice-bench', window_test, args: files('dice.py'), kwargs: window_test_options)

benchmark('balance', executable('bench-balance', 'bench-balance.c', dependencies: [support_dep, chart_dep]),
  env: test_env, timeout: 600)

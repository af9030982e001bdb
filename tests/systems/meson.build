test('rules', executable('test-rules', 'test-rules.c', dependencies: support_dep), env: test_env, suite: 'core')
test('systems',
  executable('test-systems', 'test-systems.c', dependencies: [support_dep, plait_dep]),
  env: test_env,
  suite: 'core',
  timeout: 120,
)

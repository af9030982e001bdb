test('systems',
  executable('test-systems', 'test-systems.c', dependencies: [support_dep, paint_dep]),
  env: test_env,
  suite: 'core',
  timeout: 120,
)

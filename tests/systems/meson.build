test('rules', executable('test-rules', 'test-rules.c', dependencies: support_dep), env: test_env, suite: 'core')
random_weave = static_library('random-weave', 'random-weave.c', dependencies: support_dep)
executable('read-aloud', 'read-aloud.c', link_with: random_weave, dependencies: support_dep)
test('sentence',
  executable('test-sentence', 'test-sentence.c', link_with: random_weave, dependencies: support_dep),
  env: test_env,
  suite: 'core',
  timeout: 120,
)
test('systems',
  executable('test-systems', 'test-systems.c', dependencies: [support_dep, plait_dep]),
  env: test_env,
  suite: 'core',
  timeout: 120,
)

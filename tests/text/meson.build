test('prose', executable('test-prose', 'test-prose.c', dependencies: text_dep), env: test_env, suite: 'core')

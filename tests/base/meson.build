foreach name : ['job']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep), env: test_env, suite: 'core')
endforeach

foreach name : ['job', 'names']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, library_dep]), env: test_env, suite: 'core')
endforeach

foreach name : ['reading', 'limits', 'keeping', 'edits', 'saving', 'fixtures', 'properties']
  test('grimoire-' + name, executable('test-' + name, 'test-' + name + '.c', 'texts.c', dependencies: support_dep),
    env: test_env, suite: 'core', timeout: 180)
endforeach
test('schemas', find_program('python3'), args: files('schemas.py'), depends: heddle_cli, env: test_env, suite: 'core')

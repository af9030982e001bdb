foreach name : ['dice', 'dice-properties', 'dice-mechanics', 'language', 'language-parts', 'refusals', 'cast', 'properties', 'cli', 'guide']
  test(name, executable('test-' + name, 'test-' + name + '.c', 'toy.c', dependencies: [support_dep, json_dep]),
    depends: heddle_cli, env: test_env, suite: 'core', timeout: 180)
endforeach

benchmark('engine', executable('bench-engine', 'bench-engine.c', dependencies: support_dep),
  depends: heddle_cli, env: test_env, timeout: 600)
benchmark('dice', executable('bench-dice', 'bench-dice.c', dependencies: support_dep), env: test_env, timeout: 600)

benchmark('handout', executable('bench-handout', 'bench-handout.c', dependencies: [support_dep, handout_dep]),
  env: test_env, timeout: 600)

samples_dep = declare_dependency(
  link_with: static_library('samples', 'figures.c', 'samples.c', dependencies: [support_dep, plait_dep, edit_dep]),
  dependencies: [support_dep, plait_dep, edit_dep],
)

executable('contact-sheet', 'contact-sheet.c', dependencies: samples_dep)
benchmark('paint', executable('bench-paint', 'bench-paint.c', dependencies: samples_dep), env: test_env, timeout: 600)

foreach name : ['outline', 'pen', 'plait', 'picture', 'text']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: samples_dep),
    depends: heddle_cli, env: test_env, suite: 'render', timeout: 180)
endforeach

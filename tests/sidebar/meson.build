test('bars', executable('test-bars', 'test-bars.c', dependencies: chart_dep), suite: 'render', env: test_env)

test('scene-edits', executable('test-scene-edits', 'test-scene-edits.c', dependencies: [support_dep, sidebar_dep]),
  suite: 'window', env: test_env)

stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', dependencies: window_dep),
  dependencies: [support_dep, window_dep])

foreach name : ['controls', 'views']
  test('sidebar-' + name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: stage_dep),
    kwargs: widget_test_options)
endforeach

foreach name : ['systems', 'editing']
  test('sidebar-' + name, window_test, args: files(name + '.py'), kwargs: window_test_options)
endforeach

benchmark('sidebar', with_display,
  args: executable('bench-sidebar', 'bench-sidebar.c', dependencies: stage_dep),
  env: test_env, timeout: 600)

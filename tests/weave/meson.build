test('easel', with_display, args: executable('test-easel', 'test-easel.c', dependencies: [support_dep, weave_view_dep]),
  kwargs: widget_test_options)

foreach name : ['pointer', 'keyboard']
  test(name, window_test, args: files(name + '.py'), kwargs: window_test_options)
endforeach

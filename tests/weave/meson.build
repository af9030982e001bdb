test('plait-view', with_display, args: executable('test-plait-view', 'test-plait-view.c', dependencies: [samples_dep, weave_view_dep],
    include_directories: '../render'),
  kwargs: widget_test_options)

foreach name : ['pointer', 'keyboard', 'touch', 'words']
  test(name, window_test, args: files(name + '.py'), kwargs: window_test_options)
endforeach
test('drawing', window_test, args: files('pen.py'), kwargs: window_test_options)

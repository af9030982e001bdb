weave_view_sources = files(
  'canvas-drag.c',
  'canvas-input.c',
  'canvas-layout.c',
  'canvas-pointing.c',
  'canvas-touch.c',
  'canvas.c',
  'caption-button.c',
  'knot-popover.c',
  'palette.c',
  'pen-input.c',
  'pen-sheet.c',
  'pen.c',
  'picture-dialog.c',
  'plait-view.c',
  'sentence-label.c',
  'swatch.c',
  'thread-popover.c',
  'weave-view.c',
  'weave-words.c',
)
weave_view_deps = [shared_dep, handout_dep]
weave_view_resources = gnome.compile_resources('weave-resources', 'weave.gresource.xml', c_name: 'hd_weave_view')

weave_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-weave', weave_view_sources, weave_view_resources[0],
    dependencies: declare_dependency(dependencies: weave_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: weave_view_deps,
)

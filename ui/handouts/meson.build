handouts_view_sources = files(
  'export-bar.c',
  'handout-form.c',
  'handouts-view.c',
  'page-image.c',
  'page-preview.c',
  'printing.c',
  'set-bar.c',
  'weave-checklist.c',
)
handouts_view_deps = [controls_dep, handout_dep]
handouts_view_resources = gnome.compile_resources('handouts-resources', 'handouts.gresource.xml', c_name: 'hd_handouts_view')

handouts_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-handouts', handouts_view_sources, handouts_view_resources[0],
    dependencies: declare_dependency(dependencies: handouts_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: handouts_view_deps,
)

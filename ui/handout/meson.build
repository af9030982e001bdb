handout_view_sources = files(
  'export-bar.c',
  'handout-form.c',
  'handout-view.c',
  'page-image.c',
  'page-preview.c',
  'printing.c',
  'set-bar.c',
  'weave-checklist.c',
)
handout_view_deps = [shared_dep, render_dep]
handout_view_resources = gnome.compile_resources('handout-view-resources', 'handout.gresource.xml', c_name: 'hd_handout_view')

handout_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-handout', handout_view_sources, handout_view_resources[0],
    dependencies: declare_dependency(dependencies: handout_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: handout_view_deps,
)

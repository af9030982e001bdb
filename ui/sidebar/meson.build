sidebar_sources = files(
  'ally-list.c',
  'caster-editor.c',
  'caster-roster.c',
  'detail-list.c',
  'details.c',
  'editor.c',
  'endurance-line.c',
  'figure-strip.c',
  'gauges.c',
  'item-list.c',
  'readout.c',
  'requirements.c',
  'roster.c',
  'scene-choice.c',
  'scene-editor.c',
  'scene-form.c',
  'scene-roster.c',
  'sidebar.c',
  'weave-chooser.c',
  'weave-form.c',
)
sidebar_deps = [shared_dep, library_dep, chart_dep]
sidebar_resources = gnome.compile_resources('sidebar-resources', 'sidebar.gresource.xml', c_name: 'hd_sidebar')

sidebar_dep = declare_dependency(
  link_whole: static_library('hd-ui-sidebar', sidebar_sources, sidebar_resources[0],
    dependencies: declare_dependency(dependencies: sidebar_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: sidebar_deps,
)

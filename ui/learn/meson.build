learn_view_sources = files(
  'combination-pane.c',
  'combinations-page.c',
  'course.c',
  'dice-tray.c',
  'fix-view.c',
  'learn-actions.c',
  'learn-view.c',
  'lesson-bar.c',
  'lessons-page.c',
  'log-button.c',
  'mixed-thread.c',
  'mixing-bench.c',
  'party-member.c',
  'party-strip.c',
  'pieces.c',
  'roll-view.c',
  'reference-page.c',
  'story.c',
  'welcome.c',
  'why-popover.c',
  'why-view.c',
)
learn_view_deps = [shared_dep, weave_view_dep, learn_dep]
learn_view_resources = gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'hd_learn_view')

learn_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-learn', learn_view_sources, learn_view_resources[0],
    dependencies: declare_dependency(dependencies: learn_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: learn_view_deps,
)

window_sources = files(
  'about.c',
  'application.c',
  'draft.c',
  'file-watch.c',
  'header.c',
  'loading.c',
  'manual-page.c',
  'manual.c',
  'mend-dialog.c',
  'new-grimoire.c',
  'notice.c',
  'opening.c',
  'pane.c',
  'recent.c',
  'revision-dialog.c',
  'rulebook-watch.c',
  'save-controller.c',
  'shortcuts.c',
  'window.c',
)
window_deps = [config_dep, weave_view_dep, sidebar_dep, library_view_dep, learn_view_dep, balance_view_dep,
  handout_view_dep, rulebook_view_dep]
window_resources = gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'hd_window')

window_dep = declare_dependency(
  link_whole: static_library('hd-ui-window', window_sources, window_resources[0],
    dependencies: declare_dependency(dependencies: window_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: window_deps,
)

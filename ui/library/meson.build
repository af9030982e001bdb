library_view_sources = files(
  'editing-dialogs.c',
  'filter-panel.c',
  'library-actions.c',
  'library.c',
  'list-dialog.c',
  'question.c',
  'text-exports.c',
  'transfer-dialogs.c',
  'weave-card.c',
  'weave-list.c',
  'weave-row.c',
)
library_view_deps = [shared_dep, handout_dep]
library_view_resources = gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'hd_library')

library_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-library', library_view_sources, library_view_resources[0],
    dependencies: declare_dependency(dependencies: library_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: library_view_deps,
)

library_sources = files(
  'editing-dialogs.c',
  'filter-panel.c',
  'library-actions.c',
  'library.c',
  'question.c',
  'transfer-dialogs.c',
  'weave-card.c',
  'weave-list.c',
  'weave-row.c',
)
library_deps = [controls_dep, catalogue_dep]
library_resources = gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'hd_library')

library_dep = declare_dependency(
  link_whole: static_library('hd-ui-library', library_sources, library_resources[0],
    dependencies: declare_dependency(dependencies: library_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: library_deps,
)

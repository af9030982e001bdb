rulebook_view_sources = files(
  'code-box.c',
  'completer.c',
  'dice-menu.c',
  'editing.c',
  'new-system-dialog.c',
  'outline-dialog.c',
  'part-dialogs.c',
  'part-list.c',
  'part-page.c',
  'rulebook-view.c',
  'setting-row.c',
)
source_view_dep = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
rulebook_view_deps = [weave_view_dep, sidebar_dep, rulebook_edit_dep, balance_dep, source_view_dep]
rulebook_view_resources = gnome.compile_resources('rulebook-resources', 'rulebook.gresource.xml',
  c_name: 'hd_rulebook_view')

rulebook_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-rulebook', rulebook_view_sources, rulebook_view_resources[0],
    dependencies: declare_dependency(dependencies: rulebook_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: rulebook_view_deps,
)

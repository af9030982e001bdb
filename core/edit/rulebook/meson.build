rulebook_edit_sources = files(
  'completion.c',
  'dice-recipes.c',
  'example-keeping.c',
  'mentions.c',
  'new-system.c',
  'part-edits.c',
  'part-forms.c',
  'part-kinds.c',
  'part-tree.c',
  'rulebook-edits.c',
  'rulebook-source.c',
  'setting-result.c',
  'source-text.c',
  'xml-spans.c',
)

rulebook_edit_dep = declare_dependency(
  link_with: static_library('hd-edit-rulebook', rulebook_edit_sources, dependencies: edit_dep),
  include_directories: '.',
  dependencies: edit_dep,
)

edit_sources = files(
  'beginnings.c',
  'caster-edits.c',
  'change.c',
  'detail-edits.c',
  'freehand.c',
  'house-edits.c',
  'mending.c',
  'outline-edits.c',
  'pen-change.c',
  'play-edits.c',
  'scene-edits.c',
  'sequence-edits.c',
  'weave-edits.c',
)
edit_deps = [cast_dep]

edit_dep = declare_dependency(
  link_with: static_library('hd-edit', edit_sources, dependencies: edit_deps),
  include_directories: '.',
  dependencies: edit_deps,
)

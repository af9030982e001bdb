grimoire_sources = files(
  'edits.c',
  'grimoire.c',
  'history.c',
  'kept.c',
  'outgoing.c',
  'own-files.c',
  'reader-records.c',
  'reader.c',
  'record-list.c',
  'records-equal.c',
  'records.c',
  'saving.c',
  'setup-carry.c',
  'setup-machine.c',
  'setup-paths.c',
  'setup-scene.c',
  'setup.c',
  'source-element.c',
  'source.c',
  'tidy.c',
  'user-text.c',
  'vocabulary.c',
  'writer.c',
)
grimoire_deps = [rulebook_dep, text_dep]

grimoire_dep = declare_dependency(
  link_with: static_library('hd-grimoire', grimoire_sources, dependencies: grimoire_deps),
  include_directories: '.',
  dependencies: grimoire_deps,
)

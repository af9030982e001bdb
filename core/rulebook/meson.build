rulebook_sources = files(
  'absent-options.c',
  'extension.c',
  'faults.c',
  'lineage.c',
  'load-cast.c',
  'load-choices.c',
  'load-fields.c',
  'load-figures.c',
  'load-lore.c',
  'load-panels.c',
  'load-sentence.c',
  'load-renames.c',
  'loader.c',
  'parts.c',
  'outline-bends.c',
  'outline.c',
  'rulebook.c',
  'shapes.c',
  'shelf.c',
  'terms.c',
  'textures.c',
)
rulebook_deps = [formula_dep]

rulebook_dep = declare_dependency(
  link_with: static_library('hd-rulebook', rulebook_sources, systems_resources, dependencies: rulebook_deps),
  include_directories: '.',
  dependencies: rulebook_deps,
)

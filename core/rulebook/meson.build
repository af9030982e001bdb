rulebook_sources = files(
  'xml.c',
)
rulebook_deps = [formula_dep, xml_dep]

rulebook_dep = declare_dependency(
  link_with: static_library('hd-rulebook', rulebook_sources, dependencies: rulebook_deps),
  include_directories: '.',
  dependencies: rulebook_deps,
)

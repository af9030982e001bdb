base_sources = files(
  'errors.c',
  'files.c',
  'folder-writer.c',
  'format.c',
  'job.c',
  'markdown-escape.c',
  'xml.c',
)
base_deps = [gio_dep, xml_dep, m_dep]

base_dep = declare_dependency(
  link_with: static_library('hd-base', base_sources, dependencies: base_deps),
  include_directories: '.',
  dependencies: base_deps,
)

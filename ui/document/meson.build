document_sources = files(
)
document_deps = [paint_dep, gtk_dep, adwaita_dep]
document_resources = gnome.compile_resources('document-resources', 'document.gresource.xml', c_name: 'hd_document')

document_dep = declare_dependency(
  link_whole: static_library('hd-ui-document', document_sources, document_resources[0], dependencies: document_deps),
  include_directories: '.',
  dependencies: document_deps,
)

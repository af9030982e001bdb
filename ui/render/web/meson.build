web_sources = files(
  'html.c',
  'notes.c',
  'web-page.c',
  'web-weaves.c',
)
web_deps = [page_dep]
web_resources = gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'hd_web')

web_dep = declare_dependency(
  link_with: static_library('hd-web', web_sources, web_resources, dependencies: web_deps),
  include_directories: '.',
  dependencies: web_deps,
)

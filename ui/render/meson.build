subdir('plait')
subdir('chart')
subdir('page')
subdir('web')

render_sources = files(
  'delivery.c',
)
render_deps = [web_dep]

render_dep = declare_dependency(
  link_with: static_library('hd-render', render_sources, dependencies: render_deps),
  include_directories: '.',
  dependencies: render_deps,
)

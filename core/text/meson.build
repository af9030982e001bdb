text_sources = files(
  'markdown-edits.c',
  'prose-html.c',
  'prose-markdown.c',
  'prose.c',
)
text_deps = [base_dep, dependency('libcmark-gfm', include_type: 'system'), cc.find_library('cmark-gfm-extensions')]

text_dep = declare_dependency(
  link_with: static_library('hd-text', text_sources, dependencies: text_deps),
  include_directories: '.',
  dependencies: text_deps,
)

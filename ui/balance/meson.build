balance_view_sources = files(
  'axis-box.c',
  'balance-view.c',
  'casters-page.c',
  'chart-export.c',
  'chart-view.c',
  'compare-page.c',
  'dice-page.c',
  'dice-row.c',
  'endurance-page.c',
  'exploit-page.c',
  'impact-list.c',
  'limit-row.c',
  'measure-editor.c',
  'measure-picker.c',
  'own-dialog.c',
  'pin.c',
  'progression-page.c',
  'rule-table.c',
  'rules-page.c',
  'sequence-page.c',
  'step-card.c',
  'survey-table.c',
  'sweep-page.c',
  'weave-source.c',
  'worker.c',
  'worth-page.c',
)
balance_view_deps = [shared_dep, chart_dep]
balance_view_resources = gnome.compile_resources('balance-resources', 'balance.gresource.xml', c_name: 'hd_balance_view')

balance_view_dep = declare_dependency(
  link_whole: static_library('hd-ui-balance', balance_view_sources, balance_view_resources[0],
    dependencies: declare_dependency(dependencies: balance_view_deps).partial_dependency(kwargs: to_compile),
  ),
  include_directories: '.',
  dependencies: balance_view_deps,
)

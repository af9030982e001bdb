dice_sources = files(
  'dice.c',
  'throw.c',
)
dice_deps = [base_dep]

dice_dep = declare_dependency(
  link_with: static_library('hd-dice', dice_sources, dependencies: dice_deps),
  include_directories: '.',
  dependencies: dice_deps,
)

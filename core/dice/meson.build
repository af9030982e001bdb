dice_sources = files(
  'dice-cache.c',
  'dice-odds.c',
  'dice-ranks.c',
  'dice-words.c',
  'dice.c',
  'notation.c',
  'spread.c',
  'states.c',
  'tally.c',
  'throw.c',
)
dice_deps = [base_dep]

dice_dep = declare_dependency(
  link_with: static_library('hd-dice', dice_sources, dependencies: dice_deps, c_args: '-Werror=switch'),
  include_directories: '.',
  dependencies: dice_deps,
)

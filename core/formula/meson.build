formula_sources = files(
  'check-calls.c',
  'check-dice.c',
  'check-names.c',
  'check.c',
  'cursor.c',
  'eval-dice.c',
  'eval.c',
  'exact.c',
  'field.c',
  'machine.c',
  'parse.c',
  'phrase.c',
  'program.c',
  'reads.c',
  'stages.c',
  'targets.c',
  'typed.c',
  'words-claims.c',
  'words-dice.c',
  'words-figures.c',
  'words-functions.c',
  'words-terms.c',
  'words.c',
)
formula_deps = [dice_dep]

formula_dep = declare_dependency(
  link_with: static_library('hd-formula', formula_sources, dependencies: formula_deps, c_args: '-Werror=switch'),
  include_directories: '.',
  dependencies: formula_deps,
)

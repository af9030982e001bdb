cli_sources = files(
  'check.c',
  'columns.c',
  'export.c',
  'input.c',
  'json.c',
  'main.c',
  'odds-json.c',
  'odds-text.c',
  'odds.c',
  'roll.c',
  'sweep.c',
  'systems.c',
)

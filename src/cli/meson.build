cli_sources = files(
  'convert.c',
  'examples.c',
  'input.c',
  'main.c',
  'options.c',
  'play.c',
  'report.c',
  'solve.c',
  'trace.c',
) + [example_table]

cli_dependencies = [solve, format]

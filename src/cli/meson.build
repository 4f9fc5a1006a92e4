cli_sources = files(
  'convert.c',
  'examples.c',
  'input.c',
  'loop.c',
  'main.c',
  'options.c',
  'play.c',
  'print.c',
  'report.c',
  'solve.c',
  'trace.c',
) + [example_table]

cli_dependencies = [app, format, term]

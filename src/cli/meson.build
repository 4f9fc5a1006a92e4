cli_sources = files(
  'convert.c',
  'edit.c',
  'examples.c',
  'generate.c',
  'input.c',
  'loop.c',
  'main.c',
  'options.c',
  'output.c',
  'play.c',
  'print.c',
  'report.c',
  'sitting.c',
  'solve.c',
  'trace.c',
) + [example_table]

cli_dependencies = [app, term]

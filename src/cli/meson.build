cli_sources = files(
  'convert.c',
  'edit.c',
  'examples.c',
  'export.c',
  'exporter.c',
  'generate.c',
  'input.c',
  'loop.c',
  'main.c',
  'options.c',
  'output.c',
  'play.c',
  'print.c',
  'progress.c',
  'report.c',
  'sitting.c',
  'solve.c',
  'trace.c',
  'whole_files.c',
  'worksheet.c',
) + [example_table]

cli_dependencies = [app, term, dependency('dl')]

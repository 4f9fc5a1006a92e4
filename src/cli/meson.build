cli_sources = files(
  'convert.c',
  'edit.c',
  'examples.c',
  'generate.c',
  'input.c',
  'lesson.c',
  'loop.c',
  'main.c',
  'options.c',
  'output.c',
  'play.c',
  'print.c',
  'quiz.c',
  'report.c',
  'sitting.c',
  'solve.c',
  'trace.c',
) + bundle_tables

cli_dependencies = [app, term]

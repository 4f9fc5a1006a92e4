cli_sources = files(
  'check.c',
  'check_json.c',
  'check_report.c',
  'choosing.c',
  'command.c',
  'complete.c',
  'convert.c',
  'edit.c',
  'examples.c',
  'export.c',
  'exporter.c',
  'generate.c',
  'input.c',
  'lesson.c',
  'loop.c',
  'main.c',
  'option_table.c',
  'options.c',
  'output.c',
  'play.c',
  'print.c',
  'progress.c',
  'prose.c',
  'quiz.c',
  'report.c',
  'robot.c',
  'robot_report.c',
  'sitting.c',
  'solve.c',
  'trace.c',
  'whole_files.c',
  'worksheet.c',
) + bundle_tables

jansson = dependency('jansson', version: '>=2.11', required: get_option('json'))
if jansson.found()
  jansson = declare_dependency(compile_args: '-DHAVE_JANSSON', dependencies: jansson)
endif
cli_dependencies = [app, student, term, jansson, dependency('dl')]

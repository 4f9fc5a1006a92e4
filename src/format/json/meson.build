jansson = dependency('jansson', version: '>=2.11', required: get_option('json'))
if jansson.found()
  jansson = declare_dependency(compile_args: '-DHAVE_JANSSON', dependencies: jansson)
  format_sources += files('cell.c', 'document.c', 'objects.c', 'search.c')
  format_libraries += jansson
else
  format_sources += files('absent.c')
endif

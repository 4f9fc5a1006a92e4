jansson = dependency('jansson', version: '>=2.11', required: get_option('json'))
json_absent = files('absent.c')
if jansson.found()
  jansson = declare_dependency(compile_args: '-DHAVE_JANSSON', dependencies: jansson)
  format_adapters += files('cell.c', 'document.c', 'objects.c', 'search.c')
  format_libraries += jansson
else
  format_adapters += json_absent
endif

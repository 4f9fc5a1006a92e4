# Both sides of a page: the command line writes these records, and the browser reads them.
record_sources = files(
  'bookmark.c',
  'contents.c',
  'kept_answer.c',
  'maze_code.c',
  'query.c',
  'query_solving.c',
)

subdir('browser')

page_file_arguments = []
page_template = []
if has_web
  # By a whole path, ninja would not know the template as the file that it has just made.
  page_file_arguments = ['-DHAVE_WEB', '--embed-dir=src/web']
  page_template = custom_target(
    input: [page_assets, player_module],
    output: 'template.html',
    command: [assemble_page, '@INPUT@'],
    capture: true,
  )
endif

web = declare_dependency(
  link_with: static_library(
    'web',
    record_sources,
    'page_file.c',
    page_template,
    c_args: strict + page_file_arguments,
    include_directories: includes,
    dependencies: [app, student],
  ),
  include_directories: includes,
  dependencies: [app, student],
)

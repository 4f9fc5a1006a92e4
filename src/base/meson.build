# All but those that need a disk or threads, which a web page lacks.
base_sources = files(
  'array.c',
  'error.c',
  'keywords.c',
  'memory.c',
  'parse.c',
  'path.c',
  'sort.c',
  'span.c',
  'text.c',
)

base = declare_dependency(
  link_with: static_library(
    'base',
    base_sources,
    'atomic_file.c',
    'parallel.c',
    'pipeline.c',
    c_args: strict,
    include_directories: includes,
    dependencies: [threads, utf8proc],
  ),
  include_directories: includes,
  dependencies: [threads, utf8proc],
)

solve = declare_dependency(
  link_with: static_library(
    'solve',
    'algorithm.c',
    'ring.c',
    'solver.c',
    'walker.c',
    'wave.c',
    c_args: strict,
    include_directories: includes,
    dependencies: maze,
  ),
  include_directories: includes,
  dependencies: maze,
)

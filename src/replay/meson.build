replay = declare_dependency(
  link_with: static_library(
    'replay',
    'carving.c',
    'island.c',
    'moment.c',
    'playback.c',
    'recording.c',
    'run.c',
    'stride.c',
    'timeline.c',
    c_args: strict,
    include_directories: includes,
    dependencies: solve,
  ),
  include_directories: includes,
  dependencies: solve,
)

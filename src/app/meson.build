app = declare_dependency(
  link_with: static_library(
    'app',
    'action.c',
    'camera.c',
    'frame.c',
    'library.c',
    'menu.c',
    'mouse.c',
    'player.c',
    'press.c',
    'transport.c',
    c_args: strict,
    include_directories: includes,
    dependencies: view,
  ),
  include_directories: includes,
  dependencies: view,
)

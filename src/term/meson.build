term = declare_dependency(
  link_with: static_library(
    'term',
    'display.c',
    'graphics.c',
    'keyboard.c',
    'link.c',
    'pictures.c',
    'protocol.c',
    'signals.c',
    'survey.c',
    'terminal.c',
    c_args: strict,
    include_directories: includes,
    dependencies: [view, maths, curses, termkey],
  ),
  include_directories: includes,
  dependencies: [view, maths, curses, termkey],
)

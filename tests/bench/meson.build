textbook = executable('textbook', 'textbook.c', build_by_default: false)

foreach name, arguments : {'solve': [textbook.full_path()], 'player': [], 'pictures': [], 'export': []}
  benchmark(
    name,
    executable(name, name + '.c', dependencies: support, build_by_default: false),
    args: arguments,
    env: test_environment,
    depends: [mazewave, textbook, test_helpers],
    timeout: 900,
    verbose: true,
  )
endforeach

benchmark(
  'generate',
  executable('generate', 'generate.c', dependencies: [support, generate], build_by_default: false),
  timeout: 900,
  verbose: true,
)

tcod = dependency('libtcod', required: false, include_type: 'system')
benchmark(
  'search',
  executable(
    'search',
    'search.c',
    c_args: tcod.found() ? ['-DHAVE_LIBTCOD'] : [],
    dependencies: [support, solve, tcod],
    build_by_default: false,
  ),
  args: textbook.full_path(),
  env: test_environment,
  depends: [mazewave, textbook],
  timeout: 900,
  verbose: true,
)

benchmark(
  'commands',
  executable('commands', 'commands.c', dependencies: [support, generate], build_by_default: false),
  env: test_environment,
  depends: [mazewave, test_helpers],
  timeout: 1800,
  verbose: true,
)

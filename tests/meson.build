cmocka = dependency('cmocka', required: get_option('tests'), disabler: true)
vterm = dependency('vterm', required: get_option('tests'), disabler: true, include_type: 'system')

test_includes = include_directories('.')
test_environment = {
  'MAZEWAVE': mazewave.full_path(),
  'SOURCE': meson.project_source_root(),
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/known-leaks',
}

support = declare_dependency(
  link_with: static_library(
    'support',
    'support/inputs.c',
    'support/mazes.c',
    'support/player.c',
    'support/program.c',
    'support/pty.c',
    dependencies: [cmocka, vterm, maze],
    build_by_default: false,
  ),
  include_directories: test_includes,
  dependencies: [cmocka, vterm, maze],
)

# Each folder adds its test programs here, as 'folder/name': dependencies.
test_programs = {}
test_helpers = []
subdir('base')
subdir('solve')
subdir('generate')
subdir('format')
subdir('library')
subdir('replay')
subdir('view')
subdir('app')
subdir('term')
subdir('standalone')
subdir('cli')
subdir('export')
subdir('student')
subdir('web')
subdir('golden')

foreach path, dependencies : test_programs
  test(
    path,
    executable(
      path.underscorify(),
      path + '.c',
      dependencies: [support, dependencies],
      build_by_default: false,
    ),
    env: test_environment,
    depends: [mazewave, test_helpers],
    timeout: 600,
  )
endforeach

test('includes', find_program('includes'), args: meson.project_source_root() / 'src', timeout: 120)
test('setup', find_program('setup'), args: meson.project_source_root(), timeout: 120)
test(
  'headers',
  find_program('headers'),
  args: [meson.project_source_root() / 'src', cc.cmd_array(), standard, feature_macros],
)

subdir('bench')

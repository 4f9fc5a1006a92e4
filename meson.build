project(
  'mazewave',
  'c',
  version: '0.1.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# _XOPEN_SOURCE agrees with ncursesw.pc. The last two expose SIGWINCH and TIOCGWINSZ.
feature_macros = [
  '-D_POSIX_C_SOURCE=200809L',
  '-D_XOPEN_SOURCE=600',
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
]
add_project_arguments(feature_macros, language: 'c')

# For the source alone: tests are built with the ordinary warnings.
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wsign-conversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wformat=2',
  '-Wundef',
  '-Wvla',
  # Newer clang adds these to -Wconversion for the sake of C++. In C an enumerator is an int.
  '-Wno-enum-enum-conversion',
  '-Wno-enum-float-conversion',
)

subdir('assets')
subdir('src')

mazewave = executable(
  'mazewave',
  cli_sources,
  c_args: strict + ['-DMAZEWAVE_VERSION="@0@"'.format(meson.project_version())],
  dependencies: cli_dependencies,
  kwargs: finds_export_module,
  install: true,
)

subdir('man')
subdir('tests')

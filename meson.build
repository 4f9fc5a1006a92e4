project(
  'mazewave',
  'c',
  version: '0.1.0',
  meson_version: '>=1.0.0',
  default_options: ['buildtype=debugoptimized', 'warning_level=3', 'pkgconfig.relocatable=true'],
)

cc = meson.get_compiler('c')
least_compiler = {'gcc': '>=16', 'clang': '>=22'}.get(cc.get_id(), '>=0')
assert(cc.version().version_compare(least_compiler), 'mazewave needs GCC 16 or Clang 22, or later')

# Meson's own c_std option knows this name only from version 1.4.
standard = '-std=c23'
add_project_arguments(standard, language: 'c')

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

version_argument = ['-DMAZEWAVE_VERSION="@0@"'.format(meson.project_version())]

subdir('assets')
subdir('src')

mazewave = executable(
  'mazewave',
  cli_sources,
  c_args: strict + version_argument,
  dependencies: [cli_dependencies, standalone],
  kwargs: finds_export_module,
  install: true,
)

subdir('man')
subdir('tests')

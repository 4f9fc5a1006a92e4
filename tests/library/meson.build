public_library = declare_dependency(link_with: libmazewave)
test_programs += {
  'library/building': [public_library],
  'library/reading': [public_library],
  'library/solving': [public_library],
}

test(
  'library/exports',
  find_program('exports'),
  args: [
    files('../../src/library/mazewave.h'),
    libmazewave_static,
    libmazewave,
    files('../../man/mazewave.3.scd'),
  ],
)

sanitizers = get_option('b_sanitize')
test(
  'library/installed',
  find_program('installed'),
  args: [cc.cmd_array(), sanitizers == 'none' ? [] : ['-fsanitize=' + sanitizers]],
  env: test_environment + {
    'BUILD': meson.project_build_root(),
    'PREFIX': get_option('prefix'),
    'BINDIR': get_option('bindir'),
    'LIBDIR': get_option('libdir'),
  },
  depends: [mazewave, libmazewave, libmazewave_static, pages],
  timeout: 600,
)

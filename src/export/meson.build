cairo = dependency('cairo', version: '>=1.16', required: get_option('export'), include_type: 'system')
cgif = dependency('cgif', required: get_option('gif'), include_type: 'system')

finds_export_module = {}
if not cairo.found()
  subdir_done()
endif

module_folder = get_option('prefix') / get_option('libdir') / 'mazewave'
export_module = shared_module(
  'mazewave-export',
  'board.c',
  'booklet.c',
  'easel.c',
  'exporter.c',
  'legend.c',
  'mosaic.c',
  'slide.c',
  'trail.c',
  cgif.found() ? ['film.c'] : [],
  name_prefix: '',
  name_suffix: 'so',
  c_args: strict + (cgif.found() ? ['-DHAVE_CGIF'] : []),
  dependencies: [view, cairo, cgif, maths],
  install: true,
  install_dir: module_folder,
)

origin = host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN'
finds_export_module = {
  'link_depends': export_module,
  'build_rpath': origin / 'src/export',
  'install_rpath': module_folder,
  # The sanitizers wrap dlopen, which then heeds only the older kind of run path.
  'link_args': get_option('b_sanitize') == 'none' ? [] : cc.get_supported_link_arguments(
    '-Wl,--disable-new-dtags',
  ),
}

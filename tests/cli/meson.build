every_feature = declare_dependency(
  compile_args: cairo.found() and cgif.found() and libpng.found() and has_web ? '-DHAS_EVERY_FEATURE' : [],
)
test_programs += {
  'cli/commands': [],
  'cli/algorithms': [],
  'cli/scenarios': [],
  'cli/cores': [],
  'cli/settings': [],
  'cli/text_files': [],
  'cli/text': [every_feature],
  'cli/manual': [every_feature],
}

wraps = ['-Wl,--wrap=setlocale', '-Wl,--wrap=timeline_create']
if cc.has_multi_link_arguments(wraps)
  restricted = executable(
    'mazewave-restricted',
    'restrictions.c',
    objects: mazewave.extract_all_objects(recursive: true),
    dependencies: cli_dependencies,
    link_args: wraps + finds_export_module.get('link_args', []),
    build_rpath: meson.project_build_root() / 'src/export',
    build_by_default: false,
  )
  test_environment += {'MAZEWAVE_RESTRICTED': restricted.full_path()}
  test_helpers += restricted
  test_programs += {'cli/restricted': [every_feature]}
endif

if get_option('fuzz')
  executable('fuzz_texts', 'fuzz.c', dependencies: [app, student], link_args: '-fsanitize=fuzzer')
endif

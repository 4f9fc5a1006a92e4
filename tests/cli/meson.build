every_feature = declare_dependency(
  compile_args: cairo.found() and cgif.found() and libpng.found() ? '-DHAS_EVERY_FEATURE' : [],
)
test_programs += {
  'cli/commands': [],
  'cli/algorithms': [],
  'cli/text': [every_feature],
  'cli/manual': [every_feature],
}

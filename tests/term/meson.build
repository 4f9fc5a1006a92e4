test_programs += {
  'term/jobs': [],
  'term/terminals': [],
}

if has_graphics
  emulator = declare_dependency(sources: files('emulator.c'), dependencies: libpng)
  test_programs += {'term/pictures': [emulator]}
endif

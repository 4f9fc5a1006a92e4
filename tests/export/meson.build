if cairo.found() and cgif.found()
  test_programs += {
    'export/pictures': [dependency('libpng', include_type: 'system')],
    'export/worksheets': [],
  }
endif

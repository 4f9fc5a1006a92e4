test_programs += {
  'cli/commands': [],
  'cli/algorithms': [],
}

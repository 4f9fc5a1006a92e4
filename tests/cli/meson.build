test_programs += {
  'cli/commands': [],
}

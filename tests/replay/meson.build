test_programs += {
  'replay/timeline': [replay],
}

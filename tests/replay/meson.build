test_programs += {
  'replay/any_events': [replay],
  'replay/frontier': [replay],
  'replay/timeline': [replay],
}

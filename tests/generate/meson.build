test_programs += {
  'generate/properties': [generate],
}

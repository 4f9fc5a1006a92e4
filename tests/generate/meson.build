test_programs += {
  'generate/properties': [generate],
  'generate/kinds': [generate],
}

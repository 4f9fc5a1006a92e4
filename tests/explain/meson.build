test_programs += {
  'explain/explanations': [view],
  'explain/no_reasons': [view],
}

test_programs += {
  'view/board/cells': [view],
  'view/explain/explanations': [view],
  'view/explain/no_reasons': [view],
  'view/shapes/backend': [view],
  'view/widgets/layout': [view],
}

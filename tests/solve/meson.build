# Linked with the solver module alone, which shows that it needs nothing but libc.
test_programs += {
  'solve/rules': [solve],
  'solve/properties': [solve],
}

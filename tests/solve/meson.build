# Linked with the solver module alone, which shows that it needs nothing but libc and libm.
test_programs += {
  'solve/rules': [solve],
  'solve/properties': [solve],
  'solve/searches': [solve],
  'solve/jumps': [solve],
  'solve/marking': [solve],
  'solve/floodfill': [solve],
  'solve/table': [solve],
  'solve/detours': [solve],
}

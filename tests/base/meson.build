test_programs += {'base/parallel': [base], 'base/pipeline': [base]}

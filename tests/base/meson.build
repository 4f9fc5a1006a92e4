test_programs += {'base/parallel': [base]}

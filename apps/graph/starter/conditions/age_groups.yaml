# Model-written, not clinician-reviewed.
# A kind of "Age group" holds for every patient whose age is within its limits.
disease:
  Age group:
  Age under 2: {max_age: 1, is_a: [Age group]}
  Age under 8: {max_age: 7, is_a: [Age group]}
  Age under 12: {max_age: 11, is_a: [Age group]}
  Age under 16: {max_age: 15, is_a: [Age group]}
  Age under 18: {max_age: 17, is_a: [Age group]}

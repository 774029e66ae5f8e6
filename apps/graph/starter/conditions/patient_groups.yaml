# Model-written, not clinician-reviewed.
# A kind of "Age group" holds for every patient whose age is within its limits.
disease:
  Age group:
  Age under 2: {max_age: 1, is_a: [Age group]}
  Age under 8: {max_age: 7, is_a: [Age group]}
  Age under 12: {max_age: 11, is_a: [Age group]}
  Age under 16: {max_age: 15, is_a: [Age group]}
  Age under 18: {max_age: 17, is_a: [Age group]}
  Age 2 to 11: {min_age: 2, max_age: 11, is_a: [Age group]}
  Age 12 to 17: {min_age: 12, max_age: 17, is_a: [Age group]}
  Age 18 to 39: {min_age: 18, max_age: 39, is_a: [Age group]}
  Age 40 to 59: {min_age: 40, max_age: 59, is_a: [Age group]}
  Age 60 and over: {min_age: 60, is_a: [Age group]}
  Female sex: {sex: female}
  Male sex: {sex: male}

# Model-written, not clinician-reviewed.
# How long the complaint has lasted when the patient is seen.
symptom:
  Course of hours:
  Course of days:
  Course of weeks:
  Course of months or years:

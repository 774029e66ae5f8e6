"""The page on which a clinician corrects, decides and signs."""

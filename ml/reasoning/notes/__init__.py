"""Read what a clinician typed or pasted. English only."""

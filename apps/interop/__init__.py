"""What other systems take from ClinKG, in their own standards."""

"""What clinicians made of the findings: as training labels, and as a watch on the classifier."""

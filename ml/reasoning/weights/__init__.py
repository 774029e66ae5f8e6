"""What each thing that is known of a patient says for or against each condition, in log odds."""

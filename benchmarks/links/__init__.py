"""Link prediction. docs/link-prediction-results.md has the commands, and what they printed."""

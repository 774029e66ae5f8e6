"""A case's report, to print or as a PDF."""

"""Labelled films: the NIH's, or a site's own."""

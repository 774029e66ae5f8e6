"""What AHTM expects of the graph, for clinicians, curators and other systems."""

"""Pages on which every user can read the graph, and propose changes to it."""

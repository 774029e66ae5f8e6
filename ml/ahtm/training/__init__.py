"""How an AHTM is learned. `course` puts the other files in order."""

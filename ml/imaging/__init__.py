"""From a file's bytes to one upright, windowed grey image: the only preprocessing there is."""

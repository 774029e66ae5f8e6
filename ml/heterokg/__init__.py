"""HeteroKG (Prabhakar et al.): classifier weights for findings that have no labelled film.

`zero_shot` is the method that serves. `published` is the paper's own, which `table` sets beside it.
"""

TEXT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

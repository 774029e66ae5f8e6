"""HeteroKG (Prabhakar et al.): classifier weights for findings that have no labelled film."""

TEXT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

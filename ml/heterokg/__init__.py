"""HeteroKG (Prabhakar et al.): classifier weights for findings that have no labelled film."""

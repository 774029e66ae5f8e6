"""Files in and out: tables, ontologies and UMLS."""

"""Link prediction on any set of triples: data, training loop, ranking and baselines."""

"""Each module measures one thing: `python -m benchmarks.NAME`. The figures are in docs/."""

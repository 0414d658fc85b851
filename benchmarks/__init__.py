"""Speed and strength, each beside a peer or a baseline. `python -m benchmarks` runs them."""

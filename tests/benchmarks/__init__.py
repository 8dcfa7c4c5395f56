"""Measures chessrate beside a peer. `make bench` runs it; see docs/performance.md."""

"""Measurements behind docs/performance.md; run one with `python -m benchmarks.NAME`."""

"""Benchmarks and training. Not shipped; run each as `python -m tools.NAME`."""

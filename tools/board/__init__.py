"""The touch board's benchmark, all on loopback. See `docs/performance.md`."""

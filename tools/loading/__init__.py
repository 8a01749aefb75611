"""The parts of the load benchmark that `tools.load` runs."""

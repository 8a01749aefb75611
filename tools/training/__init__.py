"""The parts of the self-play trainer that `tools.train` runs."""

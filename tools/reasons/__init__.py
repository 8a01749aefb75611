"""The reasons that reviews give, checked against the positions: `python -m tools.reasons`."""

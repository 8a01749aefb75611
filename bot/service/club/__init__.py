"""A server as a club: its lobby, its managers' tools, and days off."""

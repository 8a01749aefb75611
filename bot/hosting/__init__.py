"""`portes setup` and `portes check`: getting a host from a token to a working bot."""

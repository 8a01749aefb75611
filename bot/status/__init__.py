"""What a host's monitoring sees: `/healthz` and `/metrics`. Imported only with PORTES_STATUS."""

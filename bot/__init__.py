"""Portes: tavli for Discord. `docs/architecture.md` maps the packages."""

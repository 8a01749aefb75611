"""Positions outside a match: lessons, puzzles, the daily puzzle and /analyse."""

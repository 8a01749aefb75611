"""Finished matches: replays, and the house's verdict on each turn.

`assessing` makes a review, `judging` stores one and `verdicts` reads one. `queueing` orders those
that people ask for, and `backlog` makes the others in idle time.
"""

"""Finished matches: replays, and the house's verdict on each turn.

`judging` makes a review and `verdicts` reads one. `queueing` orders those that people ask for, and
`backlog` makes the others in idle time.
"""

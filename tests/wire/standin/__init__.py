"""A stand-in for Discord on loopback, with the real `portes` command in a process beside it.

It follows Discord's documentation. Where that is silent, a comment says what is assumed.
"""

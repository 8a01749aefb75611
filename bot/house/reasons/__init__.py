"""Why one play is better than another, as values. `bot.telling.reasons` puts them into words.

`ranking.reasons_for` is the way in. Each other module finds one family of true differences.
"""

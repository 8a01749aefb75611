"""Getting a match into Discord.

The `Ledger` knows what Discord has yet to be shown. The `Presenter` shows it through a tap's own
token, and the `Courier` through the bot's channel routes. Where the bot has no such routes,
`PrivateBoards` and `ChatBoards` do the work of both.
"""

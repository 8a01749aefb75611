"""The memory of all the bot's processes during a review."""

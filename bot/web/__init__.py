"""The touch board: a page, and a socket over which it sends commands and is sent news.

`docs/web.md` has the keys and the guards.
"""

from bot.web.site import Site

__all__ = ["Site"]

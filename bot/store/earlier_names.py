"""The names under which a front end written for format 2 reads a match. The bot uses none."""

from operator import attrgetter


class EarlierNames:
    __slots__ = ()

    guild_id = property(attrgetter("circle_id"))
    direct = property(lambda match: match.server_id is None)
    deadline = property(attrgetter("timer.deadline"))
    reminded = property(attrgetter("timer.reminded"))
    unseen = property(attrgetter("timer.unseen"))
    paused = property(attrgetter("timer.paused"))
    awaited = property(attrgetter("timer.awaited"))
    away_until = property(attrgetter("timer.away_until"))

"""Plays that end the game, which need no other reason."""

from bot.house.reasons.board import START
from bot.house.reasons.reason import Choice, Kind, Reason


def ending_reason(choice: Choice) -> Reason | None:
    """The reason when either play ends the game on the spot; None if both go on."""
    best, played = choice.game.decided(choice.best), choice.game.decided(choice.played)
    if best and played and best.points == played.points:
        return Reason(Kind.PLACEMENT)
    if best and best.cause == "borne-off":
        return Reason(Kind.WINS)
    if best and best.points > 0:
        already_pinned = choice.before.their_pins >> START & 1
        return Reason(Kind.WINS_BY_LEAVING if already_pinned else Kind.WINS_BY_MOTHER)
    if best and best.points == 0:
        return Reason(Kind.DRAWS)
    if played and played.points == 0:
        return Reason(Kind.PLAYS_ON)
    return Reason(Kind.PLACEMENT) if best or played else None

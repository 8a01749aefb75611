"""Why a text or a play was refused."""

CAUSES = {
    "position": "That is not a possible position: {detail}.",
    "dice": "A roll is two numbers from 1 to 6, not {dice}.",
    "unreadable": "Cannot read {text} as a play. Write it like 13/7 8/7, bar/22 or 6/off.",
    "backwards": "{move} does not go forward: checkers move from high numbers to low.",
    "no-checker": "There is no checker to move for {move}.",
    "closed": "The way for {move} is closed by the opponent.",
    "not-home": "Bearing off needs every checker home and free to move.",
    "higher-first": "A die that is too high bears off only from the highest point.",
    "wrong-dice": "Those moves do not fit a roll of {dice}.",
    "other-roll": "That play is for a roll of {stated}, but the roll is {dice}.",
    "incomplete": "More of the roll can be played, so it must be.",
    "higher-die": "Only one die can be played, so it must be the higher.",
    "blocked": "No checker can use the rest of the roll.",
    "bar": "A checker on the bar must enter before any other moves.",
    "hit-and-run": "A checker that hits in its own home goes no further that turn.",
    "wasted-pips": "Bearing off may not waste pips.",
    "pinned": "A pinned checker cannot move.",
    "first-checker": "No second checker may leave 24 until the first has reached 11 or lower.",
    "first-six": "A turn may not end holding all of 24 to 19.",
    "full-block": "A turn may not end with six points in front of all the opponent's checkers.",
    "two-routes": "That could mean {first} or {second}.",
}
"""Stable keys for everything that refuses or shortens a play, with their English wording."""


FAULTS = {
    "sides": "it needs two sides with one | between them",
    "blank": "a side with no checkers left is written -",
    "word": "{what!r} is not like 13, 13x5, 7p or bar",
    "twice": "{what} is listed twice",
    "crowded": "a side has more than 15 checkers",
    "count": "each side has 15 checkers",
    "both-off": "both sides have borne off",
    "bar": "{what} has no bar",
    "pins": "{what} has no pins",
    "unpinned": "nothing pins the checker on {what}",
    "shared": "both sides stand on {what}",
    "xgid": "an XGID begins with 26 letters and dashes, and then has numbers between colons",
    "gnu": "a GNU Backgammon position ID is 14 characters, and a match ID after it 12",
}
"""The same for what can be wrong with a position."""


class RulesError(ValueError):
    """A refusal. `cause` is a key of `CAUSES` and `details` fill it in, so it can be translated."""

    def __init__(self, cause: str, **details: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = details

    def __str__(self) -> str:
        return CAUSES[self.cause].format(**self.details)


class MalformedError(RulesError):
    """The input is not a position, a roll or a play at all."""


class PositionError(MalformedError):
    """`fault` is a key of `FAULTS`, and `what` is the word, point or game that it is about."""

    def __init__(self, fault: str, what: object = "") -> None:
        super().__init__("position", detail=FAULTS[fault].format(what=what))
        self.args = self.fault, self.what = fault, str(what)


class IllegalPlayError(RulesError):
    """The text is a play, but the rules do not allow it here."""


class AmbiguousPlayError(RulesError):
    """The text fits two legal plays with different results."""


def not_home(*, any_pinned: bool) -> IllegalPlayError:
    """Pins are spoken of only to someone who has a checker pinned."""
    return IllegalPlayError("not-home", pins="yes" if any_pinned else "no")

"""Reading a play as people type it, in English or Greek. `matching` decides what it means."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from bot.rules.errors import MalformedError
from bot.rules.notation import Move
from bot.rules.position import BAR, OFF, Dice

_LONGEST_TEXT = 200
_POINT = r"(?:bar|off|[0-9]{1,2})(?!\w)(?: ?\*)?"

# Greek is written here without its accents, which are taken off the text first.
_REWORDINGS = {
    r"\b(?:bar|b|μπαρα|μπαρ)(?=[0-9])": "bar/",
    r"(?<=[0-9])(?:off|o|ο|out|εξω)\b": "/off",
    r"\b(?:b|μπαρα|μπαρ|χτυπημενο)\b": "bar",
    r"\b(?:o|ο|out|εξω|μαζεμα|μαζευω)\b": "off",
    r"\b(?:to|στο|στα|σε|προς)\b|->|[>\-\u2010-\u2015\u2192\u2212]": "/",
    r"\b(?:twice|δυο φορες)\b": "(2)",
    rf"(?<![\w/])([1-4]) ?[xχ×] ?({_POINT}(?: ?/ ?{_POINT})+)": r"\2(\1)",  # 2x 8/5
    r"\(? ?[xχ×] ?([1-4])\b ?\)?": r"(\1) ",
}
_FILLER = re.compile(r"\b(?:and|then|from|και|κι|μετα|απο|το|τα|pass|πασο|no move)\b|[,;.&+·]")
_BARE_POINTS = re.compile(rf"(?<![\w/])(?<!/ ){_POINT}(?: {_POINT})+(?!\*? ?/)")
_STATED_ROLL = re.compile(
    r"""(?:rolled|roll|εφερα|ζαρια)?\ ?
    (?: ([1-6])[ ,/-]?([1-6])\ ?:              # 31: and 3-1:
      | [(\[]([1-6])[ ,/-]?([1-6])[)\]]\ ?:?   # (31)
      | ([1-6])([1-6])\ (?=\w+\ ?[/-])         # 31 8/5, where the two digits begin no move
    )""",
    re.VERBOSE,
)
_MOVE = re.compile(
    rf"(?P<points>{_POINT}(?:(?: ?/ ?{_POINT})+| {_POINT}))"
    r"(?: ?\( ?(?P<times>[1-4]) ?\))?(?P<star> ?\*)? ?"
)


class Written(NamedTuple):
    moves: list[Move]
    roll: Dice | None = None
    """If the text begins by stating it."""

    def __str__(self) -> str:
        """The same, plainly."""
        moves = [f"{move}*" if move.starred else str(move) for move in self.moves]
        return " ".join(["{}{}:".format(*self.roll), *moves] if self.roll else moves)


def bare_letters(text: str) -> str:
    """Without accents, and without the unseen characters that copying leaves in."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def read_play(text: str) -> Written:
    """Raises `MalformedError` for a text that is not a play, however it is punctuated."""
    unreadable = MalformedError("unreadable", text=f"“{text[:40]}”")
    if len(text) > _LONGEST_TEXT:
        raise unreadable
    plain = " ".join(bare_letters(text).lower().replace("`", " ").split())
    roll = None
    if stated := _STATED_ROLL.match(plain):
        first, second = map(int, filter(None, stated.groups()))
        roll, plain = (first, second), plain[stated.end() :]
    for pattern, meaning in _REWORDINGS.items():
        plain = re.sub(pattern, meaning, plain)
    plain = " ".join(_FILLER.sub(" ", _BARE_POINTS.sub(_as_one_journey, plain)).split())

    moves: list[Move] = []
    done = 0
    while done < len(plain):
        if not (found := _MOVE.match(plain, done)):
            raise unreadable
        done = found.end()
        words = re.findall(r"(\w+) ?(\*?)", found["points"] + (found["star"] or ""))
        points = [(_number(word), star) for word, star in words]
        if any(point > BAR for point, _ in points):
            raise unreadable
        chain = [
            Move(source, target, bool(star)) for (source, _), (target, star) in pairwise(points)
        ]
        moves += chain * int(found["times"] or 1)
    return Written(moves, roll)


def _as_one_journey(run: re.Match[str]) -> str:
    """`24 18 13` cannot be read in pairs, as `8 5 6 5` is."""
    points = re.findall(_POINT, run[0])
    return "/".join(points) if len(points) % 2 else run[0]


def _number(word: str) -> int:
    return int({"bar": BAR, "off": OFF}.get(word, word))

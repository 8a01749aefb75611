"""Reading a play as people type it, in English or Greek. `matching` decides what it means."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from bot.rules.errors import MalformedError
from bot.rules.notation import Move
from bot.rules.position import BAR, OFF, Dice

_LONGEST_TEXT = 200

# Greek is written here without its accents, which are taken off the text first.
_REWORDINGS = {
    r"\b(?:b|μπαρα|μπαρ|χτυπημενο)\b": "bar",
    r"\b(?:o|ο|out|εξω|μαζεμα|μαζευω)\b": "off",
    r"\b(?:to|στο|σε|προς)\b|->|[>\-\u2010-\u2015\u2192\u2212]": "/",
    r"\b(?:twice|δυο φορες)\b": "(2)",
    r"\(? ?[xχ×] ?([1-4])\b ?\)?": r"(\1) ",
    r"\b(?:and|then|from|και|κι|μετα|απο|το|pass|πασο|no move)\b|[,;.&+·]": " ",
}
_STATED_ROLL = re.compile(
    r"""(?:rolled|roll|εφερα|ζαρια)?\ ?
    (?: ([1-6])[ ,/-]?([1-6])\ ?:              # 31: and 3-1:
      | [(\[]([1-6])[ ,/-]?([1-6])[)\]]\ ?:?   # (31)
      | ([1-6])([1-6])\ (?=\w+\ ?[/-])         # 31 8/5, where the two digits begin no move
    )""",
    re.VERBOSE,
)
_POINT = r"(?:bar|off|[0-9]{1,2})(?!\w)(?: ?\*)?"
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
    plain = " ".join(bare_letters(text).lower().split())
    roll = None
    if stated := _STATED_ROLL.match(plain):
        first, second = map(int, filter(None, stated.groups()))
        roll, plain = (first, second), plain[stated.end() :]
    for pattern, meaning in _REWORDINGS.items():
        plain = re.sub(pattern, meaning, plain)
    plain = " ".join(plain.split())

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


def _number(word: str) -> int:
    return int({"bar": BAR, "off": OFF}.get(word, word))

"""Positions and rolls as people paste them: our notation, an XGID, or GNU Backgammon's IDs."""

import re
from base64 import b64decode
from typing import NamedTuple

from bot.rules.errors import MalformedError, PositionError
from bot.rules.position import BAR, CHECKERS, OFF, Dice, Position, read_position
from bot.rules.reading import bare_letters

_XGID = re.compile(r"([-A-Pa-p]{26})(?![-\w])((?::[-\w]+)*)")
_GNU_ID = r"(?<![\w+/])([A-Za-z0-9+/]{%d})(?![\w+/])"
_SPELLINGS = str.maketrans({"×": "x", "χ": "x", "*": "x", ",": " ", "–": "-", "—": "-", "\\": " "})


class Pasted(NamedTuple):
    position: Position
    """As the side to play sees it. No game has checked it yet."""
    dice: Dice | None = None


def read_pasted(text: str) -> Pasted:
    """Raises `PositionError`."""
    text = bare_letters(text)
    if "xgid" in text.lower() or _XGID.match(text.strip()):
        return _read_xgid(re.sub(r"(?is)^.*?xgid\s*[=:]?|\s", "", text))
    if "|" in text:
        plain = re.sub(r"\s*x\s*", "x", text.lower().translate(_SPELLINGS))
        if roll := re.search(r"\s[1-6] ?- ?[1-6]\s*$", plain):
            return Pasted(read_position(plain[: roll.start()]), read_dice(roll[0]))
        return Pasted(read_position(plain))
    if re.search(r"[A-Za-z0-9+/]{8}", text):
        return _read_gnu(text)
    raise PositionError("sides")


def read_dice(text: str) -> Dice:
    """Such as `31`, `3-1`, `3 and 1` or `double 6`. Raises `MalformedError`."""
    faces = [int(digit) for digit in re.findall(r"\d", text)]
    if re.search("(?i)doub|διπλ", text) and len(faces) == 1:
        faces *= 2
    if len(faces) != 2 or not all(1 <= face <= 6 for face in faces):
        raise MalformedError("dice", dice=text)
    return max(faces), min(faces)


def _read_xgid(text: str) -> Pasted:
    """The letters are the upper side's bar, the lower side's points 1 to 24, and its bar.

    Capitals count the lower side's checkers. Then come the cube, its owner, the turn and the dice.
    """
    # A phone's keyboard turns two hyphens into a dash.
    if not (found := _XGID.match(text.replace("—", "--").replace("–", "--"))):
        raise PositionError("xgid")
    letters, fields = found[1], found[2].split(":")[1:]
    if letters[0].isupper() or letters[BAR].islower():
        raise PositionError("xgid")
    lower = _side([ord(c) - ord("@") if c.isupper() else 0 for c in letters[1:]])
    upper = _side([ord(c) - ord("`") if c.islower() else 0 for c in letters[BAR - 1 :: -1]])
    position = Position(upper, lower) if fields[2:3] == ["-1"] else Position(lower, upper)
    rolled = len(fields) > 3 and re.fullmatch("[1-6]{2}", fields[3])
    return Pasted(position, read_dice(fields[3]) if rolled else None)


def _read_gnu(text: str) -> Pasted:
    """Each point, from 1 to the bar, is a 1 for each checker and a 0. The mover's come last."""
    if not (found := re.search(_GNU_ID % 14, text)):
        raise PositionError("gnu")
    counts = [len(ones) for ones in _bits(found[1]).split("0")]
    if len(counts) < 2 * BAR or any(counts[2 * BAR :]) or sum(counts) > 2 * CHECKERS:
        raise PositionError("gnu")
    position = Position(_side(counts[BAR : 2 * BAR]), _side(counts[:BAR]))
    if match_id := re.search(_GNU_ID % 12, text[found.end() :]):
        first, second = (int(_bits(match_id[1])[at : at + 3][::-1], 2) for at in (15, 18))
        if 1 <= min(first, second) <= max(first, second) <= 6:
            return Pasted(position, (max(first, second), min(first, second)))
    return Pasted(position)


def _bits(code: str) -> str:
    """The lowest of each byte first."""
    return "".join(f"{byte:08b}"[::-1] for byte in b64decode(code + "=="))


def _side(counts: list[int]) -> bytes:
    """From the counts of points 1 to 24 and the bar."""
    if sum(counts) > CHECKERS:
        raise PositionError("crowded")
    side = bytearray([0, *counts])
    side[OFF] = CHECKERS - sum(counts)
    return bytes(side)

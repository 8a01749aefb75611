"""Positions and rolls as people paste them: our notation, an XGID, or GNU Backgammon's IDs."""

import re
from base64 import b64decode
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from bot.rules.errors import MalformedError, PositionError
from bot.rules.events import BLACK, WHITE
from bot.rules.position import BAR, CHECKERS, OFF, Dice, Position, read_position
from bot.rules.reading import bare_letters

GREATEST_NEED = 64
"""The longest match that GNU Backgammon plays."""
GREATEST_CUBE = 4096

_XGID_LETTERS = r"[-A-Pa-p–—]{9,26}"
_XGID = re.compile(rf"({_XGID_LETTERS})(?![-\w–—])((?::[-\w–—]*)*)(.*)")
_GNU_ID = r"(?<![\w+/])([A-Za-z0-9+/]{%d})(?![\w+/])"
_HYPHENS = str.maketrans(dict.fromkeys("‐‒−", "-") | {"―": "—", "\\": ""})
_SPELLINGS = str.maketrans({"×": "x", "χ": "x", "*": "x", ",": " ", "–": "-", "—": "-", "\\": " "})
_ROLL = r"[1-6] ?[-–—]? ?[1-6]"


class Pasted(NamedTuple):
    position: Position
    """As the side to play sees it. No game has checked it yet."""
    dice: Dice | None = None


class Setting(NamedTuple):
    """What a position is played for, as the side on roll sees it. A doubler is still on roll."""

    side: int = WHITE
    needs: tuple[int, int] | None = None
    """The points that it and its opponent still need. None for money."""
    cube: int = 1
    owned: bool | None = None
    crawford: bool = False

    def checked(self) -> "Setting":
        """Raises `FieldError` for what no match can come to."""
        needs = self.needs or ()
        if not all(1 <= need <= GREATEST_NEED for need in needs):
            raise FieldError("score")
        if not 1 <= self.cube <= GREATEST_CUBE or self.cube.bit_count() > 1:
            raise FieldError("cube")
        if self.crawford and (1 not in needs or self.cube > 1):
            raise FieldError("crawford")
        return self


class FieldError(PositionError):
    """The checkers can be read, but not the turn, dice, score, cube or crawford after them."""

    def __init__(self, field: str) -> None:
        super().__init__("xgid")
        self.field = field


def read_pasted(text: str) -> Pasted:
    """Raises `PositionError`."""
    text = _plain(text)
    if xgid := _xgid_in(text):
        return _read_xgid(*xgid)
    if _is_ours(text):
        plain = re.sub(r"\s*x\s*", "x", " ".join(text.lower().translate(_SPELLINGS).split()))
        if roll := re.search(r"\s[1-6] ?- ?[1-6]$", plain):
            return Pasted(read_position(plain[: roll.start()]), read_dice(roll[0]))
        return Pasted(read_position(plain))
    if re.search(r"[A-Za-z0-9+/]{8}", text):
        return _read_gnu(text)
    raise PositionError("sides")


def read_setting(text: str) -> Setting | None:
    """From an XGID's numbers or a match ID, if `text` has either. Raises `PositionError`."""
    text = _plain(text)
    if xgid := _xgid_in(text):
        return _xgid_setting(xgid[1]).checked() if xgid[1] else None
    if not _is_ours(text) and (bits := _match_bits(text)):
        return _gnu_setting(bits).checked()
    return None


def read_dice(text: str) -> Dice:
    """Such as `31`, `3-1`, `3 and 1` or `double 6`. Raises `MalformedError`."""
    faces = [int(digit) for digit in re.findall(r"\d", text)]
    if re.search("(?i)doub|διπλ", text) and len(faces) == 1:
        faces *= 2
    if len(faces) != 2 or not all(1 <= face <= 6 for face in faces):
        raise MalformedError("dice", dice=text)
    return max(faces), min(faces)


def _plain(text: str) -> str:
    """Without what a link, a web page or a clipboard has done to it."""
    return bare_letters(unescape(unquote(unquote(text))))


def _is_ours(text: str) -> bool:
    """Another program's text board has a `|` too, but it comes with an ID."""
    return "|" in text and not (text.count("|") > 1 and re.search(_GNU_ID % 14, text))


def _roll_in(rest: str) -> Dice | None:
    """A roll that was typed after an ID."""
    return read_dice(rest) if re.fullmatch(rf"\W*{_ROLL}\W*", rest) else None


def _xgid_in(text: str) -> tuple[str, list[str], str] | None:
    """Its letters, its fields and what follows them; None if the text is of another kind."""
    text = " ".join(text.translate(_HYPHENS).split())
    starts = [found.end() for found in re.finditer(r"(?i)xgid ?[=:/]?", text)]
    if bare := re.search(
        rf"^(?=[-A-Pa-p]{{26}}(?![-\w]))|(?<![-\w])(?={_XGID_LETTERS}:\d+:)", text
    ):
        starts.append(bare.start())
    for start in starts:
        # A space may be a wrapped line, until the numbers are over or a roll begins.
        end = rf"(?<=\d) (?![-\d ]*:)| (?={_ROLL}\W*$)"
        code, *rest = re.split(end, text[start:], maxsplit=1)
        if found := _XGID.match(code.replace(" ", "")):
            fields = re.sub("[–—]", "-", found[2]).rstrip(":").split(":")[1:]
            if len(fields) < 3 and (fields or re.match(r"\W+\d", found[3])):
                raise FieldError("turn")
            return _spelled_out(found[1]), fields, "".join(rest)
    if starts:
        raise PositionError("xgid")
    return None


def _spelled_out(letters: str) -> str:
    """A keyboard makes a dash of two hyphens, and a word processor of one or of three."""
    for short, long in ("--", "--"), ("-", "--"), ("--", "---"):
        if len(whole := letters.replace("–", short).replace("—", long)) == BAR + 1:
            return whole
    raise PositionError("xgid")


def _read_xgid(letters: str, fields: list[str], rest: str) -> Pasted:
    """The letters are the upper side's bar, the lower side's points 1 to 24, and its bar.

    Capitals count the lower side's checkers. Then come the cube, its owner, the turn and the dice.
    """
    if letters[0].isupper() or letters[BAR].islower():
        raise PositionError("xgid")
    lower = _side([ord(c) - ord("@") if c.isupper() else 0 for c in letters[1:]])
    upper = _side([ord(c) - ord("`") if c.islower() else 0 for c in letters[BAR - 1 :: -1]])
    position = Position(upper, lower) if fields and _turn(fields) < 0 else Position(lower, upper)
    rolled = len(fields) > 3 and re.fullmatch("[1-6]{2}", fields[3])
    return Pasted(position, _roll_in(rest) or (read_dice(fields[3]) if rolled else None))


def _turn(fields: list[str]) -> int:
    if fields[2] not in ("1", "-1"):
        raise FieldError("turn")
    return int(fields[2])


def _xgid_setting(fields: list[str]) -> Setting:
    """The cube's power, its owner, the turn, the dice, both scores, Crawford and the length.

    The lower side is 1 and comes first. For money the length is 0, and Crawford's place is for
    other rules. `D` for the dice is a double on offer.
    """
    turn = _turn(fields)
    if not re.fullmatch(r"\d\d?:(0|-?1)", ":".join(fields[:2])):
        raise FieldError("cube")
    if fields[3:] and not re.fullmatch("[1-6]{2}|00|[Dd]", fields[3]):
        raise FieldError("dice")
    match = fields[4:8] or ["0"] * 4
    if not re.fullmatch(r"\d{1,5}(:\d{1,5}){3}", ":".join(match)):
        raise FieldError("score")
    power, owner, lower, upper, crawford, length = map(int, fields[:2] + match)
    mine, theirs = (lower, upper) if turn > 0 else (upper, lower)
    return Setting(
        side=WHITE if turn > 0 else BLACK,
        needs=(length - mine, length - theirs) if length else None,
        cube=2**power,
        owned=owner == turn if owner else None,
        crawford=bool(length and crawford),
    )


def _read_gnu(text: str) -> Pasted:
    """Each point, from 1 to the bar, is a 1 for each checker and a 0. The mover's come last."""
    if not (found := re.search(_GNU_ID % 14, text)):
        raise PositionError("gnu")
    counts = [len(ones) for ones in _bits(found[1]).split("0")]
    if len(counts) < 2 * BAR or any(counts[2 * BAR :]) or sum(counts) > 2 * CHECKERS:
        raise PositionError("gnu")
    position = Position(_side(counts[BAR : 2 * BAR]), _side(counts[:BAR]))
    dice = _roll_in(re.sub(_GNU_ID % 12, "", text[found.end() :], count=1))
    if not dice and (bits := _match_bits(text)):
        low, high = sorted(_number(bits, at, 3) for at in (15, 18))
        dice = (high, low) if 1 <= low <= high <= 6 else None
    return Pasted(position, dice)


def _match_bits(text: str) -> str:
    """A match ID has its label, or comes between the position's ID and any board with its names."""
    found = re.search(r"(?i:match\s*id)[\s:=]*" + _GNU_ID % 12, text)
    if not found and (position := re.search(_GNU_ID % 14, text)):
        found = re.search(_GNU_ID % 12, re.split(r"\||\+\d*-", text[position.end() :])[0])
    return _bits(found[1]) if found else ""


def _gnu_setting(bits: str) -> Setting:
    """Player 1 sits below, and an owner of 3 is the middle."""
    owner, mover, length = _number(bits, 4, 2), _number(bits, 6, 1), _number(bits, 21, 15)
    mine, theirs = (_number(bits, 36 + 15 * player, 15) for player in (mover, 1 - mover))
    return Setting(
        side=WHITE if mover else BLACK,
        needs=(length - mine, length - theirs) if length else None,
        cube=2 ** _number(bits, 0, 4),
        owned=owner == mover if owner < 2 else None,
        crawford=bool(length and _number(bits, 7, 1)),
    )


def _number(bits: str, at: int, width: int) -> int:
    return int(bits[at : at + width][::-1], 2)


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

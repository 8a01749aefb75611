"""A position as one line to copy, and that line, or any pasted position, read back.

After the checkers come parts with dots between them, in any order and any language:
`6x2 | 3 2 · 5-2 · Backgammon · Black · needs 5:3 · cube 2 White`. The mover's need is first.
"""

import re
from collections.abc import Iterable

from bot.house import Score
from bot.locales import Words, languages, words_for
from bot.rules import GAMES, ROTATIONS, Game
from bot.rules.errors import PositionError
from bot.rules.events import SIDES, WHITE
from bot.rules.match import MatchState
from bot.rules.pasted import FieldError, Setting, read_dice, read_pasted, read_setting
from bot.rules.reading import bare_letters
from bot.service import Refusal
from bot.service.opponent import score_of
from bot.service.practice import exercises
from bot.service.practice.analysis import ENDLESS
from bot.service.practice.exercises import Exercise
from bot.telling.analysis import colours

_LONGEST_QUOTE = 40


def line(words: Words, state: MatchState) -> str:
    """`state` waits for a play or a cube decision. A double is written as the doubler saw it."""
    side = state.mover or WHITE
    side = 1 - side if state.doubled else side
    score, cube = score_of(state._replace(mover=side)), state.cube
    parts = [str(state.seen_by(side))]
    if state.dice:
        parts.append(f"{max(state.dice)}-{min(state.dice)}")
    parts += [words(f"game-{key}") for key in dict.fromkeys((state.game.key, state.terms.game))]
    parts += [colours(words)[side], f"{words('copy-needs')} {score.my_need}:{score.their_need}"]
    if cube.owner is not None:
        parts.append(f"{words('copy-cube')} {cube.value} {colours(words)[cube.owner]}")
    if state.crawford:
        parts.append(words("crawford"))
    return " · ".join(parts)


def read(text: str, roll: str | None = None, key: str | None = None) -> Exercise:
    """A `roll` and a game's `key` overrule the text's. Raises `Refusal` or `MalformedError`."""
    try:
        return _read(text, roll, key)
    except FieldError as error:
        raise Refusal("pasted-field", field=error.field) from error
    except PositionError as error:
        raise PositionError(error.fault, error.what[:_LONGEST_QUOTE]) from error


def _read(text: str, roll: str | None, key: str | None) -> Exercise:
    board, *extras = re.split("[·•]", bare_letters(text).replace("`", ""))
    parts = _parts(extras)
    for words in map(words_for, languages()):
        if (bar := _word(words("notation-bar"))) != "bar":
            board = re.sub(bar, "bar", board, flags=re.IGNORECASE)
    key = key or next((each for each in GAMES if each in parts), None)
    if _word(board) in _spellings("position-start"):
        if typed := re.search(r"\d.*", board):
            parts.setdefault("roll", typed[0])
        board = str(GAMES[key or "portes"].start)
    (position, dice), pasted = read_pasted(board), read_setting(board)
    if roll := roll or parts.get("roll"):
        dice = read_dice(roll[:_LONGEST_QUOTE])
    if key is None:
        has_cube = pasted or "cube" in parts or "crawford" in parts
        has_pins = position.my_pins or position.their_pins
        key = "plakoto" if has_pins else "backgammon" if has_cube else "portes"
    game, setting = GAMES[key], _setting(pasted or Setting(), parts)
    score = _score(game, setting, "tavli" in parts)
    return exercises.puzzle(exercises.ANALYSIS, 0, game, position, dice, score, setting.side)


def _parts(extras: Iterable[str]) -> dict[str, str]:
    """Each part's text, by what it tells."""
    names = {f"game-{key}": key for key in ROTATIONS}
    names |= {"copy-needs": "needs", "copy-cube": "cube", "crawford": "crawford"}
    names |= {"colour-white": "side", "colour-black": "side"}
    known = {word: name for key, name in names.items() for word in _spellings(key)}
    parts: dict[str, str] = {}
    for extra in (each.strip() for each in extras if re.search(r"\w", each)):
        first, *numbered = re.split(r"\d", extra, maxsplit=1)
        name = known.get(_word(first), "roll" if numbered else None)
        if name is None:
            raise Refusal("unknown-game")
        if parts.setdefault(name, extra) != extra:
            raise Refusal("pasted-twice")
    if "tavli" in parts and parts.keys().isdisjoint(GAMES):
        raise Refusal("unknown-game")
    return parts


def _setting(setting: Setting, parts: dict[str, str]) -> Setting:
    if "side" in parts:
        setting = setting._replace(side=_side(parts["side"]) or WHITE)
    if "needs" in parts:
        if not (found := re.fullmatch(r"\D+(\d+)\D+(\d+)\W*", parts["needs"])):
            raise FieldError("score")
        setting = setting._replace(needs=(int(found[1]), int(found[2])))
    if "cube" in parts:
        found = re.fullmatch(r"\D+(\d+)(\D*)", parts["cube"])
        if not found or (_word(found[2]) and _side(found[2]) is None):
            raise FieldError("cube")
        owned = None if (owner := _side(found[2])) is None else owner == setting.side
        setting = setting._replace(cube=int(found[1]), owned=owned)
    return setting._replace(crawford=setting.crawford or "crawford" in parts).checked()


def _score(game: Game, setting: Setting, is_in_rotation: bool) -> Score | None:
    if game.has_cube:
        mine, theirs = setting.needs or (ENDLESS, ENDLESS)
        return Score(mine, theirs, (), setting.cube, setting.owned, setting.crawford)
    if setting.cube > 1:
        raise Refusal("pasted-cube")
    cycle = [each.key for each in ROTATIONS["tavli"]]
    if not (is_in_rotation and game.key in cycle):
        cycle = [game.key]
    following = cycle.index(game.key) + 1
    return (
        Score(*setting.needs, (*cycle[following:], *cycle[:following])) if setting.needs else None
    )


def _side(text: str) -> int | None:
    sides = zip(SIDES, ("colour-white", "colour-black"), strict=True)
    return next((side for side, key in sides if _word(text) in _spellings(key)), None)


def _spellings(key: str) -> set[str]:
    return {_word(word) for language in languages() for word in words_for(language)(key).split()}


def _word(text: str) -> str:
    return re.sub(r"[\W\d]", "", bare_letters(text)).casefold()

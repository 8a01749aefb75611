"""The buttons that enter a turn. Each carries the whole draft, so a tap writes nothing."""

from string import ascii_lowercase
from typing import NamedTuple

from discord import ButtonStyle

from bot.locales import Words
from bot.rules import Step, Turn, write_steps
from cogs.screens.post import Button

FEW_PLAYS = 8
"""With this many ways to finish or fewer, each is one button. Measured by `tools.taps`."""
_ROWS, _MOST_IN_A_ROW = 4, 5
_PAGE = _ROWS * _MOST_IN_A_ROW

Tap = tuple[Step, ...]


class Draft(NamedTuple):
    """The taps so far this turn, and the page of move buttons on show."""

    taps: tuple[Tap, ...] = ()
    page: int = 0

    @property
    def code(self) -> str:
        """Two letters a step, for its points, and a dot between taps."""
        return ".".join(map(_code, self.taps))

    @property
    def steps(self) -> list[Step]:
        return [step for tap in self.taps for step in tap]


def read_taps(code: str) -> list[list[tuple[int, int]]]:
    """The points of each step of each tap in a draft's `code`."""
    taps = ([ascii_lowercase.find(letter) for letter in word] for word in code.split(".") if word)
    return [list(zip(points[::2], points[1::2], strict=False)) for points in taps]


def offers(turn: Turn, draft: Draft) -> dict[str, Tap]:
    """What may be tapped next, by label; nothing once the play is complete."""
    plays = turn.plays(draft.steps)
    if len(plays) <= FEW_PLAYS:
        return {str(play): play.steps for play in plays if play.steps}
    return {write_steps([step]): (step,) for step in turn.next_steps(draft.steps)}


def keypad(words: Words, match_id: int, seq: int, turn: Turn, draft: Draft) -> list[list[Button]]:
    def drafting(label: str, to: Draft, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, "draft", (match_id, seq, to.code, to.page), style)

    moves = [
        drafting(label, Draft((*draft.taps, tap)), ButtonStyle.primary)
        for label, tap in offers(turn, draft).items()
    ]
    controls = [drafting(words("button-undo"), Draft(draft.taps[:-1]))] if draft.taps else []
    if not moves:
        arguments = match_id, seq, draft.code
        controls.append(Button(words("button-confirm"), "confirm", arguments, ButtonStyle.success))
    elif len(moves) > _PAGE:
        moves = moves[_PAGE:] if draft.page else moves[:_PAGE]
        controls.append(drafting(words("button-more"), draft._replace(page=1 - draft.page)))

    longest = max((len(move.label) for move in moves), default=0)
    fitting_a_phone = 4 if longest <= 7 else 2
    width = max(fitting_a_phone, -(-len(moves) // _ROWS))
    return [*(moves[first : first + width] for first in range(0, len(moves), width)), controls]


def _code(tap: Tap) -> str:
    return "".join(ascii_lowercase[step.source] + ascii_lowercase[step.target] for step in tap)

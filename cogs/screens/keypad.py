"""The buttons that enter a turn. Each carries the whole draft, so a tap writes nothing."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from discord import ButtonStyle

from bot.locales import Words
from bot.rules import Step, Turn, write_steps
from cogs.screens.post import Button

FEW_PLAYS, FEW_PLAYS_OF_A_DOUBLE = 8, 3
"""With this many plays or fewer, each is one button. A double's are long, and look alike."""
_ROWS, _MOST_IN_A_ROW = 4, 5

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


class Route(NamedTuple):
    """Where a keypad's taps go: its two actions, and the arguments that come before the draft."""

    draft: str
    confirm: str
    arguments: tuple[int | str, ...]

    @classmethod
    def to_match(cls, match_id: int, seq: int) -> "Route":
        return cls("draft", "confirm", (match_id, seq))


class Offer(NamedTuple):
    label: str
    tap: Tap
    completes: bool
    die: int | None = None
    """None for a whole play."""


def read_taps(code: str) -> list[list[tuple[int, int]]]:
    """The points of each step of each tap in a draft's `code`."""
    taps = ([ascii_lowercase.find(letter) for letter in word] for word in code.split(".") if word)
    return [list(zip(points[::2], points[1::2], strict=False)) for points in taps]


def offers(turn: Turn, draft: Draft) -> list[list[Offer]]:
    """What may be tapped next: whole plays, or steps in a group for each die, the higher first.

    The kind is settled by the roll, so it stays the same through a turn.
    """
    few = FEW_PLAYS_OF_A_DOUBLE if turn.dice[0] == turn.dice[1] else FEW_PLAYS
    if len(turn.results) <= few and not draft.taps and turn.next_steps():
        return [[Offer(str(play), play.steps, completes=True) for play in turn.plays()]]
    node = turn.follow(draft.steps)
    by_die: dict[int, list[Offer]] = {}
    offered: set[Step] = set()
    for step, following in turn.legal_edges(node):
        # Either die may bear the same checker off. Like `follow`, this takes the first.
        if step not in offered:
            offered.add(step)
            die, rest = turn.die_of(node, step, following), turn.only_finish(following)
            offer = Offer(write_steps([step]), (step, *(rest or ())), rest is not None, die)
            by_die.setdefault(die, []).append(offer)
    return [by_die[die] for die in sorted(by_die, reverse=True)]


def keypad(
    words: Words, route: Route, turn: Turn, draft: Draft, *, confirm: bool = True
) -> list[list[Button]]:
    """Rows of moves, then one of controls. Without `confirm`, the last move plays the turn."""

    def drafting(label: str, to: Draft) -> Button:
        return Button(label, route.draft, (*route.arguments, to.code, to.page))

    def confirming(label: str, whole: Draft) -> Button:
        return Button(label, route.confirm, (*route.arguments, whole.code), ButtonStyle.success)

    def moving(offer: Offer) -> Button:
        label, to = words.notation(offer.label), Draft((*draft.taps, offer.tap))
        if offer.completes and not confirm:
            button = confirming(label, to)
        else:
            button = drafting(label, to)._replace(style=ButtonStyle.primary)
        is_mixed = offer.die and turn.dice[0] != turn.dice[1]
        return button._replace(emoji=f"{offer.die}\ufe0f\u20e3" if is_mixed else None)

    groups = [[moving(offer) for offer in group] for group in offers(turn, draft)]
    controls = [drafting(words("button-undo"), Draft(draft.taps[:-1]))] if draft.taps else []
    if not groups:
        return [[*controls, confirming(words("button-confirm"), draft)]]
    if (rows := _arrange(groups)) is None:
        # Both dice have more steps than there is room for, so each gets a page.
        page = draft.page % 2
        rows = _arrange([groups[page]]) or []
        controls.append(drafting(words("button-more"), draft._replace(page=1 - page)))
    return [*rows, controls]


def _arrange(groups: Sequence[list[Button]]) -> list[list[Button]] | None:
    """Each group on rows of its own, as narrow as fits a phone if there are rows enough."""
    longest = max(len(button.label) for group in groups for button in group)
    for width in range(4 if longest <= 8 else 2, _MOST_IN_A_ROW + 1):
        rows = [
            group[first : first + width]
            for group in groups
            for first in range(0, len(group), width)
        ]
        if len(rows) <= _ROWS:
            return rows
    return None


def _code(tap: Tap) -> str:
    return "".join(ascii_lowercase[step.source] + ascii_lowercase[step.target] for step in tap)

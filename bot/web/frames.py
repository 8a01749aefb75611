"""Boards, steps and turns as the page takes them. It knows no rules, so all is spelled out.

A *place* is a number: 1 to 24 are the viewer's points, 25 and 0 their bar and tray, and 26 and 27
the other side's. A *board* lists each place's checkers from the bottom up, such as "bww" for a
black one pinned by two white. A *hop* moves the top checker of one place onto another.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from bot.locales import Words
from bot.rules import BAR, OFF, Game, Play, Position, Step, Turn
from bot.rules.events import SIDES, WHITE, Opened
from bot.rules.graph import Node
from bot.rules.match import CubeTurned, Entry, GameResult, Terms, TurnTaken
from bot.service.kernel.drafts import Taps
from bot.service.views import BoardView
from bot.telling import story
from bot.telling.cube import label, turned_line
from bot.web import shapes

FAR_BAR, FAR_TRAY = 26, 27
COLOURS: tuple[Literal["w", "b"], ...] = "w", "b"
DONE = -1
"""In place of a node's number, where a play is complete."""


T = TypeVar("T")


class Viewer(NamedTuple):
    """Whoever sits at the bottom."""

    side: int
    words: Words
    names: story.Names

    def sees(self, position: Position, side: int) -> Position:
        """A position, given as `side` sees it."""
        return position if side == self.side else position.flipped()

    def near_first(self, pair: tuple[T, T]) -> tuple[T, T]:
        """From White's and Black's."""
        return pair[self.side], pair[1 - self.side]


def board(game: Game, position: Position, side: int) -> list[str]:
    """`position` is seen from `side`, who sits at the bottom."""
    near, far = COLOURS[side], COLOURS[1 - side]
    places = [near * count for count in position.mine]
    for their_point, count in enumerate(position.theirs[1:BAR], start=1):
        if count:
            point, theirs = game.facing(their_point), far * count
            pinned = position.my_pins >> point & 1
            places[point] = places[point] + theirs if pinned else theirs + places[point]
    return [*places, far * position.theirs[BAR], far * position.theirs[OFF]]


@lru_cache(maxsize=256)
def describe_game(words: Words, terms: Terms, game: Game, *, is_over: bool) -> shapes.Game:
    return {
        "name": words(f"game-{game.key}"),
        "title": story.game_title(words, terms, game, is_last=is_over),
        "mother": words("mother")[0].upper() if game.has_pins else "",
        "gist": words(f"gist-{game.key}"),
        "farNumbers": [game.facing(point) for point in range(1, BAR)],
    }


def choices(turn: Turn) -> list[list[shapes.Step]]:
    """The turn's legal steps, as a graph whose first node is its start.

    A node lists its steps as [source, target, die, next node, 1 if it sends a checker to the bar].
    """
    numbers = {turn.root: 0}
    nodes: list[Node] = [turn.root]
    graph = []
    for node in nodes:
        steps = []
        for step, following in turn.legal_edges(node):
            if (number := numbers.get(following)) is None:
                number = numbers[following] = len(nodes) if turn.objection(following) else DONE
                if number != DONE:
                    nodes.append(following)
            die, hits = turn.die_of(node, step, following), step.hit and turn.game.has_bar
            steps.append((step.source, step.target, die, number, int(hits)))
        graph.append(steps)
    return graph


def entry(viewer: Viewer, happened: Entry) -> shapes.Happening:
    """One thing to play out: the opening dice, a turn, or the end of a game."""
    if isinstance(happened, Opened):
        return {
            "kind": "opening",
            "dice": viewer.near_first(happened.dice),
            "text": story.opening_line(viewer.words, happened, viewer.names),
        }
    if isinstance(happened, TurnTaken):
        return turn_taken(viewer, happened)
    if isinstance(happened, CubeTurned):
        return _cube_turned(viewer, happened)
    return _result(viewer, happened)


def cube(viewer: Viewer, value: int, side: int | None, *, offered: bool = False) -> shapes.Cube:
    """`side` owns it, or has been offered it."""
    words = viewer.words
    if side is None or offered:
        text = words("cube-offered" if offered else "cube-in-the-middle", value=value)
    else:
        text = words("cube-owned", value=value, name=viewer.names[side])
    near = None if side is None else side == viewer.side
    return {"value": value, "near": near, "offered": offered, "text": text}


def cube_on(viewer: Viewer, shown: BoardView) -> shapes.Cube | None:
    if shown.state.crawford:
        return {"value": 0, "near": None, "offered": False, "text": viewer.words("crawford")}
    if shown.cube and shown.state.doubled and not shown.stopped:
        return cube(viewer, 2 * shown.cube.value, shown.side, offered=True)
    return cube(viewer, *shown.cube) if shown.cube else None


def draft(taps: Taps) -> list[list[shapes.Hop]]:
    return [[(step.source, step.target) for step in tap] for tap in taps]


def arrows(game: Game, played: Play | None, best: Play, *, near: bool) -> list[shapes.Arrow]:
    """Two plays to compare, from the position before them. Steps that both make are `both`."""
    chosen, better = (
        Counter(hops[-1] for hops in _hops(game, play.steps if play else (), near=near))
        for play in (None if played == best else played, best)
    )
    kinds: dict[Literal["played", "best", "both"], Counter[shapes.Hop]] = {
        "both": chosen & better,
        "played": chosen - better,
        "best": better - chosen,
    }
    return [
        {"kind": kind, "from": source, "to": target}
        for kind, hops in kinds.items()
        for source, target in hops.elements()
    ]


def turn_taken(viewer: Viewer, taken: TurnTaken) -> shapes.TurnTaken:
    words, play = viewer.words, story.play_text(viewer.words, taken, viewer.side)
    text = story.turn_line(words, taken, viewer.names[taken.side], play)
    if cause := story.limit_of(taken):
        text += " " + words(f"cause-{cause}")
    return {
        "kind": "turn",
        "game": taken.game.key,
        "near": taken.side == viewer.side,
        "forced": taken.forced,
        "dice": (max(taken.dice), min(taken.dice)),
        "board": board(taken.game, viewer.sees(taken.before, taken.side), viewer.side),
        "steps": _hops(taken.game, taken.play.steps, near=taken.side == viewer.side),
        "play": play,
        "text": text,
    }


def _cube_turned(viewer: Viewer, turned: CubeTurned) -> shapes.CubeTurned:
    taker = 1 - turned.side if turned.act == "double" else turned.side
    return {
        "kind": "cube",
        "game": turned.game.key,
        "near": turned.side == viewer.side,
        "board": board(turned.game, viewer.sees(turned.before, turned.side), viewer.side),
        "cube": cube(viewer, turned.value, taker, offered=turned.act != "take"),
        "play": label(viewer.words, turned.act),
        "text": turned_line(viewer.words, turned, viewer.names[turned.side]),
    }


def _result(viewer: Viewer, result: GameResult) -> shapes.Result:
    white, black = (result.points if side == result.winner else 0 for side in SIDES)
    return {
        "kind": "result",
        "game": result.game.key,
        "number": result.number,
        "board": board(result.game, viewer.sees(result.position, WHITE), viewer.side),
        "points": viewer.near_first((white, black)),
        "text": story.result_line(viewer.words, result, viewer.names),
    }


def _hops(game: Game, steps: Sequence[Step], *, near: bool) -> list[list[tuple[int, int]]]:
    """For each step, its hops. A checker that is hit makes way first."""

    def place(point: int) -> int:
        if near:
            return point
        return {BAR: FAR_BAR, OFF: FAR_TRAY}.get(point) or game.facing(point)

    hops = []
    for step in steps:
        source, target = place(step.source), place(step.target)
        if step.hit and game.has_bar:
            hops.append([(target, FAR_BAR if near else BAR), (source, target)])
        else:
            hops.append([(source, target)])
    return hops

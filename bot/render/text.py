"""The board as text. It stands on end, a row for two points, to fit a phone's 32 columns."""

from bot.render.scene import Scene, Stack
from bot.rules import BAR, OFF
from bot.rules.events import BLACK, WHITE

SYMBOLS = ("O", "X")
_WIDTH = 10
_MOST_DRAWN = 5


def text_board(scene: Scene, bar: str = "bar", off: str = "off") -> str:
    """`(X)OO` is an X pinned by two O, `Ox15` a tall stack, `+` an arrival and `-` a departure."""
    stacks = {spot: stack for spot, stack in scene.stacks() if OFF < spot < BAR}

    def half(spot: int) -> tuple[str, str, list[str]]:
        top, next_down = (13, 14) if spot > 12 else (12, 11)
        downwards = scene.spot(scene.mover, next_down) < scene.spot(scene.mover, top)
        return (
            str(scene.spot(scene.mover, spot)),
            "v" if downwards else "^",
            _pieces(stacks.get(spot)),
        )

    rows = []
    for row in range(12):
        left, right = map(half, [13 + row, 12 - row][:: -1 if scene.mirror else 1])
        near, far = "".join(left[2]), "".join(reversed(right[2]))
        rows.append(
            f"{left[1]}{left[0]:>2} {near:<{_WIDTH}}  {far:>{_WIDTH}} {right[0]:<2}{right[1]}"
        )
    rows.insert(6, "    " + "-" * (2 * _WIDTH + 2))

    sides = scene.position.mine, scene.position.theirs
    for name, point in ((bar, BAR), (off, OFF)):
        if counts := [f"{SYMBOLS[s]}x{sides[s][point]}" for s in (WHITE, BLACK) if sides[s][point]]:
            rows.append(f"{name}: {' '.join(counts)}")
    return "\n".join(rows)


def _pieces(stack: Stack | None) -> list[str]:
    if stack is None:
        return ["."]
    symbol = SYMBOLS[stack.side]
    return [
        f"({SYMBOLS[1 - stack.side]})" * stack.pinning,
        symbol * stack.size if stack.size <= _MOST_DRAWN else f"{symbol}x{stack.size}",
        "+" if stack.arrived else "-" if stack.left else "",
    ]

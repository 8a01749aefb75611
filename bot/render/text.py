"""The board as text. It stands on end, a row for two points, to fit a phone's 32 columns."""

from bot.render.scene import Scene, Stack
from bot.rules import BAR, OFF
from bot.rules.events import BLACK, WHITE

SYMBOLS = ("O", "X")
_WIDTH = 10
_MOST_DRAWN = 5


def text_board(
    scene: Scene, bar: str = "bar", off: str = "off", key: str = "", cube: str = ""
) -> str:
    """`(X)OO` is an X pinned by two O, `Ox15` a tall stack, `+` an arrival and `-` a departure.

    `O=M` is a mother, and `(M!)X` a mother pinned by an X. `key` explains `+` and `-`, if the
    board has any. `cube` is a line about that.
    """
    stacks = {place: stack for place, stack in scene.placed_stacks() if OFF < place < BAR}
    number = scene.number

    def arrow(place: int) -> str:
        top, next_down = (13, 14) if place > 12 else (12, 11)
        return "v" if number(next_down) < number(top) else "^"

    rows = []
    for row in range(12):
        left, right = (12 - row, 13 + row) if scene.mirror else (13 + row, 12 - row)
        near = "".join(_pieces(stacks.get(left)))
        far = "".join(reversed(_pieces(stacks.get(right))))
        rows.append(
            f"{arrow(left)}{number(left):>2} {near:<{_WIDTH}}  "
            f"{far:>{_WIDTH}} {number(right):<2}{arrow(right)}"
        )
    rows.insert(6, "    " + "-" * (2 * _WIDTH + 2))

    sides = scene.position.mine, scene.position.theirs
    for name, point in ((bar, BAR), (off, OFF)):
        if counts := [f"{SYMBOLS[s]}x{sides[s][point]}" for s in (WHITE, BLACK) if sides[s][point]]:
            rows.append(f"{name}: {' '.join(counts)}")
    if cube:
        rows.append(cube)
    if any(stack.mother for stack in stacks.values()):
        rows.append(f"M: {scene.mother}")
    if key and any(stack.arrived or stack.left for stack in stacks.values()):
        rows.append(key)
    return "\n".join(rows)


def _pieces(stack: Stack | None) -> list[str]:
    if stack is None:
        return ["."]
    symbol = SYMBOLS[stack.side]
    checkers = symbol * stack.size if stack.size <= _MOST_DRAWN else f"{symbol}x{stack.size}"
    if stack.pinning:
        pieces = ["(M!)" if stack.mother else f"({SYMBOLS[1 - stack.side]})", checkers]
    else:
        pieces = [f"{checkers}=M" if stack.mother else checkers]
    if stack.arrived:
        pieces.append("+")
    elif stack.left:
        pieces.append("-")
    return pieces

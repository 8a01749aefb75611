"""A view of a board as a scene to draw, with its words. It needs no stored match."""

from bot.locales import Words
from bot.render import Banner, Scene, text_board
from bot.render.scene import ShownCube
from bot.render.text import SYMBOLS
from bot.rules.events import BLACK, WHITE
from bot.service.views import BoardView


def scene_of(
    words: Words, board: BoardView, names: tuple[str, str], viewer: int, mirror: bool
) -> Scene:
    state = board.state

    def banner(side: int) -> Banner:
        notes = [words("pips", count=board.pips(side))]
        if side == state.winner:
            notes.insert(0, words("banner-winner"))
        elif side == board.side and not board.stopped:
            notes.insert(0, words("banner-to-play"))
        return Banner(names[side], " · ".join(notes), str(state.shown_score[side]))

    return Scene(
        game=state.game,
        position=board.position,
        mover=board.side,
        dice=board.dice,
        unplayed=board.unplayed,
        marked=board.marked,
        banners=(banner(WHITE), banner(BLACK)),
        title=words("crawford" if state.crawford else f"game-{state.game.key}"),
        cube=_cube_of(board),
        mirror=mirror,
        viewer=viewer,
        mother=words("mother"),
    )


def _cube_of(board: BoardView) -> ShownCube | None:
    if board.cube is None:
        return None
    if board.state.doubled and not board.stopped:
        return ShownCube(2 * board.cube.value, offered=True)
    return ShownCube(*board.cube)


def _cube_line(words: Words, scene: Scene, owners: tuple[str, str]) -> str:
    if scene.cube is None:
        return words("crawford-game") if scene.title == words("crawford") else ""
    value, owner, offered = scene.cube
    if owner is not None:
        return words("cube-owned", value=value, name=owners[owner])
    return words("cube-offered" if offered else "cube-in-the-middle", value=value)


def marked(words: Words, scene: Scene, winner: int, *, void: bool, forfeit: bool) -> Scene:
    """A match's last position. A win that was not played out, or does not stand, says so."""
    if not (void or forfeit):
        return scene
    note = words("label-void" if void else "banner-winner-by-forfeit")
    white, black = (
        b._replace(note=note) if s == winner else b for s, b in enumerate(scene.banners)
    )
    return scene._replace(banners=(white, black))


def as_text(words: Words, scene: Scene) -> str:
    cube = _cube_line(words, scene, SYMBOLS)
    board = text_board(scene, words("board-bar"), words("board-off"), words("board-key"), cube)
    return f"```\n{board}\n```"


def alt_text(words: Words, scene: Scene) -> str:
    mine, theirs = words.notation(str(scene.position)).split(" | ")
    white, black = (banner.name for banner in scene.banners)
    board = words(
        "board-alt",
        game=words(f"game-{scene.game.key}"),
        white=white,
        black=black,
        mine=mine,
        theirs=theirs,
        dice="-".join(map(str, scene.dice[:2])) or "–",
    )
    return f"{board} {_cube_line(words, scene, (white, black))}".strip()

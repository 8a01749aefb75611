"""A view of a board as a scene to draw, with its words. It needs no stored match."""

from bot.locales import Words
from bot.render import Banner, Scene, text_board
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
        title=words(f"game-{state.game.key}"),
        mirror=mirror,
        viewer=viewer,
        mother=words("mother"),
    )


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
    board = text_board(scene, words("board-bar"), words("board-off"), words("board-key"))
    return f"```\n{board}\n```"


def alt_text(words: Words, scene: Scene) -> str:
    mine, theirs = words.notation(str(scene.position)).split(" | ")
    return words(
        "board-alt",
        game=scene.title,
        white=scene.banners[WHITE].name,
        black=scene.banners[BLACK].name,
        mine=mine,
        theirs=theirs,
        dice="-".join(map(str, scene.dice[:2])) or "–",
    )

"""What the house judged a position for: points, money or a score, and with which cube."""

from bot.house import Score
from bot.locales import Words
from bot.rules import Game
from bot.rules.events import WHITE
from bot.service.practice.analysis import is_for_money


def colours(words: Words) -> tuple[str, str]:
    """By side."""
    return words("colour-white"), words("colour-black")


def banners(words: Words, score: Score | None, side: int) -> tuple[str, str]:
    """Whoever asks may be neither side, so each is only its colour, with what it needs."""
    if score is None or is_for_money(score):
        return colours(words)
    white, black = (
        words("banner-needs", colour=colour, need=need)
        for colour, need in zip(colours(words), _needs(score, side), strict=True)
    )
    return white, black


def judged_for(words: Words, game: Game, score: Score | None, side: int) -> str:
    """`score` is as `side` sees it."""
    if score is None or is_for_money(score):
        basis = words("judged-for-money" if game.has_cube else "judged-for-points")
    else:
        white, black = _needs(score, side)
        basis = words("judged-for-score", white=white, black=black)
    if score is None or not game.has_cube or score.my_need == score.their_need == 1:
        return basis
    if score.crawford:
        return f"{basis} {words('crawford-game')}."
    if score.owned is None:
        return f"{basis} {words('judged-cube-centred', value=score.cube)}"
    owner = colours(words)[side if score.owned else 1 - side]
    return f"{basis} {words('judged-cube-owned', value=score.cube, owner=owner)}"


def _needs(score: Score, side: int) -> tuple[int, int]:
    """White's and Black's."""
    needs = score.my_need, score.their_need
    return needs if side == WHITE else needs[::-1]

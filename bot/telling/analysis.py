"""What the house judged a position for: points, money or a score, and with which cube."""

from bot.house import Score
from bot.locales import Words
from bot.rules import Game
from bot.rules.events import WHITE
from bot.service.practice.analysis import is_for_money


def colours(words: Words) -> tuple[str, str]:
    """By side."""
    return words("colour-white"), words("colour-black")


def judged_for(words: Words, game: Game, score: Score | None, side: int) -> str:
    """`score` is as `side` sees it."""
    if score is None or is_for_money(score):
        basis = words("judged-for-money" if game.has_cube else "judged-for-points")
    else:
        needs = score.my_need, score.their_need
        white, black = needs if side == WHITE else needs[::-1]
        basis = words("judged-for-score", white=white, black=black)
    if score is None or not game.has_cube or score.my_need == score.their_need == 1:
        return basis
    if score.crawford:
        return f"{basis} {words('crawford-game')}."
    if score.owned is None:
        return f"{basis} {words('judged-cube-centred', value=score.cube)}"
    owner = colours(words)[side if score.owned else 1 - side]
    return f"{basis} {words('judged-cube-owned', value=score.cube, owner=owner)}"

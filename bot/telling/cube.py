"""The doubling cube in words: what was done with it, and what each choice would cost."""

from bot.locales import Words
from bot.rules.events import WHITE, CubeChoice
from bot.rules.match import CubeTurned, MatchState


def turned_line(words: Words, turned: CubeTurned, name: str) -> str:
    return words(f"story-cube-{turned.act}", name=name, value=turned.value)


def question(words: Words, state: MatchState, name: str) -> str:
    """Whose decision is awaited."""
    if state.doubled:
        return words("cube-to-answer", name=name)
    return words("cube-to-roll", name=name)


def costs(words: Words, state: MatchState) -> str:
    """For whoever has to decide."""
    value, offered = state.cube.value, 2 * state.cube.value
    if not state.doubled:
        return words("cube-double-costs", value=value, offered=offered)
    is_the_end = state.loss_for(state.mover or WHITE).ends_match
    stake = "match" if is_the_end else "game"
    return words("cube-take-costs", value=value, offered=offered, stake=stake)


def label(words: Words, choice: CubeChoice) -> str:
    return words(f"button-cube-{choice}")


def resigning(words: Words, state: MatchState, side: int, rival: str) -> str:
    """What resigning the game would give away, and why."""
    loss = state.loss_for(side)
    if not state.game.has_cube:
        return words("resign-cost", rival=rival, points=loss.points)
    values = {"points": loss.points, "margin": loss.margin, "cube": state.cube.value}
    return words("resign-cost-with-cube", rival=rival, **values)

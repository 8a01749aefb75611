"""Seeded random play, for property tests."""

from functools import partial
from random import Random

from bot import dice
from bot.rules.events import Cubed, Played, Rolled
from bot.rules.match import MatchState

SECRET, SALT = "5e" * 32, "1234"


def random_turns(game, seed, games=1):
    """Each position, roll and legal plays of so many games, and the play that was chosen."""
    random = Random(seed)
    for _ in range(games):
        position = game.start
        for _ in range(3000):
            roll = random.randint(1, 6), random.randint(1, 6)
            plays = game.legal_plays(position, roll)
            play = random.choice(plays)
            yield position, roll, plays, play
            if game.ending(play.result):
                break
            position = play.result.flipped()
        else:
            raise AssertionError(f"Random play did not end: {position}")


def random_match(terms, seed, pick=None):
    """A whole match's events and its last state. `pick(state)` may choose any event instead."""
    random, state, events = Random(seed), MatchState.begin(terms), []
    while state.winner is None:
        event = (
            state.next_automatic(partial(dice.roll, SECRET, f"{SALT}{seed}"))
            or (pick and pick(state))
            or _any_choice(state, random, seed)
        )
        events.append(event)
        state = state.after(event)
    return events, state


def _any_choice(state, random, seed):
    if state.decision == "take":
        return Cubed(random.choice(["take", "take", "pass"]))
    if state.decision == "double":
        rolled = Rolled(dice.roll(SECRET, f"{SALT}{seed}", state.throws))
        return Cubed("double") if random.random() < 0.1 else rolled
    return Played(random.choice(state.turn().plays()).steps)

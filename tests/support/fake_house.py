"""A house that does not think, for rules that hold whatever its opinion is."""

from bot import house
from bot.house import Candidate, Verdict
from bot.service.practice import marking
from bot.service.reviews import reasons


class FakeHouse:
    """The last legal play is the best, and each is `gap` better than the one before it.

    So `World.play`, which takes the first, always makes a mistake. A review says that it
    cost `loss`. The one reason for any play being better is the pair of plays itself.
    """

    def __init__(self, monkeypatch):
        self.gap = 0.125
        self.loss = 0.25
        self.judged = 0
        self.scores = []
        """At which it was asked to choose."""
        for name in ("choose", "best_plays", "judge_turn"):
            monkeypatch.setattr(house, name, getattr(self, name))
        monkeypatch.setattr(marking, "weigh", self.weigh)
        monkeypatch.setattr(reasons, "reasons_for", lambda game, before, *rest: rest[:2])

    def best_plays(self, game, position, dice, score=None, count=3):
        plays = game.legal_plays(position, dice)[::-1]
        return [Candidate(play, None, 0.5 - n * self.gap) for n, play in enumerate(plays)][:count]

    def choose(self, game, position, dice, level="expert", score=None, depth=None):
        self.scores.append(score)
        return game.legal_plays(position, dice)[0 if level == "beginner" else -1]

    def weigh(self, game, position, dice, plays, score):
        ranked = {each.play: each for each in self.best_plays(game, position, dice, count=None)}
        return [ranked[play] for play in plays]

    def judge_turn(self, game, position, dice, played, score):
        self.judged += 1
        best = game.legal_plays(position, dice)[-1]
        return Verdict(best, 0 if played == best else self.loss, 0.01, 0.02, 0.75, "fake")

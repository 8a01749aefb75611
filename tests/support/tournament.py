"""A tournament in the `World`, with a front end that takes notes."""

from bot.rules.match import Terms
from bot.service import turns
from bot.service.tournaments import entering, organising, showing
from bot.store.players import Player
from bot.store.tournaments import Entrant, Tournament
from tests.support.asking import CAFE, CROWD


class Contest:
    """Seed n is `CROWD[n]`, as long as nobody has a rating."""

    def __init__(self, world):
        self.world = world
        self.id = None
        self.shown_at = []
        self.calls_entrants = True
        showing.open_outbox(world.service, self._show)

    async def create(self, kind="knockout", players=0, clock="daily", starts_in=None, name="Cup"):
        starts_at = None if starts_in is None else self.world.time + starts_in
        plan = organising.Plan(name, kind, Terms(length=5), clock, starts_at)
        self.id = await self.world.do(organising.create, CAFE, plan)
        await self.join(*range(1, players + 1))

    async def run(self, *arguments, **options):
        await self.create(*arguments, **options)
        await self.do(organising.start, CROWD[1])

    async def do(self, use_case, *arguments, **options):
        return await self.world.do(use_case, CAFE.guild_id, self.id, *arguments, **options)

    async def join(self, *seeds):
        for seed in seeds:
            await self.do(entering.join, CROWD[seed])

    async def leave(self, seed, for_good=True):
        await self.do(entering.leave, CROWD[seed].user_id, for_good=for_good)

    async def now(self):
        return await showing.of(self.world.service, self.id)

    async def match_of(self, seed):
        """The id of the match that they are to play, once the pace has let it be made."""
        for _ in range(4):
            for fixture in (await self.now()).fixtures:
                if seed in fixture.seeds and fixture.match_id and not fixture.outcome:
                    return fixture.match_id
            await self.world.wait(7)
        raise AssertionError(f"Seed {seed} has no match.")

    async def resign(self, *seeds, game=None):
        for seed in seeds:
            match_id = await self.match_of(seed)
            await self.world.do(turns.resign, match_id, CROWD[seed].user_id, game_number=game)

    async def outcomes(self):
        return [(fixture.outcome, fixture.winner) for fixture in (await self.now()).fixtures]

    async def places(self):
        return {entrant.seed: entrant.place for entrant in (await self.now()).podium}

    async def out(self):
        return [entrant.out for entrant in (await self.now()).entrants]

    async def _show(self, tournament_id):
        self.shown_at.append(self.world.time)
        if self.calls_entrants:
            await showing.note_called(self.world.service, tournament_id)


def on_paper(kind, players, *, out=(), **fields):
    """One that is stored nowhere. A seed is its user's id, and `out` says who left and how."""
    entrants = [
        Entrant(Player(n, n, f"p{n}"), seed=n, out=dict(out).get(n)) for n in range(1, players + 1)
    ]
    return Tournament(
        guild_id=1,
        channel_id=1,
        language="en",
        name="Friday",
        format=kind,
        clock="daily",
        created_at=0,
        entrants=tuple(entrants),
        **fields,
    )

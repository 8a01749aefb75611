"""Every mishap, in a random order, in each format. The tournament must always come to an end.

`PORTES_SEEDS=50` tries so many orders.
"""

import os
from collections import Counter
from random import Random

import pytest

from bot.clock import ARRIVAL
from bot.service import clocks, privacy
from bot.service.club import managing
from bot.service.tournaments import entering, formats, organising
from tests.support.cup import Cup


class Machine:
    def __init__(self, cafe, random, kind):
        self.cafe, self.random, self.kind = cafe, random, kind
        self.cups = []

    @property
    def cup(self):
        return self.cups[-1]

    async def keep_one_running(self):
        if not self.cups or (await self.cup.read()).ended_at:
            count = self.random.randint(4, 6 if self.kind == "league" else 9)
            self.cups.append(await Cup.started(self.cafe, count, format=self.kind, clock="live"))

    async def someone(self):
        entrants = [e for e in (await self.cup.read()).entrants if e.out != "left"]
        return self.random.choice(entrants).player.user_id

    async def miss_a_match(self, comers):
        """The others are played in time."""
        running = await self.cup.running()
        self.random.shuffle(running)
        for match in running[1:]:
            await self.cup.decide(match, self.random.randrange(2))
        for player in self.random.sample(running[0].players, comers):
            await self.cafe.call(clocks.arrive, running[0].id, player.user_id)
        await self.cafe.env.advance_time(ARRIVAL + 1)

    async def do_finish_a_match(self):
        await self.cup.decide(
            self.random.choice(await self.cup.running()), self.random.randrange(2)
        )

    async def do_one_no_show(self):
        await self.miss_a_match(comers=1)

    async def do_two_no_shows(self):
        await self.miss_a_match(comers=0)

    async def do_withdraw(self):
        leaver = await self.someone()
        await self.cafe.call(entering.leave, self.cafe.guild.id, self.cup.id, leaver, for_good=True)

    async def do_leave_the_server(self):
        match = self.random.choice(await self.cup.running())
        self.cafe.guild.remove_member(self.cup.member(match.black))
        await self.cafe.call(clocks.arrive, match.id, match.white.user_id)
        await self.cafe.env.advance_time(ARRIVAL + 1)

    async def do_forget(self):
        await self.cafe.call(privacy.forget, await self.someone())

    async def do_have_a_manager_end_a_match(self):
        match = self.random.choice(await self.cup.running())
        await self.cafe.call(managing.end, self.cafe.guild.id, match.id)

    async def do_delete_the_card(self):
        await self.cafe.delete(self.cafe.channel.id, (await self.cup.card()).id)

    async def do_cancel(self):
        await self.cafe.call(organising.cancel, self.cafe.guild.id, self.cup.id)

    async def do_finish_a_round_in_an_outage(self):
        self.cafe.env.inject_error("*", "/channels/*", status=503, times=None)
        for match in await self.cup.running():
            await self.cup.decide(match, self.random.randrange(2))
        self.cafe.mend()

    async def do_crash_before_any_job_has_run(self):
        await self.cafe.call(lambda service: service.scheduler.stop())
        for match in await self.cup.running():
            await self.cup.decide(match, self.random.randrange(2))
        await self.cafe.restart(down_for=self.random.choice([0, 9000]), crash=True)

    async def check(self, cup):
        tournament = await cup.read()
        query = "SELECT id FROM matches WHERE tournament_id = ? AND seq > 0"
        begun = {match_id for (match_id,) in self.cafe.sql(query, cup.id)}
        assert begun <= {fixture.match_id for fixture in tournament.fixtures}
        meetings = Counter(frozenset(f.seeds) for f in tournament.fixtures if len(f.seeds) == 2)
        assert set(meetings.values()) <= {1}
        playing = [player.id for match in await cup.running() for player in match.players]
        assert len(playing) == len(set(playing))
        assert not {e.player.id for e in tournament.entrants if e.out} & set(playing)
        if self.kind == "swiss":
            byes = [fixture.white for fixture in tournament.fixtures if fixture.black is None]
            assert len(byes) == len(set(byes))


@pytest.mark.parametrize("seed", range(int(os.environ.get("PORTES_SEEDS", "1"))))
@pytest.mark.parametrize("kind", formats.MOST_PLAYERS)
@pytest.mark.slow
async def test_a_tournament_always_ends_and_no_match_is_made_twice(cafe, kind, seed):
    random = Random(f"{kind} {seed}")
    machine = Machine(cafe, random, kind)
    actions = [getattr(machine, name) for name in dir(machine) if name.startswith("do_")]
    for action in random.sample(actions, len(actions)):
        await machine.keep_one_running()
        assert await machine.cup.running(), "It is not over, so someone must have a match to play."
        await action()
        if random.random() < 0.2:
            await cafe.restart(crash=random.random() < 0.5)
        await cafe.env.advance_time(60)
        await machine.check(machine.cup)
    await machine.cup.play_on()

    await cafe.env.advance_time(60)
    for cup in machine.cups:
        await machine.check(cup)
        assert not await cup.running()
        assert "Leave" not in str((await cup.card()).components)
    endings = [m for m in cup.said("🏆 **Friday**") if "Tournament #" not in m.content]
    assert len(endings) == len(machine.cups)
    assert cafe.sql("SELECT * FROM jobs WHERE kind LIKE 'tournament%'") == []

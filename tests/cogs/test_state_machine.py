"""Moves mixed at random with every fault. The match must always be able to go on."""

from contextlib import nullcontext
from random import Random

import pytest

from bot import house
from bot.service.kernel import limits
from bot.store import database
from tests.support.cafe import labels, moves


class Machine:
    def __init__(self, cafe, random, monkeypatch, errors):
        self.cafe, self.random, self.monkeypatch, self.errors = cafe, random, monkeypatch, errors
        self.id = None

    async def start(self):
        cafe, game = self.cafe, self.random.choice(["portes", "tavli", "plakoto"])
        if self.random.random() < 0.3:
            await cafe.command(cafe.alice, "play", level="beginner", game=game)
        else:
            await cafe.start(game=game, clock=self.random.choice(["live", "daily"]))
        self.id = cafe.sql("SELECT max(id) FROM matches")[0][0]

    async def recover(self):
        """All that a player should ever need is /board."""
        self.cafe.mend()
        await self.cafe.env.advance_time(limits.LIMITS["board"].every)
        await self.cafe.command(self.cafe.alice, "board")

    async def confirm_during(self, fault):
        player, board = await self.cafe.mover(self.id), await self.cafe.draft(self.id)
        with fault():
            await player.click(board, label="Confirm")

    async def do_type(self):
        await self.cafe.type_turn(self.id)

    async def do_double_tap(self):
        player, board = await self.cafe.mover(self.id), await self.cafe.draft(self.id)
        await self.cafe.together(*(player.click(board, label="Confirm") for _ in range(2)))

    async def do_resign_in_a_race(self):
        cafe = self.cafe
        player, board = await cafe.mover(self.id), await cafe.draft(self.id)
        asked = (await cafe.command(cafe.alice, "resign")).response
        await cafe.together(
            player.click(board, label="Confirm"), cafe.alice.click(asked, label="Resign game")
        )

    async def do_wait(self):
        await self.cafe.env.advance_time(self.random.choice([50, 130, 3600, 200_000]))

    async def do_restart(self):
        await self.cafe.restart(self.random.choice([0, 9000]), crash=self.random.random() < 0.5)

    async def do_outage(self):
        def outage():
            status, times = (
                self.random.choice([403, 404, 429, 503]),
                self.random.choice([1, 2, None]),
            )
            self.cafe.env.inject_error("*", "*", status=status, times=times)
            return nullcontext()

        await self.confirm_during(outage)

    async def do_lock_the_database(self):
        await self.confirm_during(self.cafe.locked_database)
        assert "locked" in self.errors.take()

    async def do_break_the_house(self):
        with self.monkeypatch.context() as broken:
            broken.setattr(house, "choose", lambda *args, **kwargs: 1 / 0)
            await self.cafe.tap_turn(self.id)
        logged = self.errors.take()
        assert not logged or "ZeroDivisionError" in logged

    async def do_delete_the_board(self):
        match = await self.cafe.match(self.id)
        await self.cafe.delete(match.place, await self.cafe.board_id(self.id))

    async def do_spoil_the_thread(self):
        if thread_id := (await self.cafe.match(self.id)).thread_id:
            fate = self.random.choice(["locked", "archived", None])
            await (
                self.cafe.change_thread(thread_id, **{fate: True})
                if fate
                else self.cafe.delete(thread_id)
            )

    async def do_change_permissions(self):
        names = "attach_files", "send_messages", "send_messages_in_threads", "create_public_threads"
        await self.cafe.deny(**{name: self.random.random() < 0.3 for name in names})


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_a_match_can_always_go_on_and_standings_equal_a_rebuild(
    cafe, monkeypatch, errors, seed
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await cafe.restart()
    random = Random(seed)
    machine = Machine(cafe, random, monkeypatch, errors)
    actions = [getattr(machine, name) for name in dir(machine) if name.startswith("do_")] * 4
    random.shuffle(actions)
    await machine.start()
    for action in actions:
        before = await cafe.events(machine.id)
        await action()
        await machine.recover()
        assert (await cafe.events(machine.id))[: len(before)] == before
        if (await cafe.match(machine.id)).status == "playing":
            board = await cafe.board(machine.id)
            assert moves(board) or "Confirm" in labels(board), action.__name__
            seq = (await cafe.state(machine.id)).seq
            await cafe.tap_turn(machine.id)
            assert (await cafe.state(machine.id)).seq > seq, action.__name__
        if (await cafe.match(machine.id)).status != "playing":
            await machine.start()
    assert cafe.sql("SELECT * FROM results")
    assert await cafe.standings_equal_a_rebuild()

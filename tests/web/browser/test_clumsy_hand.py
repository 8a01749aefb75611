"""A seeded hand drops anywhere, touches anything and reloads. The rules judge what may follow."""

from random import Random

import pytest

from bot.rules import BAR
from bot.web import frames
from tests.support.engine import ALICE, until
from tests.web.browser.phone import Phone, place

BOXES = "all => all.map(each => document.querySelector(each).getBoundingClientRect().toJSON())"
STARTS = {
    "portes": "bar 24 13x4 8x3 6x5 4 | 24x2 13x4 9 8x3 6x4 3",
    "plakoto": "24x10 20p 18x2 13 9 | 24x10 20x2 14 10 5",
    "fevga": "24x9 20x2 17 15 10 7 | 24x9 23 20 18 11 9 7",
}


class Hand:
    """After each gesture, every tab and the server must show a draft that it may lead to."""

    def __init__(self, engine, phone, random):
        self.engine, self.tabs, self.random = engine, [phone], random
        self.phone = phone
        self.moves = 0

    async def look(self):
        self.board = (await self.engine.view()).board
        self.taps, self.turn = self.board.taps, self.board.turn

    def routes(self, source, before=()):
        for step in self.turn.next_steps([*self.board.draft, *before]):
            if step.source == source:
                yield (*before, step)
                yield from self.routes(step.target, (*before, step))

    async def leads_to(self, *drafts):
        async def has_one():
            return (await self.engine.view()).board.taps in drafts

        await until(has_one, 10)
        board = (await self.engine.view()).board
        assert board.state.seq == self.board.state.seq
        self.moves += len(board.taps) > len(self.taps)
        drawn = frames.board(self.turn.game, board.position, 0)
        assert await self.phone.checkers() == drawn
        for tab in self.tabs[1:]:
            await tab.comes_to(drawn)

    def source(self):
        """Mostly one that can move, as a hand that never moves anything proves nothing."""
        movable = [step.source for step in self.turn.next_steps(self.board.draft)]
        is_aimed = movable and self.random.random() < 0.7
        return self.random.choice(movable) if is_aimed else self.random.randint(1, BAR)

    async def spot(self, selector, clear_of_dice=False):
        box, dice = await self.phone.page.evaluate(BOXES, [selector, "#dice"])
        while True:
            x = box["x"] + self.random.uniform(1, box["width"] - 1)
            y = box["y"] + self.random.uniform(1, box["height"] - 1)
            if not clear_of_dice or abs(y - dice["y"] - dice["height"] / 2) > dice["height"]:
                return {"x": x, "y": y}

    async def touch(self):
        source = self.source()
        at = await self.spot(place(source), clear_of_dice=True)
        await self.phone.stroke(at, {"x": at["x"] + self.random.uniform(-8, 8), "y": at["y"]})
        steps = [(*self.taps, route) for route in self.routes(source) if len(route) == 1]
        await self.leads_to(*steps or [self.taps])

    async def drag(self):
        """To a target, to the point beside one, or anywhere."""
        source = self.source()
        ends = [route[-1].target for route in self.routes(source)] or [self.random.randint(1, 24)]
        target = min(max(self.random.choice(ends) + self.random.choice([0, 0, -1, 1, 7]), 0), 24)
        start, end = await self.spot(place(source), True), await self.spot(place(target))
        await self.phone.stroke(start, {"x": 180, "y": 20}, end)
        drafts = [(*self.taps, r) for r in self.routes(source) if r[-1].target == target]
        if self.taps and (self.taps[-1][-1].target, self.taps[-1][0].source) == (source, target):
            drafts = [self.taps[:-1]]
        await self.leads_to(*drafts or [self.taps])

    async def drop_off_the_board(self):
        start = await self.spot(place(self.source()), clear_of_dice=True)
        await self.phone.stroke(start, await self.spot(self.random.choice(["#far", "#near"])))
        await self.leads_to(self.taps)

    async def drum_on_the_dice(self):
        at = await self.spot("#dice")
        for _ in range(self.random.randint(1, 2)):
            await self.phone.stroke(at)
        await self.leads_to(self.taps)

    async def undo(self):
        if self.taps:
            await self.phone.tap("#undo")
            await self.leads_to(self.taps[:-1])

    async def reload(self):
        await self.phone.page.reload()
        await self.phone.has_the_turn()
        await self.leads_to(self.taps)

    async def change_tabs(self):
        if len(self.tabs) == 1:
            self.tabs.append(await Phone.open(self.phone.page.context, self.phone.page.url))
        self.tabs.reverse()
        self.phone = self.tabs[0]
        await self.phone.page.bring_to_front()
        await self.phone.has_the_turn()
        await self.leads_to(self.taps)

    async def confirm_twice(self):
        await self.phone.double_tap("#confirm")
        await until(self._has_moved_on)
        played = self.board.state.logged
        state = (await self.engine.view()).board.state
        assert state.log[played - state.logged].play.result == self.board.position
        while (await self.engine.match()).mover:
            await self.engine.play_any()
        await self.look()
        for tab in self.tabs:
            await tab.comes_to(frames.board(self.turn.game, self.board.position, 0))
            await tab.has_the_turn()

    async def _has_moved_on(self):
        return (await self.engine.match()).seq > self.board.state.seq


@pytest.mark.parametrize("game", STARTS)
async def test_no_checker_moves_but_as_a_legal_act_asked(engine, sit, rig, game):
    random = Random(game)
    rig(
        *[(random.randint(1, 6), random.randint(1, 6)) for _ in range(60)],
        start=STARTS[game],
        game=game,
    )
    await engine.begin(game=game, clock="none")
    while (await engine.match()).mover:
        await engine.play_any()
    phone = await sit(ALICE, pace="none")
    await phone.has_the_turn()
    hand = Hand(engine, phone, random)
    gestures = {
        hand.drag: 15,
        hand.touch: 6,
        hand.drop_off_the_board: 2,
        hand.drum_on_the_dice: 3,
        hand.undo: 2,
        hand.change_tabs: 2,
        hand.reload: 1,
    }
    for gesture in random.sample(list(gestures), sum(gestures.values()), counts=gestures.values()):
        await hand.look()
        if not hand.turn.next_steps(hand.board.draft) and random.random() < 0.6:
            await hand.confirm_twice()
        await gesture()
    assert hand.moves >= 5

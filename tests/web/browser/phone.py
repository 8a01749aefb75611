"""A page in Chromium, and a finger on it."""

import json
import time

from playwright.async_api import expect

from bot.web.frames import COLOURS
from tests.support.engine import until

PHONE = {"width": 360, "height": 640}
expect.set_options(timeout=20_000)

_CENTRES = """selectors => selectors.map(selector => {
    const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
})"""
_HURRY = """() => {
    const skip = document.querySelector("#skip");
    if (skip.checkVisibility()) skip.click();
    return [".place:enabled", "#go-on", "#replay"].find(
        selector => document.querySelector(selector)?.checkVisibility());
}"""
_CHECKERS = """() => {
    const middle = ({x, y, width, height}) => [x + width / 2, y + height / 2];
    const stacks = Array(28).fill("");
    const places = [...document.querySelectorAll(".place")];
    const checkers = [...document.querySelectorAll(".checker")];
    for (const checker of checkers.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
        const [x, y] = middle(checker.getBoundingClientRect());
        const under = places.find(place => {
            const {left, right, top, bottom} = place.getBoundingClientRect();
            return left <= x && x <= right && top <= y && y <= bottom;
        });
        stacks[under.dataset.place] += checker.classList.contains("w") ? "w" : "b";
    }
    return stacks;
}"""


def place(number):
    return f'[data-place="{number}"]'


class Phone:
    def __init__(self, page, input_session):
        self.page, self.input = page, input_session
        self.sent = []
        page.on("websocket", lambda socket: socket.on("framesent", self._note))

    @classmethod
    async def open(cls, context, address):
        page = await context.new_page()
        phone = cls(page, await context.new_cdp_session(page))
        await page.goto(address)
        return phone

    def _note(self, text):
        self.sent.append(json.loads(text))

    def sees(self, selector):
        return expect(self.page.locator(selector))

    async def checkers(self):
        """The board as `frames.board` writes it, read from where each checker is drawn."""
        return await self.page.evaluate(_CHECKERS)

    async def has(self, point, count, side=0):
        return (await self.checkers())[point] == COLOURS[side] * count

    async def comes_to(self, stacks):
        await self.page.wait_for_function(
            f"wanted => ({_CHECKERS})().join() === wanted.join()", arg=stacks, polling=20
        )

    async def has_the_turn(self):
        await self.sees("#prompt.yours").to_be_visible()

    async def drafted(self, engine, count):
        """Until the server has so many taps."""

        async def has_them():
            return len((await engine.view()).board.taps) == count

        await until(has_them)

    async def set_offline(self, offline):
        await self.page.context.set_offline(offline)
        await self.sees("#offline").to_be_visible(visible=offline)

    async def centres(self, *selectors):
        return await self.page.evaluate(_CENTRES, selectors)

    async def stroke(self, first, *others):
        """Put the finger down at one pixel, move it through the others, and lift it."""
        await self._finger("touchStart", first)
        for spot in others:
            await self._finger("touchMove", spot)
        await self._finger("touchEnd")

    async def double_tap(self, selector, between=None):
        """The taps are stamped 150 ms apart, however slow the machine is."""
        [spot], began = await self.centres(selector), time.time()
        for at in began, began + 0.15:
            await self._finger("touchStart", spot, timestamp=at)
            await self._finger("touchEnd", timestamp=at + 0.03)
            if between and at == began:
                await between()

    async def solve(self, lesson):
        await self.ready()
        play = lesson.game.parse_play(lesson.position, lesson.dice, lesson.lesson.answer)
        for step in play.steps:
            await self.drag(step.source, step.target)
        await self.confirm()

    async def ready(self):
        """Skip what is being played out, and return the selector of what can be done next."""
        return await (await self.page.wait_for_function(_HURRY)).json_value()

    async def tap(self, selector):
        await self.page.tap(selector)

    async def touch(self, *places):
        for spot in await self.page.evaluate(_CENTRES, [place(each) for each in places]):
            await self._finger("touchStart", spot)
            await self._finger("touchEnd")

    async def carry(self, source, target):
        """A drag, but for letting go."""
        start, end = await self.page.evaluate(_CENTRES, [place(source), place(target)])
        await self._finger("touchStart", start)
        await self._finger("touchMove", end)

    async def let_go(self):
        await self._finger("touchEnd")

    async def drag(self, source, target):
        await self.carry(source, target)
        await self.let_go()

    async def move_by_touch(self, source, target):
        """Swap the dice first, if the other one is next."""
        label = await self.page.get_attribute("#dice", "aria-label")
        if label.startswith("Swap"):
            first, second = map(int, label.split(": ")[1].split(", "))
            if second == source - target or (first < source - target < second):
                await self.tap("#dice")
        await self.touch(source)

    async def confirm(self):
        """And wait until the server has answered."""
        await self.tap("#confirm")
        await self.sees("#prompt").not_to_have_text("Sending…")

    async def _finger(self, kind, *spots, **more):
        event = {"type": kind, "touchPoints": spots, **more}
        await self.input.send("Input.dispatchTouchEvent", event)

"""Letting a rush through one at a time, with other work in between."""

import asyncio


class Turnstile:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._is_turning = False
        """Whether somebody has gone through in this round of the event loop."""

    async def pass_through(self) -> None:
        """Someone who comes alone does not wait at all."""
        async with self._queue:
            while self._is_turning:  # noqa: ASYNC110
                await asyncio.sleep(0)
            self._is_turning = True
            asyncio.get_running_loop().call_soon(setattr, self, "_is_turning", False)

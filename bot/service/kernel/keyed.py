"""A lock for each key, and a cache whose costly values are worked out once."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.clock import HOUR
from bot.service.kernel import timing

K = TypeVar("K")
V = TypeVar("V")


class KeyedLock(Generic[K]):
    """`async with locks(key):`. A lock takes up memory only while someone holds or wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[K, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, key: K) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Memo(Generic[K, V]):
    """Values are kept for an hour at most, as they may hold people's names."""

    def __init__(self, size: int) -> None:
        self._values: TTLCache[K, V] = TTLCache(size, HOUR, lambda: timing.steady())
        self._locks = KeyedLock[K]()

    async def get(self, key: K, make: Callable[[], Awaitable[V]]) -> V:
        """Whoever asks while the value is being made waits for that one."""
        async with self._locks(key):
            if (value := self._values.get(key)) is None:
                value = self._values[key] = await make()
            return value

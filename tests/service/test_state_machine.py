"""Every feature of the service, mixed in a seeded order. `machine/promises.py` says what must hold.

`PORTES_SEEDS=50 pytest -m slow tests/service/test_state_machine.py` tries so many orders.
"""

import os

import pytest

from tests.service.machine.acts import ACTS
from tests.service.machine.running import Machine

SEEDS = range(2, 2 + int(os.environ.get("PORTES_SEEDS", "3")))


@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 50), *(pytest.param(n, 200, marks=pytest.mark.slow) for n in SEEDS)]
)
async def test_the_promises_hold_whatever_happens(world, seed, steps):
    async with Machine(world, seed) as machine:
        for _ in range(steps):
            await machine.step()
        await machine.fall_silent()
    assert machine.refused.total() < steps / 5


@pytest.mark.slow
async def test_every_act_really_happens(world):
    async with Machine(world, seed=1) as machine:
        while missing := ACTS.keys() - machine.done.keys():
            assert machine.done.total() < 1000, missing
            await machine.step()
        await machine.fall_silent()

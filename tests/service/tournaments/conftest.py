import pytest

from tests.support.tournament import Contest


@pytest.fixture
def cup(world, alice_starts):
    return Contest(world)

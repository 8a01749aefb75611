"""A script that was written for a release goes on working."""

import json
from dataclasses import replace

import pytest

from bot import dice
from bot.rules.events import Played
from bot.service.postings import Postings
from tests.support.promised import public_names
from tests.support.released import FIXTURES


@pytest.mark.parametrize("listing", sorted((FIXTURES / "names").iterdir()), ids=lambda p: p.stem)
def test_every_name_member_and_argument_of_a_release_is_still_there(listing, monkeypatch):
    monkeypatch.chdir(FIXTURES.parents[1])
    now = public_names()
    for name, parts in json.loads(listing.read_text("utf-8")).items():
        assert set(parts.split()) - set(now[name].split()) == set(), name


async def test_a_table_has_the_first_releases_members_with_their_meaning(world, rig):
    rig((3, 1))
    await world.begin(clock="live")
    await Postings(world.service).note_card(1, 7)
    async with world.service.table(1) as table:
        match = table.match
        assert (match.card_id, match.board_id, match.owed, match.failures) == (7, None, None, 0)
        assert (match.clock, match.due_at) == ("live", match.deadline - 45)
        assert table.state.due(lambda n: dice.roll(match.secret, match.salt, n)) is None

        world.lost.add(match.place)
        await table.commit(Played(table.state.turn().plays()[0].steps), board_id=9)
        assert (table.match.owed, table.match.board_id, table.match.side_of(2)) == ("news", 9, 1)
        await table.amend(owed=None, clock="daily", deadline=world.time + 5, reminded=True)
    assert replace(table.match, id=0).due_at == world.time + 5
    assert (await world.match()).timer[2:6] == (1, world.time + 5, None, True)
    assert await world.service.state_of(table.match) == table.state

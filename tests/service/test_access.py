"""For each kind of viewer and each kind of match, exactly who may see and do what."""

import pytest

from bot.rules.match import Terms
from bot.service import Refusal, access, challenges, clocks, finding, links, sharing
from bot.service.club import managing
from bot.service.kernel.limits import LIMITS, Limit
from bot.service.pairing import Offer
from bot.service.reviews import replays
from bot.store.matches import House
from tests.support.asking import ALICE, ALICES_DM, BOB, CAFE, CAROL, DAVE, TAVERN
from tests.support.friends import CHAT, give_up, key_to, share, with_a_guest

# see: by its number, in Discord.  list: in alice's /matches or /history.  open: on the touch board.
# play: or offer a rematch.  manage: end or void it.  post: show it to everyone where they are.
# share: make a replay link.  read: by alice's replay link, which needs no key.
TABLE = """
match      | viewer           | running            | finished
server     | player           | see list open play | see list open play post share
server     | player elsewhere | see list open play | see list open play share
server     | member           | see open           | see list open post
server     | manager          | see open manage    | see list open post manage
server     | outsider         |                    |
server     | another guest    |                    |
server     | reader           |                    | read
private    | player           | see list open play | see list open play post share
private    | player elsewhere | see list open play | see list open play post share
private    | member           |                    |
private    | manager          |                    |
private    | outsider         |                    |
private    | another guest    |                    |
private    | reader           |                    | read
bot's DM   | player           | see list open play | see list open play post share
bot's DM   | player elsewhere | see list open play | see list open play post share
bot's DM   | manager          |                    |
bot's DM   | outsider         |                    |
bot's DM   | another guest    |                    |
bot's DM   | reader           |                    | read
chat       | player           | see list open play | see list open play post share
chat       | player elsewhere | see list open play | see list open play share
chat       | member           | see open           | see list open post
chat       | manager          |                    |
chat       | outsider         |                    |
chat       | another guest    |                    |
chat       | reader           |                    | read
invitation | player           | see list open play | see list open play post share
invitation | player elsewhere | see list open play | see list open play share
invitation | member           | see open           | see list open post
invitation | manager          | see open manage    | see list open post manage
invitation | outsider         |                    |
invitation | the guest        | open play          | open play share
invitation | another guest    |                    |
invitation | reader           |                    | read
"""
ROWS = [[cell.strip() for cell in row.split("|")] for row in TABLE.strip().splitlines()[1:]]
VENUES = {"server": CAFE, "private": CAFE, "bot's DM": ALICES_DM, "chat": CHAT, "invitation": CAFE}


async def works(attempt):
    try:
        await attempt
    except Refusal:
        return False
    return True


class Scene:
    """One match of alice's. Another guest of hers plays in the server, whose manager is dave."""

    def __init__(self, world, kind):
        self.world, self.service, self.kind, self.venue = world, world.service, kind, VENUES[kind]
        self.token = ""

    async def begin(self):
        if self.kind == "invitation":
            self.id, _ = await with_a_guest(self.world)
        elif self.kind in ("server", "chat"):
            self.id = await self.world.begin(venue=self.venue)
        else:
            offer = Offer(Terms(), opponent=House("beginner"), private=self.kind == "private")
            self.id = await self.world.do(challenges.make, self.venue, ALICE, offer, announced=True)
        self.other_id, _ = await with_a_guest(self.world, "Pappous")

    async def finish(self):
        await give_up(self.world, self.id, ALICE)
        self.token = await share(self.world, self.id, ALICE)

    async def rights_of(self, viewer):
        if viewer == "reader":
            found = {"read": await works(sharing.read(self.service, self.token))}
            found["open"] = await works(links.redeem(self.service, self.token))
        elif viewer in ("the guest", "another guest"):
            key = key_to(self.id if viewer == "the guest" else self.other_id)
            link = await links.redeem(self.service, key)
            found = await self._acts(ALICE._replace(user_id=link.user_id, name="guest"))
            found["open"] = access.may_open(link, await self.world.match(self.id))
        else:
            person, venue = {
                "player": (ALICE, self.venue),
                "player elsewhere": (ALICE, TAVERN),
                "member": (CAROL, self.venue),
                "manager": (DAVE, CAFE),
                "outsider": (CAROL, TAVERN),
            }[viewer]
            found = await self._in_discord(person, venue) | await self._acts(person)
            found["manage"] = viewer == "manager" and await works(self._manage(venue))
        return {right for right, has in found.items() if has}

    async def _in_discord(self, person, venue):
        service, circle_id, user_id = self.service, venue.circle.id, person.user_id
        listed, _ = await replays.past(service, circle_id, ALICE.user_id, 0, asker=user_id)
        listed += await finding.own_matches(service, user_id, "playing")
        return {
            "see": await works(finding.for_person(service, circle_id, self.id, user_id)),
            "list": self.id in [match.id for match in listed],
            "open": await works(links.issue(service, user_id, venue, self.id)),
            "post": await works(replays.to_share(service, circle_id, self.id, user_id)),
        }

    async def _acts(self, person):
        if self.token:
            playing = challenges.rematch(self.service, self.id, person)
        else:
            playing = clocks.arrive(self.service, self.id, person.user_id)
        sharing_it = sharing.choose(self.service, self.id, person.user_id, linked=True)
        return {"play": await works(playing), "share": await works(sharing_it)}

    async def _manage(self, venue):
        check = managing.check_voidable if self.token else managing.check_running
        check(await self.world.match(self.id), venue.circle.id)


@pytest.mark.parametrize("kind", VENUES)
async def test_each_viewer_may_see_and_do_exactly_this(world, alice_starts, monkeypatch, kind):
    for name in LIMITS:
        monkeypatch.setitem(LIMITS, name, Limit(100, 1))  # Or a limit would pass for a "no".
    rows, scene = [row[1:] for row in ROWS if row[0] == kind], Scene(world, kind)
    await scene.begin()
    found = {viewer: await scene.rights_of(viewer) for viewer, _, _ in rows}
    assert found == {viewer: set(running.split()) for viewer, running, _ in rows}
    await scene.finish()
    found = {viewer: await scene.rights_of(viewer) for viewer, _, _ in rows}
    assert found == {viewer: set(finished.split()) for viewer, _, finished in rows}


async def test_a_watchers_key_opens_no_other_match_of_those_players(world):
    watched, unwatched = await world.begin(venue=CHAT), await world.begin(ALICE, BOB, venue=CHAT)
    link = await world.do(links.redeem, await world.do(links.issue, CAROL.user_id, CHAT, watched))
    assert access.may_open(link, await world.match(watched))
    assert not access.may_open(link, await world.match(unwatched))

"""Guests and replay links: what people do with them, and what they may then expect."""

from bot.clock import CLOCKS
from bot.service import Refusal, challenges, guests, invitations, links, sharing
from bot.service.pairing import Offer, Person
from tests.service.machine.acts import a_match, a_venue, act, pick, play_and_resign, some_terms
from tests.service.machine.promises import always, at_the_end
from tests.support.friends import key_to


@act(3)
async def invite_a_guest(stage):
    """They come at once, and often finish at one sitting."""
    service, inviter = stage.service, pick(stage, stage.people)
    offer = Offer(some_terms(stage), pick(stage, CLOCKS), by_link=True)
    match_id = await challenges.make(service, a_venue(stage), inviter, offer)
    token = await invitations.token_for(service, match_id, inviter.user_id)
    name = f"Xenos {stage.new_id()}"
    await guests.join(service, token, name, key_to(match_id))
    stage.guests.append(Person((await links.redeem(service, key_to(match_id))).user_id, name))


@act(2)
async def finish_with_a_guest(stage):
    match = await a_match(stage, "status = 'playing' AND origin = 'invitation'")
    await play_and_resign(stage, match.id, 7)


@act(1)
async def erase_a_guests_name(stage):
    known = {name for (name,) in stage.rows("SELECT name FROM players")}
    guest = pick(stage, (guest for guest in stage.guests if guest.name in known))
    await guests.erase(stage.service, guest.user_id)
    stage.guests.remove(guest)
    stage.forgotten_names.add(guest.name)


@act(3)
async def share_a_replay(stage):
    """The other player may then agree to be named, or take that back."""
    match = await a_match(stage, "status = 'finished'", lambda m: all(p.name for p in m.players))
    maker, other = stage.random.sample(match.players, 2)
    made = await sharing.choose(stage.service, match.id, maker.user_id, linked=True)
    consents = stage.random.random() < 0.5
    stage.replay_links[made.own.token] = match.id, maker, other
    await sharing.choose(stage.service, match.id, other.user_id, consents=consents)
    stage.consents[match.id, other.name] = consents


@act(1)
async def withdraw_a_replay(stage):
    known = {person.name for person in stage.people}
    standing = (token for token in stage.replay_links if token not in stage.withdrawn)
    token = pick(stage, (each for each in standing if stage.replay_links[each][1].name in known))
    match_id, maker, _ = stage.replay_links[token]
    await sharing.choose(stage.service, match_id, maker.user_id, linked=False)
    stage.withdrawn.add(token)


@always
async def a_replay_link_lives_until_withdrawn_or_forgotten_and_names_nobody_unasked(stage):
    for token, (match_id, maker, other) in stage.replay_links.items():
        is_dead = token in stage.withdrawn or bool(stage.forgotten_names & {maker.name, other.name})
        try:
            shared = await sharing.read(stage.service, token)
        except Refusal:
            assert is_dead, match_id
        else:
            assert not is_dead, match_id
            if not stage.consents.get((match_id, other.name)):
                assert shared.match.players[1 - shared.side].name == ""


@at_the_end
async def no_guest_is_kept_for_ever(stage):
    assert stage.rows("SELECT * FROM players WHERE user_id < 0 OR name LIKE 'Xenos%'") == []
    assert stage.rows("SELECT * FROM links") == []

"""Acts and promises about the queue's other ways to a match, and about questions that go stale."""

from bot.rules.match import Terms
from bot.service import challenges, turns
from bot.service.club import lobby
from bot.service.pairing import Offer
from bot.service.postings import Postings
from bot.store import seeks
from tests.service.machine.acts import a_match, a_venue, act, note_act, pick, play_turns
from tests.service.machine.promises import always


@act(2)
async def take_someones_terms(stage):
    venue, lost = a_venue(stage), stage.world.lost
    seek = pick(stage, await seeks.of_guild(stage.service.db, venue.guild_id))
    taker = pick(stage, (who for who in stage.people if who.user_id != seek.player.user_id))
    await lobby.take(
        stage.service, venue, taker, seek.player.id, seek.wish, lambda channel: channel not in lost
    )


@act(2)
async def post_an_open_challenge_that_the_queue_may_take(stage):
    venue, offer = a_venue(stage), Offer(Terms("plakoto", 1), "daily")
    match_id = await challenges.make(stage.service, venue, pick(stage, stage.people), offer)
    await Postings(stage.service).note_card(match_id, stage.new_id())
    await lobby.look_again(stage.service, venue.guild_id)


@act(1)
async def resign_a_while_after_being_asked(stage):
    """Whoever was told that it moves no rating loses none."""
    match, side = await a_match(stage), pick(stage, [0, 1])
    shown = turns.at_stake(match, await stage.service.state_of(match), side)
    await play_turns(stage, match.id, pick(stage, [0, 1, 7]))
    user_id = match.players[side].user_id
    await turns.resign(stage.service, match.id, user_id, game_number=None, shown=shown)
    note_act(stage, match, user_id)
    [ended] = await stage.matches(f"id = {match.id}")
    assert (ended.unrated is None) == shown.rated


@always
async def every_place_in_the_queue_has_a_job_no_later_than_its_end(stage):
    planned = dict(stage.rows("SELECT subject, due_at FROM jobs WHERE kind = 'seek'"))
    for player_id, expires_at in stage.rows("SELECT player_id, expires_at FROM seeks"):
        assert planned[player_id] <= expires_at

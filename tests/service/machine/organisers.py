"""What organisers and latecomers can do, and what entrants may then expect."""

from bot.clock import CLOCKS, HOUR
from bot.service.tournaments import entering, formats, organising, planning, situations
from bot.store.proposals import Proposal
from bot.store.tournaments import ENTERING, OVER
from tests.service.machine.acts import NoChanceError, a_cup, a_venue, act, pick
from tests.service.machine.promises import always


@act(2)
async def edit_a_tournament(stage):
    cup = await a_cup(stage, lambda cup: cup.status in ENTERING)
    options = {
        "format": set(formats.MOST_PLAYERS) - {cup.format},
        "clock": set(CLOCKS) - {cup.clock},
        "starts_at": [stage.now + 300, stage.now + HOUR],
    }
    what = pick(stage, options)
    proposal = Proposal({what: pick(stage, sorted(options[what]))}, cup.id)
    venue = stage.venue(stage.servers[cup.guild_id])
    await planning.carry_out(stage.service, venue, proposal, pick(stage, stage.people))


@act(1)
async def remove_an_entrant(stage):
    cup = await a_cup(stage)
    player = pick(stage, (e.player for e in cup.entrants if e.out != "left"))
    await entering.remove(stage.service, cup.guild_id, cup.id, player.user_id)


@act(1)
async def start_a_small_swiss(stage):
    """It leaves people out, who would else seldom have the chance to join one late."""
    if len(await stage.cups()) >= 4:
        raise NoChanceError
    venue, players = a_venue(stage), stage.random.sample(stage.people, 3)
    proposal = Proposal({"name": "Swiss", "format": formats.SWISS, "clock": "daily"})
    cup_id, _ = await planning.carry_out(stage.service, venue, proposal, players[0])
    for who in players:
        await entering.join(stage.service, venue.guild_id, cup_id, who)
    await organising.start(stage.service, venue.guild_id, cup_id, players[0])


@act(2)
async def join_a_swiss_late(stage):
    cup = await a_cup(stage, situations.takes_latecomers)
    who = pick(stage, (p for p in stage.people if situations.of(cup, p.user_id) == "late"))
    await entering.join(stage.service, cup.guild_id, cup.id, who)


@act(1)
async def run_a_tournament_again(stage):
    if len(await stage.cups()) >= 3:
        raise NoChanceError
    server = pick(stage, stage.reachable())
    cup = pick(stage, await stage.cups(f"status = 'finished' AND guild_id = {server.id}"))
    venue, proposal = stage.venue(server), Proposal(await planning.again(stage.service, cup))
    number = await planning.propose(stage.service, venue, proposal)
    await planning.accept(stage.service, venue, number, pick(stage, stage.people))


@always
async def nobody_who_left_for_good_has_a_medal(stage):
    assert stage.rows("SELECT * FROM entrants WHERE out = 'left' AND place") == []


@always
async def whoever_was_removed_stays_out(stage):
    for cup in await stage.cups(f"status NOT IN {OVER} AND removed != '[]'"):
        assert not any(cup.has_removed(e.player.user_id) for e in cup.entrants if e.out != "left")

"""What people, managers, Discord and time can do. Each act picks its own subject from the stage.

An act may be refused. One that finds nothing to act on raises `NoChanceError`, as `pick` does.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.clock import CLOCKS, DAY, HOUR, MINUTE
from bot.rules import ROTATIONS
from bot.rules.match import Terms
from bot.service import boards, challenges, clocks, outbox, privacy, reach, settings, turns, views
from bot.service.club import days_off, lobby, managing
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person
from bot.service.postings import Postings
from bot.service.ratings import seasons
from bot.service.tournaments import entering, formats, organising
from bot.store.matches import Anyone
from bot.store.seeks import Wish
from tests.service.machine import reading
from tests.service.machine.stage import OUTBOX, Span


class Act(NamedTuple):
    do: Callable
    weight: int
    """How many of its cards the deck holds."""
    takes_time: bool
    """Whether it lets time pass, for which the jobs must be running."""
    lingers: bool
    """Whether days often pass next, as it changes what time does and would else soon be undone."""


ACTS = {}


class NoChanceError(Exception):
    pass


def act(weight, *, takes_time=False, lingers=False):
    def register(do):
        ACTS[do.__name__] = Act(do, weight, takes_time, lingers)
        return do

    return register


def pick(stage, options):
    if not (options := list(options)):
        raise NoChanceError
    return stage.random.choice(options)


async def a_match(stage, where="status = 'playing'", fits=lambda match: True):
    """In a server that can be reached, as nobody can act in any other."""
    within_reach = [server.id for server in stage.reachable()]
    found = await stage.matches(where)
    return pick(stage, (m for m in found if m.circle_id in within_reach and fits(m)))


async def a_cup(stage, fits=lambda cup: True):
    """One whose card can be tapped."""
    cups = await stage.cups()
    return pick(stage, (c for c in cups if stage.can_show(c.guild_id, c.channel_id) and fits(c)))


def a_venue(stage):
    return stage.venue(pick(stage, stage.reachable()))


def some_terms(stage):
    return Terms(pick(stage, ROTATIONS), pick(stage, [1, 1, 3, 5]), pick(stage, ["reroll", "keep"]))


def person(player):
    return Person(player.user_id, player.name)


def note_act(stage, match, user_id):
    """Whoever does anything in a match has come to it, and can be reached."""
    was_left_behind = stage.left_behind.get(match.id) == user_id
    if was_left_behind:
        del stage.left_behind[match.id]
    if was_left_behind or match.side_of(user_id) in match.timer.awaited:
        stage.fresh_at[match.id] = stage.now


# Finding a match


@act(14)
async def challenge(stage):
    """Mostly it is accepted at once."""
    white, black = stage.random.sample(stage.people, 2)
    opponent, rated = pick(stage, [black, black, Anyone()]), stage.random.random() < 0.8
    offer = Offer(some_terms(stage), pick(stage, CLOCKS), opponent, rated=rated)
    match_id = await challenges.make(stage.service, a_venue(stage), white, offer)
    if stage.random.random() < 0.6:
        await challenges.accept(stage.service, match_id, black, salt=match_id)


@act(3)
async def accept(stage):
    match = await a_match(stage, "status = 'offered'", lambda m: m.place not in stage.world.lost)
    black = person(match.black) if match.black else pick(stage, stage.people)
    await challenges.accept(stage.service, match.id, black, salt=match.id)


@act(1)
async def decline_or_withdraw(stage):
    match = await a_match(stage, "status = 'offered'")
    player = pick(stage, filter(None, match.players))
    await challenges.decline(stage.service, match.id, player.user_id)


@act(2)
async def rematch(stage):
    """One player asks, or both do."""
    match = await a_match(
        stage,
        "status = 'finished'",
        lambda m: m.place not in stage.world.lost and all(p.user_id for p in m.players),
    )
    for player in stage.random.sample(match.players, pick(stage, [1, 2])):
        await challenges.rematch(stage.service, match.id, person(player))


@act(5)
async def queue(stage):
    game, length = pick(stage, [None, None, "plakoto"]), pick(stage, [None, 1])
    wish = Wish(game, length, pick(stage, ["daily", "daily", *CLOCKS]), stage.random.random() < 0.9)
    venue, lost = a_venue(stage), stage.world.lost
    for who in stage.random.sample(stage.people, pick(stage, [1, 2])):
        await lobby.join(stage.service, venue, who, wish, lambda channel: channel not in lost)


@act(1)
async def leave_the_queue(stage):
    server = pick(stage, stage.reachable())
    queueing = await reading.queue(stage, server)
    await lobby.leave(stage.service, server.id, pick(stage, queueing).user_id)


# In a match


def any_moves(stage, view):
    plays = view.board.turn.plays() if view.board.turn else []
    return [step[:2] for step in pick(stage, plays).steps]


async def play_turns(stage, match_id, most):
    for _ in range(most):
        view = await views.of(stage.service, match_id)
        if view.match.status != "playing":
            return
        match, mover = view.match, view.match.player_to_move.user_id
        if choices := view.board.state.cube_choices:
            choice = pick(stage, [choices[0]] * 3 + [choices[1]])
            await turns.decide(stage.service, match_id, mover, match.seq, choice)
        else:
            await turns.play(stage.service, match_id, mover, match.seq, any_moves(stage, view))
        note_act(stage, match, mover)


@act(12)
async def play(stage):
    await play_turns(stage, (await a_match(stage)).id, pick(stage, [1, 1, 2, 7]))


@act(1)
async def play_a_long_while(stage):
    """Long enough, often, for a game to be played out."""
    await play_turns(stage, (await a_match(stage)).id, 70)


@act(1)
async def choose_whether_to_be_asked_about_the_cube(stage):
    person, auto_roll = pick(stage, stage.people), pick(stage, [True, False])
    await settings.change_player(stage.service, person.user_id, auto_roll=auto_roll)


@act(3)
async def play_enough_to_count_and_resign(stage):
    await play_and_resign(stage, (await a_match(stage)).id, 7)


@act(7)
async def play_a_rated_match_at_one_sitting(stage):
    """Or the standings would be nearly empty."""
    white, black = stage.random.sample(stage.people, 2)
    offer = Offer(some_terms(stage), "live", black)
    match_id = await challenges.make(stage.service, a_venue(stage), white, offer)
    await challenges.accept(stage.service, match_id, black, salt=match_id)
    await play_and_resign(stage, match_id, 7)


async def play_and_resign(stage, match_id, most_turns):
    await play_turns(stage, match_id, most_turns)
    loser = pick(stage, (await views.of(stage.service, match_id)).match.players)
    await turns.resign(stage.service, match_id, loser.user_id, game_number=None)


@act(3)
async def draft(stage):
    """A first step, or a whole play that lacks only Confirm."""
    match = await a_match(stage)
    moves = any_moves(stage, await views.of(stage.service, match.id))[: pick(stage, [1, 4])]
    mover = match.player_to_move.user_id
    await turns.draft(stage.service, match.id, mover, match.seq, [[move] for move in moves])
    note_act(stage, match, mover)


@act(3)
async def come_to_the_board(stage):
    match = await a_match(stage, fits=lambda m: m.timer.awaited or m.id in stage.left_behind)
    user_id = pick(stage, match.players).user_id
    await boards.call_up(stage.service, match, user_id, match.place)
    note_act(stage, match, user_id)


@act(2)
async def resign(stage):
    """The game or the match."""
    match = await a_match(stage)
    game = pick(stage, [(await stage.service.state_of(match)).game_number, None])
    user_id = pick(stage, match.players).user_id
    await turns.resign(stage.service, match.id, user_id, game_number=game)
    note_act(stage, match, user_id)


@act(2)
async def abort(stage):
    """Any match that is young, so that those which may not be aborted are tried too."""
    match = await a_match(stage, "status = 'playing' AND seq < 8")
    await turns.abort(stage.service, match.id, pick(stage, match.players).user_id)


@act(1, takes_time=True)
async def claim(stage):
    """After waiting until about the time from which that is allowed."""
    match = await a_match(stage, "status = 'playing' AND clock = 'none' AND tournament_id IS NULL")
    idle = stage.now - match.changed_at
    await stage.wait(max(pick(stage, [9, 11, 11, 15, 20]) * DAY - idle, 0))
    waiter = match.players[1 - match.mover].user_id
    await clocks.claim(stage.service, match.id, waiter)
    note_act(stage, match, waiter)


# A person


@act(3, lingers=True)
async def take_days_off(stage):
    """Mostly it is someone whose turn it is."""
    match = await a_match(stage, "status = 'playing' AND clock != 'live'")
    player = pick(stage, [match.player_to_move, *match.players])
    await be_away(stage, player.user_id, pick(stage, [1, 3, 5, 12]))


@act(1)
async def come_back_early(stage):
    away = [user for user, spans in stage.days_off.items() if spans and spans[-1].end > stage.now]
    await be_away(stage, pick(stage, away), 0)


async def be_away(stage, user_id, days):
    await days_off.take(stage.service, user_id, days)
    earlier = [span._replace(end=min(span.end, stage.now)) for span in stage.days_off[user_id]]
    stage.days_off[user_id] = [*earlier, Span(stage.now, stage.now + days * DAY)]


@act(1)
async def forget(stage):
    leaver = pick(stage, stage.people if len(stage.people) > 4 else [])
    await privacy.forget(stage.service, leaver.user_id)
    stage.people.remove(leaver)
    stage.gone.append(leaver)
    stage.forgotten_names.add(leaver.name)
    stage.days_off.pop(leaver.user_id, None)


@act(2)
async def come_back_after_forgetting(stage):
    old = pick(stage, stage.gone)
    stage.gone.remove(old)
    stage.people.append(old._replace(name=f"{old.name.split()[0]} {stage.new_id()}"))


# Managers


@act(1)
async def end_a_match(stage):
    match = await a_match(stage)
    await managing.end(stage.service, match.circle_id, match.id)


@act(1)
async def award(stage):
    match = await a_match(stage)
    await managing.award(stage.service, match.circle_id, match.id, pick(stage, [0, 1]))


@act(2)
async def void(stage):
    """Mostly a rated result, of any season."""
    which = pick(stage, ["unrated IS NULL", "unrated IS NULL", "unrated IS NOT 'void'"])
    match = await a_match(stage, f"status = 'finished' AND {which}")
    await managing.void(stage.service, match.circle_id, match.id)
    stage.voided.add(match.id)


@act(2)
async def bar_or_let_back(stage):
    await restrict(stage, "barred")


@act(2)
async def unlist_or_list(stage):
    await restrict(stage, "unlisted")


async def restrict(stage, kind):
    """Lifting is likelier than imposing, or soon nobody would be left to rate."""
    server = pick(stage, stage.reachable())
    under_it = [p for p in stage.people if getattr(server.restrictions[p.user_id], kind)]
    who = pick(stage, [*under_it, *under_it, pick(stage, stage.people)])
    change = {kind: who not in under_it}
    await managing.restrict(
        stage.service, server.id, who, **{"barred": None, "unlisted": None} | change
    )
    server.restrictions[who.user_id] = server.restrictions[who.user_id]._replace(**change)


@act(1)
async def new_season(stage):
    server = pick(stage, stage.reachable())
    on_show = await reading.medals(stage, server, server.season)
    await seasons.start(stage.service, server.id, server.season + 1)
    server.podiums.append(on_show)


# Tournaments


@act(4)
async def open_a_tournament(stage):
    """Some join it at once."""
    if len(await stage.cups()) >= 3:
        raise NoChanceError
    starts_at = pick(stage, [None, None, stage.now + 12 * MINUTE, stage.now + 2 * HOUR])
    kind, clock = pick(stage, formats.MOST_PLAYERS), pick(stage, ["live", *CLOCKS])
    venue, plan = a_venue(stage), organising.Plan("Cup", kind, some_terms(stage), clock, starts_at)
    cup_id = await organising.create(stage.service, venue, plan)
    for who in stage.random.sample(stage.people, pick(stage, [1, 3, 4, len(stage.people)])):
        await entering.join(stage.service, venue.guild_id, cup_id, who)


@act(2)
async def join_a_tournament(stage):
    cup = await a_cup(stage, lambda cup: cup.status != "running")
    await entering.join(stage.service, cup.guild_id, cup.id, pick(stage, stage.people))


@act(4)
async def start_a_tournament(stage):
    """If that opens a check-in, those who are watching check in."""
    cup = await a_cup(stage, lambda cup: cup.status != "running" and len(cup.entrants) > 1)
    if cup.status == "check-in":
        await organising.close_check_in(stage.service, cup.guild_id, cup.id)
    else:
        manager = pick(stage, stage.people)
        cup = await organising.start(stage.service, cup.guild_id, cup.id, manager)
        if cup.status == "check-in":
            await some_check_in(stage, cup)


@act(4)
async def check_in(stage):
    await some_check_in(stage, await a_cup(stage, lambda cup: cup.status == "check-in"))


async def some_check_in(stage, cup):
    for entrant in cup.entrants:
        if not entrant.checked_in and stage.random.random() < 0.7:
            await entering.join(stage.service, cup.guild_id, cup.id, person(entrant.player))


@act(3)
async def play_a_tournaments_round(stage):
    match = await a_match(stage, "status = 'playing' AND tournament_id")
    await play_off(stage, f"tournament_id = {match.tournament_id}")


@act(2, takes_time=True)
async def miss_a_tournaments_match(stage):
    """The others of its round are played in time."""
    missed = await a_match(stage, "status = 'playing' AND tournament_id")
    await play_off(stage, f"tournament_id = {missed.tournament_id} AND id != {missed.id}")
    for _ in range(4):
        await stage.world.settle()
        for match in await stage.matches(f"status = 'playing' AND id = {missed.id}"):
            await stage.wait(match.timer.next_due().at - stage.now)


async def play_off(stage, which):
    for match in await stage.matches(f"status = 'playing' AND {which}"):
        await play_and_resign(stage, match.id, pick(stage, [2, 7]))


@act(1)
async def leave_a_tournament_in_mid_match(stage):
    match = await a_match(stage, "status = 'playing' AND tournament_id")
    leaver = pick(stage, match.players).user_id
    await entering.leave(stage.service, match.circle_id, match.tournament_id, leaver, for_good=True)


@act(1)
async def leave_a_tournament(stage):
    cup = await a_cup(stage)
    leaver = pick(stage, (e.player for e in cup.entrants if e.out != "left"))
    await entering.leave(stage.service, cup.guild_id, cup.id, leaver.user_id, for_good=True)


@act(4)
async def come_back_to_a_tournament(stage):
    cup = await a_cup(stage, lambda cup: any(e.out == "absent" for e in cup.entrants))
    absent = pick(stage, (e.player for e in cup.entrants if e.out == "absent"))
    await entering.join(stage.service, cup.guild_id, cup.id, person(absent))


@act(1)
async def cancel_a_tournament(stage):
    """Never the only one, so that most are played."""
    several = len(await stage.cups()) > 1
    cup = await a_cup(stage, lambda cup: several)
    await organising.cancel(stage.service, cup.guild_id, cup.id)


@act(2)
async def move_a_tournament(stage):
    """One whose channel is lost comes first."""
    server = pick(stage, stage.reachable())
    cups = [cup for cup in await stage.cups() if cup.guild_id == server.id]
    cup = pick(stage, [cup for cup in cups if cup.channel_id in stage.world.lost] or cups)
    await organising.move(stage.service, stage.venue(server), cup.id)


# Mishaps


@act(2)
async def lose_a_channel(stage):
    """One in which something goes on. The server makes another."""
    server = pick(stage, stage.reachable())
    in_use = [each.channel_id for each in [*await stage.matches(), *await stage.cups()]]
    lost = pick(stage, (channel for channel in in_use if channel in server.channels))
    server.channels[server.channels.index(lost)] = stage.new_id()
    stage.world.lost.add(lost)
    for match in await stage.matches(f"status = 'playing' AND channel_id = {lost}"):
        stage.fresh_at[match.id] = stage.now
    await Postings(stage.service).note_place_lost(lost, None)


@act(5, lingers=True)
async def bring_a_match_elsewhere(stage):
    """As `/board` does in another channel."""
    match = await a_match(stage, fits=lambda m: m.place in stage.world.lost)
    bringer, other = (player.user_id for player in stage.random.sample(match.players, 2))
    place, postings = pick(stage, stage.servers[match.circle_id].channels), Postings(stage.service)
    await boards.call_up(stage.service, match, bringer, place)
    await postings.note_board(match.id, place, stage.new_id(), None)
    await postings.note_taken_away(match.id, bringer)
    await outbox.owe(stage.service, OUTBOX, match.id)
    stage.left_behind[match.id], stage.fresh_at[match.id] = other, stage.now


@act(1, lingers=True)
async def lose_a_server(stage):
    server = pick(stage, stage.reachable() if len(stage.reachable()) > 1 else [])
    await reach.note_unreachable(stage.service, [server.id])
    server.down_since = stage.now


@act(3)
async def regain_a_server(stage):
    await stage.reconnect(pick(stage, (s for s in stage.servers.values() if s.down_since)))


@act(1, takes_time=True, lingers=True)
async def restart(stage):
    await stage.restart(down_for=pick(stage, [30, HOUR, DAY, 3 * DAY]))


@act(3, takes_time=True)
async def crash_before_any_job_has_run(stage):
    """So several acts meet with none of their consequences worked out."""
    await stage.service.scheduler.stop()
    quick = [each for each in ACTS.values() if not each.takes_time]
    for each in stage.random.sample(quick, 8):
        with suppress(Refusal, NoChanceError):
            await each.do(stage)
    await stage.restart(down_for=pick(stage, [0, MINUTE, HOUR, 3 * DAY]))


# Time


@act(8, takes_time=True)
async def wait_seconds(stage):
    await stage.wait(stage.random.randint(1, 100))


@act(4, takes_time=True)
async def wait_minutes(stage):
    await stage.wait(stage.random.randint(2, 16) * MINUTE)


@act(1, takes_time=True)
async def wait_hours(stage):
    await stage.wait(stage.random.randint(1, 40) * HOUR)


@act(1, takes_time=True)
async def wait_days(stage):
    await stage.wait(stage.random.randint(2, 5) * DAY + MINUTE)


@act(1, takes_time=True)
async def wait_weeks(stage):
    await stage.wait(stage.random.randint(1, 5) * 7 * DAY)

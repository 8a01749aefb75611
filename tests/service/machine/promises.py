"""What a player may expect, whatever happens. Each is checked once an act's jobs have run.

The lengths of time are the manual's, written out again here so that a slip in the code's shows.
"""

from collections import Counter
from contextlib import suppress

from bot.clock import DAY, MINUTE
from bot.locales import words_for
from bot.service import ratings, views
from bot.service.ratings import seasons
from bot.service.reviews import replays
from bot.store.matches import OPEN
from bot.store.standings import ALL_GAMES
from bot.store.tournaments import OVER
from bot.telling.labels import label
from tests.service.machine import reading

ALWAYS, OF_THE_BOOKS, AT_THE_END = [], [], []
BOOKS = "results", "standings", "podiums", "players", "guilds"

TURN = {"live": 2 * MINUTE, "daily": 2 * DAY, "none": 10 * DAY, "rapid": 12, "blitz": 8}
"""After so long, a turn can be lost, if any reserve is empty."""
RESERVE = {"rapid": 2 * MINUTE, "blitz": 20}
MOST_FREE = 2 * MINUTE + 6
TO_COME, IDLE = 10 * MINUTE, 30 * DAY
ON_TIME = "clock", "clock-twice", "stalled", "reserve"


def always(promise):
    ALWAYS.append(promise)
    return promise


def of_the_books(promise):
    """A costly one, which is checked only after an act that has changed one of the `BOOKS`."""
    OF_THE_BOOKS.append(promise)
    return promise


def at_the_end(promise):
    """Checked after everybody has fallen silent for a year."""
    AT_THE_END.append(promise)
    return promise


# Everything ends


@at_the_end
async def every_match_and_every_started_tournament_ends(stage):
    assert await stage.matches() == []
    assert await stage.cups("status = 'running'") == []
    assert stage.rows("SELECT * FROM seeks") == []
    assert stage.rows("SELECT * FROM jobs WHERE kind != 'idle-review'") == []


@always
async def every_open_match_has_a_job_that_will_end_it(stage):
    """It is planned no later than what the clock has due. A server out of reach is excepted."""
    planned = dict(stage.rows("SELECT subject, due_at FROM jobs WHERE kind = 'clock'"))
    for match in await stage.matches():
        if stage.servers[match.circle_id].down_since is None:
            assert match.id in planned
            assert planned[match.id] <= match.timer.next_due().at, match


@always
async def a_running_tournament_has_an_open_match_or_a_job(stage):
    planned = stage.rows("SELECT subject FROM jobs WHERE kind = 'tournament'")
    busy = stage.rows(f"SELECT tournament_id FROM matches WHERE status IN {OPEN}")
    for cup in await stage.cups("status = 'running'"):
        assert (cup.id,) in planned + busy, cup


@always
async def a_match_that_has_ended_stays_as_it_ended(stage):
    for _, before, _, match, _ in stage.happenings:
        if before.status not in OPEN:
            assert (match.status, match.seq) == (before.status, before.seq)


# Nobody gains by not playing


@always
async def no_turn_outlasts_its_clock(stage):
    """It counts from the last play, fresh start, outage or day off, and outages are added to it."""
    waiting = [(match, stage.now) for match in await stage.matches("status = 'playing'")]
    timed_out = [
        (happening.before, happening.at)
        for happening in stage.happenings
        if any(result.cause in ON_TIME for result in happening.games_ended)
    ]
    for match, at in waiting + timed_out:
        server = stage.servers[match.circle_id]
        if server.down_since is None:
            outages = [span for span in server.outages if span.end >= match.changed_at]
            pauses = [span.end for span in outages + _days_off(stage, match)]
            since = max(match.changed_at, stage.fresh_at.get(match.id, 0), *pauses)
            given_back = sum(end - start for start, end in outages)
            assert at - since <= _longest_turn(stage, match) + given_back, match


@always
async def only_a_mover_who_had_a_whole_turn_loses_on_time(stage):
    """Outages and days off are no part of it. Outside a tournament, they could see the board."""
    for happening in stage.happenings:
        match, at = happening.before, happening.at
        for result in happening.games_ended:
            if result.cause in ON_TIME:
                server = stage.servers[match.circle_id]
                free = _covered(server.outages + _days_off(stage, match), match.changed_at, at)
                assert result.winner == 1 - match.mover
                assert at - match.changed_at - free >= TURN[match.clock], match
                assert server.down_since is None
                assert match.tournament_id or _mover_sees_it(stage, match), match


@always
async def a_reserve_loses_only_what_its_owners_turn_took_beyond_the_free_seconds(stage):
    for at, before, _, match, state in stage.happenings:
        if match.clock not in RESERVE or not match.seq:
            continue
        old = (
            before.timer.bank.reserves
            if before.seq
            else [RESERVE[match.clock] * match.terms.length] * 2
        )
        free = _covered(stage.servers[match.circle_id].outages, before.changed_at, at)
        for side, left in enumerate(match.timer.bank.reserves):
            took = at - before.changed_at - free - TURN[match.clock] if side == before.mover else 0
            assert 0 <= old[side] - left <= max(took, 0) + 0.001, match
        if state.results and state.results[-1].cause == "reserve":
            assert match.timer.bank.reserves[1 - match.winner] == 0, match


@always
async def a_match_is_rated_only_if_both_chose_three_plays_and_neither_is_barred(stage):
    for _, before, _, match, state in stage.happenings:
        if before.status in OPEN and match.status == "finished" and not match.unrated:
            assert min(state.chosen) >= 3, match
    for match in await stage.matches("status = 'playing' AND unrated IS NULL"):
        restrictions = stage.servers[match.circle_id].restrictions
        assert not any(restrictions[player.user_id].barred for player in match.players), match


@always
async def nobody_aborts_a_tournaments_match_or_one_that_both_have_played_in(stage):
    for _, _, _, match, state in stage.happenings:
        if match.aborted_by is not None:
            assert not match.tournament_id
            assert 0 in state.chosen


@always
async def whoever_loses_or_does_not_come_does_not_win_the_fixture(stage):
    for _, before, _, match, _ in stage.happenings:
        if match.tournament_id and before.status in OPEN and match.status not in OPEN:
            [cup] = await stage.cups(f"id = {match.tournament_id}")
            losers = match.timer.awaited if match.winner is None else [1 - match.winner]
            for fixture in cup.fixtures:
                if fixture.match_id == match.id:
                    assert fixture.winner not in [fixture.seeds[side] for side in losers], cup


def _days_off(stage, match):
    """The mover's, if they count in this match."""
    counted = match.clock in ("daily", "none") and not match.tournament_id
    return stage.days_off.get(match.player_to_move.user_id, []) if counted else []


def _mover_sees_it(stage, match):
    is_left_behind = stage.left_behind.get(match.id) == match.player_to_move.user_id
    return match.place not in stage.world.lost and not is_left_behind


def _longest_turn(stage, match):
    if match.place in stage.world.lost:
        return IDLE
    if not _mover_sees_it(stage, match):
        return max(TURN[match.clock], TO_COME) if match.tournament_id else IDLE
    if match.clock == "none" and not match.tournament_id:
        return IDLE
    if match.timer.awaited:
        return TO_COME
    return (
        MOST_FREE + match.timer.bank.reserves[match.mover]
        if match.timer.bank
        else TURN[match.clock]
    )


def _covered(spans, start, end):
    """How much of that time lies in any of the spans."""
    total = 0
    for span in sorted(spans):
        until = min(span.end, end)
        total += max(until - max(span.start, start), 0)
        start = max(start, until)
    return total


# Tournaments


@always
async def a_tournament_makes_no_match_twice_and_none_for_someone_who_is_out(stage):
    ended = ", ".join(map(str, stage.ended_cups))
    for cup in await stage.cups(f"id NOT IN ({ended})"):
        begun = await stage.matches(f"tournament_id = {cup.id} AND seq > 0")
        assert {match.id for match in begun} <= {fixture.match_id for fixture in cup.fixtures}
        meetings = [frozenset(f.seeds) for f in cup.fixtures if len(f.seeds) == 2]
        byes = [f.white for f in cup.fixtures if f.black is None and cup.format == "swiss"]
        playing = [p.id for match in begun if match.status == "playing" for p in match.players]
        for each in meetings, byes, playing:
            assert len(each) == len(set(each)), cup
        assert not {e.player.id for e in cup.entrants if e.out or cup.ended_at} & set(playing), cup
        if cup.status in OVER:
            stage.ended_cups[cup.id] = _table(cup)


@of_the_books
async def a_tournament_that_is_over_keeps_its_table(stage):
    for cup in await stage.cups(f"status IN {OVER}"):
        assert _table(cup) == stage.ended_cups[cup.id]


def _table(cup):
    return cup.status, cup.fixtures, [(e.player.id, e.seed, e.place) for e in cup.entrants]


# Standings


@of_the_books
async def a_finished_seasons_podium_never_changes(stage):
    """Neither it nor the medals on any of that season's leaderboards. Only a name may go."""

    def as_now(rungs):
        return [r._replace(name=None) if r.name in stage.forgotten_names else r for r in rungs]

    def holders(rungs):
        return [(rung.medal, rung.name) for rung in rungs]

    for server in stage.servers.values():
        for season, then in enumerate(server.podiums, start=1):
            podium = await seasons.podium(stage.service, server.id, season)
            # A podium ranks by medal, and a leaderboard also ranks those who have won nothing.
            by_medal = [rung._replace(rank=rung.medal) for rung in as_now(then[ALL_GAMES])]
            assert podium == by_medal, (server.id, season)
            for game, rungs in (await reading.medals(stage, server, season)).items():
                assert holders(rungs) == holders(as_now(then[game])), (server.id, season, game)


@of_the_books
async def standings_count_each_valid_result_once_and_no_voided_one(stage):
    """On every season's leaderboard, and in this season's statistics and rating charts."""
    for server in stage.servers.values():
        for season in range(1, server.season + 1):
            rated = _records(stage, server, season, rated=True)
            for rung in await reading.leaderboard(stage, server, season):
                if rung.name:
                    assert (rung.wins, rung.losses) == rated(rung.name), (server.id, season, rung)
        unrated = _records(stage, server, server.season, rated=False)
        for who, rival in zip(stage.people, [*stage.people[1:], stage.people[0]], strict=True):
            if stats := await reading.stats(stage, server, who.user_id, rival.user_id):
                record, versus, played = stats.record, stats.head_to_head, sum(rated(who.name))
                assert (record.wins, record.losses) == rated(who.name)
                assert (stats.unrated.wins, stats.unrated.losses) == unrated(who.name)
                both = rated(who.name, rival.name), unrated(who.name, rival.name)
                assert (versus.wins, versus.losses) == tuple(map(sum, zip(*both, strict=True)))
                assert len(stats.ratings) == (played and played + 1)
                assert stats.ratings[-1:] in ([], [record.rating])


@of_the_books
async def a_voided_match_says_so_and_shows_no_rating(stage):
    """In its view, and in its label in anyone's history. No other match says so."""
    for match_id in sorted(stage.voided):
        view = await views.of(stage.service, match_id)
        assert (view.match.unrated, view.ratings) == ("void", ()), match_id
    for server in stage.servers.values():
        for who in stage.people:
            asker = stage.new_id()
            past, _ = await replays.past(stage.service, server.id, who.user_id, 0, asker=asker)
            for match in past:
                for reader in who.user_id, asker:
                    said = label(words_for("en"), match, reader, stage.now)
                    is_void = match.id in stage.voided
                    assert ("void" in said) == is_void, said
                    assert ("won" in said or "lost" in said) != is_void, said


@of_the_books
async def standings_equal_a_rebuild(stage):
    async def books(db):
        return [
            {tuple(row) for row in await db.rows(f"SELECT * FROM {table}")}
            for table in ("standings", "results")
        ]

    with suppress(_UndoError):
        async with stage.service.db.transaction(durable=False) as tx:
            await ratings.rebuild(tx)
            rebuilt = await books(tx)
            raise _UndoError
    assert await books(stage.service.db) == rebuilt


@of_the_books
async def this_seasons_leaderboard_has_just_those_who_are_rated_listed_and_not_forgotten(stage):
    """So a restriction outlasts `/forget`, too."""
    for server in stage.servers.values():
        rated = _records(stage, server, server.season, rated=True)
        listed = [who for who in stage.people if not server.restrictions[who.user_id].unlisted]
        shown = Counter(r.name for r in await reading.leaderboard(stage, server, server.season))
        assert shown == Counter(who.name for who in listed if any(rated(who.name)))


class _UndoError(Exception):
    pass


def _records(stage, server, season, *, rated):
    """A function from a name, and perhaps a rival's, to wins and losses by the stage's notes."""
    pairs = [
        (match.players[match.winner].name, match.players[1 - match.winner].name)
        for match, ended_in in stage.finished.values()
        if (match.circle_id, ended_in, match.unrated is None) == (server.id, season, rated)
        and match.id not in stage.voided
        and match.origin != "invitation"
    ]

    def record(name, rival=None):
        wins = sum(winner == name and rival in (None, loser) for winner, loser in pairs)
        return wins, sum(loser == name and rival in (None, winner) for winner, loser in pairs)

    return record


# Forgetting


@of_the_books
async def a_forgotten_person_is_in_no_table(stage):
    """No cell of the database holds their name; nor their id, unless they have come back."""
    traces = [*stage.forgotten_names, *(str(who.user_id) for who in stage.gone)]
    for (table,) in stage.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        text = str(stage.rows(f"SELECT * FROM {table}")) if traces else ""
        assert not [trace for trace in traces if trace in text], table


@always
async def nobody_waits_for_a_forgotten_person(stage):
    """They have no seat in an open match, no place in a queue, and none in a tournament to come."""
    waited_for = [player for match in await stage.matches() for player in match.players if player]
    waited_for += [e.player for cup in await stage.cups() for e in cup.entrants if e.out != "left"]
    for server in stage.servers.values():
        waited_for += await reading.queue(stage, server)
    known = {*stage.people, *stage.guests}
    assert {(player.user_id, player.name) for player in waited_for} <= known

"""The leaderboard, and one person's statistics."""

from bot.rules import GAMES
from bot.service import turns
from bot.service.practice import daily, exercises
from bot.service.ratings import seasons, standings
from bot.store import circles, decisions, players, results, tournaments
from bot.store import standings as stored
from bot.store.standings import Ladder, Standing
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, DAVE, refused

HERE = CAFE.guild_id
OVERALL = Ladder(HERE, 1)


async def fill(world, ladder, people):
    """Each is worse than the one before."""
    async with world.service.change() as change:
        await circles.add(change.tx, CAFE.circle)
        for n, person in enumerate(people):
            player = await players.enrol(change.tx, HERE, *person)
            await stored.save(change.tx, {(ladder, player.id): Standing(wins=50 - n)})


async def test_the_leaderboard_has_pages_of_ten_and_the_best_three_against_the_house(world):
    async def page(number, ladder=OVERALL):
        return await world.do(standings.leaderboard, ladder, number, CROWD[11].user_id)

    assert (await page(3))[1:6] == (0, 1, [], None, {})
    await fill(world, OVERALL, CROWD[:21])
    await fill(world, OVERALL._replace(against="expert"), CROWD[:4])
    first, second, last = [await page(number) for number in (-1, 1, 9)]
    assert [(each.page, each.pages) for each in (first, second, last)] == [(0, 3), (1, 3), (2, 3)]
    assert [rung.rank for rung in first.rungs + second.rungs + last.rungs] == list(range(1, 22))
    assert (first.own.rank, second.house) == (12, {})
    assert [rung.rank for rung in first.house.pop("expert")] == [1, 2, 3]
    assert first.house == (await page(0, OVERALL._replace(against="expert"))).house == {}


async def test_a_rating_is_provisional_and_ranks_lower_until_it_has_three_opponents(world):
    await world.win(BOB, CROWD[0], length=15)
    for loser, provisional in (CAROL, True), (DAVE, True), (DAVE, True), (CROWD[1], False):
        await world.win(ALICE, loser, length=1)
        own = (await world.do(standings.leaderboard, OVERALL, 0, ALICE.user_id)).own
        assert (own.provisional, own.medal) == (provisional, 2 if provisional else 1)


async def test_gold_goes_to_a_winner_even_when_someone_with_no_win_ranks_first(world):
    for winner, length in (ALICE, 5), (BOB, 3), (CAROL, 1):
        await world.win(winner, DAVE, length=length)
    rungs = (await world.do(standings.leaderboard, OVERALL, 0, ALICE.user_id)).rungs
    assert [(rung.wins, rung.medal) for rung in rungs] == [(0, None), (1, 1), (1, 2), (1, 3)]


async def stats(world, person, versus=None):
    return await world.do(standings.stats, HERE, person.user_id, versus, asker=CAROL.user_id)


async def test_statistics_keep_rated_unrated_and_one_rival_apart(world):
    await world.win(ALICE, BOB, length=1)
    await world.win(CAROL, ALICE)
    await world.win(ALICE, BOB, rated=False)
    alices = await stats(world, ALICE, versus=BOB.user_id)
    records = alices.record, alices.unrated, alices.head_to_head
    assert [(each.wins, each.losses) for each in records] == [(1, 1), (1, 0), (2, 0)]
    assert alices.ratings == [1500, 1510, alices.rung.rating]
    assert (await stats(world, BOB, versus=ALICE.user_id)).head_to_head.losses == 2
    assert await stats(world, DAVE) is None
    with refused("versus-yourself"):
        await stats(world, CROWD[0], versus=CROWD[0].user_id + 1 - 1)


async def test_only_a_game_that_is_played_out_is_a_gammon(world, rig):
    rig((2, 2), (3, 1), start="2 | 6x15")
    await world.begin(length=2)
    await world.begin(BOB, ALICE, length=2)
    await world.begin(length=2)
    rig((3, 1), start="6x15 | 6x15")
    await world.do(turns.resign, await world.begin(), BOB.user_id, game_number=None)
    alices, bobs = [(await stats(world, person)).unrated for person in (ALICE, BOB)]
    assert (alices.wins, alices.gammons_won, alices.gammons_lost) == (3, 2, 1)
    assert (bobs.gammons_won, bobs.gammons_lost) == (1, 2)
    assert [(each.rolls, each.doubles) for each in (alices, bobs)] == [(3, 2), (1, 1)]


async def test_a_streak_is_shown_until_a_days_puzzle_has_been_missed(world):
    portes = GAMES["portes"]
    await world.do(daily.note, CAFE, ALICE, 5, solved=True)
    for number, length in (5, 1), (6, 1), (7, 0), (9, 0):
        posted = exercises.puzzle("daily", number, portes, portes.start, (3, 1))
        await world.do(daily.note_day, HERE, CAFE.channel_id, posted)
        assert (await stats(world, ALICE)).streak == (5, length, 1)


async def test_a_leaderboard_is_of_this_season_or_of_one_that_is_over(world):
    await world.do(seasons.start, HERE, 2)
    for asked, season, is_over in (None, 2, False), (2, 2, False), (1, 1, True):
        ladder = await world.do(standings.ladder_for, HERE, asked, OVERALL.game, OVERALL.against)
        board = await world.do(standings.leaderboard, ladder, 0, ALICE.user_id)
        assert (ladder.season, board.is_over) == (season, is_over)
    with refused("no-such-season", current=2):
        await world.do(standings.ladder_for, HERE, 3, OVERALL.game, OVERALL.against)


async def test_statistics_chart_fifty_matches_name_three_titles_and_trend_thirty(
    world, monkeypatch
):
    asked = []

    async def latest(*arguments):
        asked.append(arguments[-1])
        return []

    await fill(world, OVERALL, [ALICE])
    for store, name in (results, "recent_ratings"), (decisions, "totals"), (tournaments, "titles"):
        monkeypatch.setattr(store, name, latest)
    await stats(world, ALICE)
    await world.do(standings.own_accuracy, ALICE.user_id)
    assert asked == [50, 30, 3, 30]

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.house import Score, best_plays
from bot.house.stock import CLEARLY_BEST, stock
from bot.locales import words_for
from bot.rules import GAMES
from bot.service.opponent import cube_question
from bot.service.practice import exercises, puzzles
from bot.telling.cube_advice import advice
from tests.support.cafe import answer, buttons, labels, private
from tests.support.coached import enter, slips, tap

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


async def on_show(cafe, opened):
    """The exercise whose buttons a message has, and its best play, or the best button's label."""
    code = buttons(opened.response)[0].custom_id.split(":")[1]
    exercise = await exercises.of(cafe.service, code)
    if exercise.dice is None:
        action = cube_question(exercise.state)()
        if exercise.doubled:
            return exercise, "Take" if action.take else "Pass"
        return exercise, "Double" if action.double else "Roll"
    question = exercise.game, exercise.position, exercise.dice, exercise.score
    return exercise, best_plays(*question)[0].play


async def solve(cafe, member, opened):
    exercise, best = await on_show(cafe, opened)
    return (await (enter if exercise.dice else tap)(member, opened, best)).content


@each_game
def test_the_stock_has_one_clearly_best_play_in_each_puzzle(game):
    assert len(set(stock(game))) >= 100
    for position, dice, written, score in [each for each in stock(game) if each.dice][::20]:
        best, second = best_plays(game, position, dice, score, count=2)
        assert str(best.play) == written
        assert best.value - second.value >= CLEARLY_BEST


@each_game
async def test_an_empty_server_has_puzzles_and_a_solved_one_does_not_come_again(cafe, game):
    opened = await cafe.command(cafe.alice, "puzzle", game=game.key)
    first, _ = await on_show(cafe, opened)
    asked, praise = ("Find the best play", "the best play") if first.dice else ("Do you", "right")
    assert (first.game, asked in private(opened)) == (game, True)
    assert f"Yes, that is {praise}" in await solve(cafe, cafe.alice, opened)
    await cafe.env.advance_time(DAY)
    await cafe.restart()
    second, _ = await on_show(cafe, await cafe.command(cafe.alice, "puzzle", game=game.key))
    assert second != first


@each_game
async def test_a_code_gives_back_its_whole_puzzle_and_fits_a_button(game):
    longest = Score(25, 25, cube=16, owned=False) if game.has_cube else None
    for position, dice, _, _ in stock(game):
        made = exercises.puzzle("stock", 10**9, game, position, dice, longest, side=1)
        assert await exercises.of(None, made.code) == made
        assert len(f"answer:{made.code}:{game.key}:xw.xw.xw.xw:0") <= 100


@pytest.mark.parametrize("act", ["roll", "double", "take", "pass"])
async def test_the_stock_asks_about_the_cube_and_the_wrong_button_is_told_why(
    cafe, monkeypatch, act
):
    found = [each for each in stock(GAMES["backgammon"]) if each.answer == act]
    assert len(found) >= 10
    monkeypatch.setattr(puzzles, "stock", lambda game: found[:1])
    opened = await cafe.command(cafe.alice, "puzzle", game="backgammon")
    assert f"You need {found[0].score.my_need} points" in private(opened)
    state = (await on_show(cafe, opened))[0].state
    action = cube_question(state)()
    (wrong,) = set(labels(opened.response)[:2]) - {act.title()}
    missed = (await tap(cafe.alice, opened, wrong)).content
    assert "That costs 0." in missed
    assert "come again tomorrow" in missed
    for_taker = act in ("take", "pass")
    assert advice(words_for("en"), action, state.cube.value, for_taker=for_taker) in missed
    await tap(cafe.alice, opened, "Next puzzle")
    assert "Yes, that is right" in (await tap(cafe.alice, opened, act.title())).content


@pytest.mark.slow
async def test_ones_own_mistakes_come_first_and_a_missed_one_comes_again_later(cafe, rig):
    for _ in range(2):
        await slips(cafe, rig)
    await cafe.env.advance_time(2 * MINUTE)
    opened = await cafe.command(cafe.bob, "puzzle")
    assert "Puzzle from your match 2" in private(opened)
    assert (
        "come again tomorrow" in (await tap(cafe.bob, opened, "13/9", "13/11", "Confirm")).content
    )
    assert "**Puzzle · Portes**" in (await tap(cafe.bob, opened, "Next puzzle")).content
    assert "your match" not in private(await cafe.command(cafe.carol, "puzzle"))

    await cafe.env.advance_time(DAY)
    assert "your match" not in private(await cafe.command(cafe.bob, "puzzle", game="fevga"))
    opened = await cafe.command(cafe.bob, "puzzle")
    assert "Puzzle from your match 2" in private(opened)
    await tap(cafe.bob, opened, "8/4", "6/4", "Confirm")
    await cafe.env.advance_time(DAY)
    assert "your match" not in private(await cafe.command(cafe.bob, "puzzle"))


async def test_giving_up_shows_the_answer_and_counts_as_a_miss(cafe):
    opened = await cafe.alice.user.slash("puzzle")
    await cafe.alice.user.click(opened.response, label="Show the answer")
    assert "Best: **" in answer(opened).content
    assert "The better play" in answer(opened).content
    assert cafe.sql("SELECT due_at IS NOT NULL FROM puzzles") == [(1,)]


# The daily puzzle


def posted(cafe):
    return [m for m in cafe.channel.history() if m.components and labels(m) == ["Solve it"]]


async def todays(cafe, member, day=-1):
    return await member.click(posted(cafe)[day], label="Solve it")


@pytest.fixture
async def daily(cafe):
    said = await cafe.command(cafe.manager, "settings", puzzle_channel=cafe.channel, game="tavli")
    assert f"Daily puzzle: <#{cafe.channel.id}>" in private(said)


@pytest.mark.usefixtures("daily")
async def test_one_is_posted_a_day_whatever_happens_until_it_is_turned_off(cafe):
    await cafe.restart()
    await cafe.command(cafe.manager, "settings", no_puzzle=True)
    await cafe.command(cafe.manager, "settings", puzzle_channel=cafe.channel)
    await cafe.env.advance_time(DAY + HOUR)
    await cafe.command(cafe.manager, "settings", no_puzzle=True)
    await cafe.env.advance_time(2 * DAY)
    assert [message.content.splitlines()[0] for message in posted(cafe)] == [
        "🧩 **Daily puzzle 1 · Portes**",
        "🧩 **Daily puzzle 2 · Plakoto**",
    ]


@pytest.mark.usefixtures("daily")
async def test_a_streak_counts_first_answers_on_days_in_a_row(cafe):
    for member in (cafe.alice, cafe.bob):
        opened = await todays(cafe, member)
        assert "Find the best play" in private(opened)
        assert "streak: 1 in a row" in await solve(cafe, member, opened)
    await cafe.env.advance_time(DAY + MINUTE)
    assert "streak: 2 in a row" in await solve(cafe, cafe.alice, await todays(cafe, cafe.alice))
    gave_up = await tap(cafe.bob, await todays(cafe, cafe.bob), "Show the answer")
    assert "streak: 0 in a row (best: 1)" in gave_up.content
    for member, day in ((cafe.bob, 1), (cafe.carol, 0)):
        assert "Only your first" in await solve(cafe, member, await todays(cafe, member, day))
    assert "puzzle: 2 in a row" in answer(await cafe.command(cafe.alice, "stats")).content
    await cafe.env.advance_time(2 * DAY)
    assert "puzzle: 0 in a row" in answer(await cafe.command(cafe.alice, "stats")).content
    assert "1 in a row (best: 2)" in await solve(cafe, cafe.alice, await todays(cafe, cafe.alice))


@pytest.mark.usefixtures("daily")
async def test_a_day_that_cannot_be_posted_is_passed_over_and_a_lost_channel_ends_it(cafe):
    await cafe.deny(send_messages=True)
    await cafe.env.advance_time(DAY + MINUTE)
    await cafe.deny()
    await cafe.env.advance_time(DAY)
    assert "Daily puzzle 2" in posted(cafe)[-1].content
    await cafe.delete(cafe.channel.id)
    await cafe.env.advance_time(DAY)
    assert cafe.job_due("daily-puzzle", cafe.guild.id) is None


@pytest.mark.usefixtures("daily")
async def test_forget_removes_puzzles_and_streaks(cafe):
    await solve(cafe, cafe.alice, await todays(cafe, cafe.alice))
    await solve(cafe, cafe.alice, await cafe.command(cafe.alice, "puzzle"))
    kept = "SELECT player_id FROM puzzles UNION ALL SELECT player_id FROM streaks"
    assert len(cafe.sql(kept)) == 2
    await tap(cafe.alice, await cafe.command(cafe.alice, "forget"), "Forget me")
    assert cafe.sql(kept) == []


async def test_a_manager_is_told_if_the_bot_may_not_post_in_that_channel(cafe):
    await cafe.deny(send_messages=True)
    said = await cafe.command(cafe.manager, "settings", puzzle_channel=cafe.channel)
    assert "may not post in that channel" in private(said)

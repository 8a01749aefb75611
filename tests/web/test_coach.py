from bot.house.stock import stock
from bot.rules import GAMES
from bot.service.practice import puzzles
from tests.support.cafe import answer, buttons
from tests.support.coached import slips, tap
from tests.web.client import key_in


async def on_the_page(member, opened, clients):
    address = buttons(answer(await member.click(opened.response, label="Open board")))[0].url
    return await clients.with_key(key_in(address)), address


async def test_a_replay_gets_its_review_and_each_reason_on_request(cafe, rig, clients):
    await slips(cafe, rig)
    listed = await cafe.command(cafe.carol, "history", member=cafe.alice)
    opened = await cafe.carol.click(listed.response, label="#1")
    await tap(cafe.carol, opened, "Next")
    page, address = await on_the_page(cafe.carol, opened, clients)
    assert address.endswith("step=1")
    await page.ask("replay")
    review = await page.sent("review")
    assert "alice: Error rate" in review["summary"]
    assert [bool(step and step["wanted"]) for step in review["steps"]] == [True, True, True, False]
    assert sorted(tuple(arrow.values()) for arrow in review["steps"][2]["arrows"]) == [
        ("best", 18, 13),
        ("both", 24, 18),
        ("played", 13, 8),
    ]
    await page.ask("reason", step=1)
    assert "makes point 21" in (await page.sent("reason"))["text"]


async def test_nothing_of_a_running_match_is_explained(cafe, open_board):
    await cafe.start()
    assert "not been played" in await (await open_board(cafe.alice)).refusal("reason", step=0)


async def test_a_lesson_goes_on_by_itself_and_a_reload_stays_with_it(cafe, clients):
    page, address = await on_the_page(cafe.alice, await cafe.command(cafe.alice, "learn"), clients)
    assert "closed" in await page.refusal("why", taps=[], source=24, target=19)
    await page.ask("play", taps=[[[13, 7]], [[7, 2]]])
    assert page.state["exercise"]["verdict"]["onward"] == "Try again"
    await page.ask("go-on")
    await page.ask("play", taps=[[[24, 18]], [[18, 13]]])
    assert page.state["exercise"]["verdict"]["solved"]
    await page.ask("go-on")
    reloaded = await clients.with_key(key_in(address))
    assert reloaded.state == page.state
    assert page.state["exercise"]["title"] == "Lesson 2 of 8 · Portes"


async def test_a_puzzle_on_the_page_hides_its_answer_and_counts_as_by_buttons(cafe, clients):
    page, _ = await on_the_page(cafe.alice, await cafe.command(cafe.alice, "puzzle"), clients)
    first = page.state
    assert first["exercise"]["verdict"] is None
    await page.ask("give-up")
    assert page.state["exercise"]["verdict"]["arrows"]
    assert cafe.sql("SELECT due_at IS NOT NULL FROM puzzles") == [(1,)]
    await page.ask("go-on")
    await page.ask("give-up", seq=first["seq"])
    assert page.state["turn"]
    assert page.state["board"] != first["board"]


async def test_an_answer_about_the_cube_is_kept_through_a_reload(cafe, clients, monkeypatch):
    takes = [each for each in stock(GAMES["backgammon"]) if each.answer == "take"]
    monkeypatch.setattr(puzzles, "stock", lambda game: takes)
    asked = await cafe.command(cafe.alice, "puzzle", game="backgammon")
    page, address = await on_the_page(cafe.alice, asked, clients)
    assert [each["act"] for each in page.state["turn"]["acts"]] == ["take", "pass"]
    await page.ask("cube", act="double")
    await page.ask("play", taps=[])
    assert page.state["exercise"]["verdict"] is None
    await page.ask("cube", act="take")
    assert page.state["exercise"]["verdict"]["solved"]
    assert (await clients.with_key(key_in(address))).state == page.state


async def test_puzzles_on_the_page_follow_the_games_that_were_asked_for(cafe, clients):
    asked = await cafe.command(cafe.alice, "puzzle", game="tavli")
    page, _ = await on_the_page(cafe.alice, asked, clients)
    games = []
    for _ in range(4):
        games.append(page.state["game"])
        await page.ask("give-up")
        await page.ask("go-on")
    assert games == ["portes", "plakoto", "fevga", "portes"]


async def test_the_page_and_discord_count_limits_on_one_clock(cafe, clients):
    page, _ = await on_the_page(cafe.alice, await cafe.command(cafe.alice, "puzzle"), clients)
    await page.ask("give-up")
    assert "Find the best play" in answer(await cafe.command(cafe.alice, "puzzle")).content


async def test_a_refusal_on_the_page_has_none_of_discords_markup(cafe, open_board):
    await cafe.quick_match(cafe.alice, cafe.bob)
    await cafe.command(cafe.manager, "settings", channel=cafe.guild.create_text_channel("tavli"))
    assert "Try it in Discord" in await (await open_board(cafe.alice)).refusal("rematch")

"""The organisers' role, the reading of a start time, editing, removing and running again."""

from bot.service import settings
from tests.support.cafe import answer, labels, private
from tests.support.cup import Cup


async def test_the_organisers_role_runs_tournaments_while_it_is_held_and_nothing_else(cafe):
    role = cafe.guild.create_role("organisers")
    olga = cafe.guild.add_member(cafe.env.create_user("olga"), roles=[role])
    await cafe.call(settings.change_circle, cafe.guild.id, {"organiser_role_id": role.id})
    cup = await Cup.create(cafe, 2, by=olga)
    for refused in (
        await cup.tap(cafe.alice, "Start"),
        await cafe.command(cafe.alice, "tournament edit", name="Mine"),
        await cafe.command(cafe.alice, "tournament remove", player=cup.members[0]),
    ):
        assert f"<@&{role.id}>" in private(refused)
    await cup.tap(olga, "Start")
    assert await cup.running()
    asked = await cafe.command(olga, "tournament cancel")
    cafe.env.backend.edit_member(cafe.guild.id, olga.id, {"role_ids": []})
    assert "needs the role" in private(
        await olga.click(asked.response, label=labels(answer(asked))[0])
    )


async def test_a_start_time_is_private_until_it_is_agreed_and_its_zone_is_then_remembered(cafe):
    create = {"name": "Cup", "start": "tomorrow 8pm Athens"}
    asked = await cafe.command(cafe.manager, "tournament create", **create)
    assert cafe.sql("SELECT * FROM tournaments") == []
    assert (await settings.of_circle(cafe.service, cafe.guild.id)).zone is None
    reading = private(asked)
    await cafe.restart()
    await cafe.manager.click(asked.response, label="Open it")
    cup = Cup(cafe, 1)
    stamp = f"<t:{int((await cup.read()).starts_at)}:F>"
    assert stamp in reading
    assert [stamp in card.content for card in cup.said("Tournament #1")] == [True]

    again = await cafe.command(cafe.manager, "tournament create", name="B", start="tomorrow 8pm")
    assert (stamp in private(again), "Europe/Athens" in private(again)) == (True, True)


async def test_an_edit_is_asked_again_if_the_plan_has_changed_and_entrants_hear_of_it(cafe):
    cup = await Cup.create(cafe, [cafe.alice])
    asked = await cafe.command(cafe.manager, "tournament edit", start="in 2h")
    await cafe.command(cafe.manager, "tournament edit", name="Easter")
    assert cafe.pings() == []
    await cafe.manager.click(asked.response, label="Change it")
    anew = cafe.now(answer(asked))
    assert "have changed" in anew.content
    assert (await cup.read()).starts_at is None
    await cafe.manager.click(anew, label="Change it")
    assert cafe.pings() == [cafe.alice.id]
    assert "**Easter**" in (card := (await cup.card()).content)
    assert f"<t:{int((await cup.read()).starts_at)}:F>" in card


async def test_too_few_checking_in_is_told_once_to_all_and_it_can_be_started_later(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob], clock="live")
    await cup.tap(cafe.manager, "Start")
    [call] = cup.said("time to check in")
    await cafe.alice.click(call, label="Check in")
    await cafe.env.advance_time(301)
    assert cafe.pings()[2:] == [cafe.alice.id, cafe.bob.id, cafe.manager.id]
    assert "did not start" in private(await cafe.bob.click(call, label="Check in"))
    await cafe.command(cafe.manager, "tournament edit", name="Later")
    [notice] = cup.said("has not started")
    await cafe.manager.click(notice, label="Start")
    for member in cup.members:
        await cup.tap(member, "Check in")
    assert await cup.running()


async def test_a_removal_is_asked_again_once_it_would_cost_a_match_and_is_said_in_public(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob])
    asked = await cafe.command(cafe.manager, "tournament remove", player=cafe.alice)
    await cup.tap(cafe.manager, "Start")
    await cafe.manager.click(asked.response, label="Remove")
    anew = cafe.now(answer(asked))
    assert "forfeit match #1. That moves no rating" in anew.content
    assert await cup.running()
    await cafe.manager.click(anew, label="Remove")
    assert cup.said(f"has taken <@{cafe.alice.id}> out")
    assert await cup.podium() == [(1, "bob")]


async def test_starting_early_and_cancelling_are_asked_again_when_what_they_said_has_changed(cafe):
    cup = await Cup.create(cafe, 2, start="in 5d")
    start = await cup.tap(cafe.manager, "Start")
    cancel = await cafe.command(cafe.manager, "tournament cancel")
    await cafe.command(cafe.manager, "tournament edit", no_start=True)
    await cafe.manager.click(start.response, label="Start now")
    assert (await cup.read()).status == "open"
    await cafe.manager.click(cafe.now(answer(start)), label="Start now")
    await cafe.manager.click(cancel.response, label="Cancel the tournament")
    assert "(Final)" in cafe.now(answer(cancel)).content
    assert (await cup.read()).status == "running"


async def test_leaving_is_asked_again_once_it_would_move_ratings(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob])
    asked = await cup.tap(cafe.alice, "Leave")
    assert "moves no rating" in private(asked)
    await cafe.play_until(3)
    await cafe.alice.click(asked.response, label="Leave the tournament")
    assert "moves ratings" in cafe.now(answer(asked)).content
    assert await cup.running()


async def test_ending_a_final_says_who_wins_and_asks_again_if_that_has_changed(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob], length=5)
    asked = await cafe.command(cafe.manager, "manage end", match="1")
    assert "**alice** wins the tournament, as the better seed" in private(asked)
    await cafe.resign(cafe.alice, what="game")
    end = labels(answer(asked))[2]
    await cafe.manager.click(asked.response, label=end)
    anew = cafe.now(answer(asked))
    assert "**bob** wins the tournament, being ahead" in anew.content
    await cafe.manager.click(anew, label=end)
    assert cup.said("with no result. **bob** wins the tournament.")
    assert await cup.podium() == [(1, "bob")]


async def test_a_void_is_marked_on_a_finished_tournament_which_can_be_run_again(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob], format="league", game="fevga")
    await cup.play_on()
    [podium] = cup.said("is over")
    picture = cafe.download(podium)
    asked = await cafe.command(cafe.manager, "manage void", match="1")
    await cafe.manager.click(asked.response, label=labels(answer(asked))[0])
    card = await cup.card()
    assert "has a void result" in card.content
    assert "0–0 · forfeit · void" in private(await cup.tap(cafe.bob, "As text"))
    assert picture != cafe.download(cafe.now(podium)) == cafe.download(card)
    assert cafe.now(podium).content == podium.content

    assert "Manage Server" in private(await cafe.alice.click(podium, label="Run it again"))
    asked = await cafe.manager.click(podium, label="Run it again")
    await cafe.manager.click(asked.response, label="Open it")
    again = await Cup(cafe, 2).read()
    assert (again.format, again.terms.game, again.entrants) == ("league", "fevga", ())


async def test_each_button_answers_from_where_its_tapper_stands(cafe):
    cup = await Cup.started(cafe, 3, format="swiss")
    assert "sit this round out" in private(await cup.tap(cup.members[2], "My match"))
    asked = await cup.tap(cafe.alice, "My match")
    await cafe.alice.click(asked.response, label="Join late")
    assert "with 0 points" in cafe.now(answer(asked)).content
    assert "waiting for the next round" in private(await cup.tap(cafe.alice, "Join late"))
    assert "not in this tournament" in private(await cup.tap(cafe.bob, "Leave"))

import pytest

from bot import records
from bot.clock import DAY, HOUR
from tests.support.cafe import answer, labels, private


async def ladder(cafe, **options):
    return answer(await cafe.command(cafe.alice, "leaderboard", **options)).content


async def stats(cafe, member):
    return answer(await cafe.command(member, "stats")).content


async def question(cafe, member, match_id=1):
    return (await member.slash(await cafe.place(match_id), "resign")).response


async def verified(cafe, match_id=1):
    file = cafe.download(answer(await cafe.command(cafe.alice, "export", match=str(match_id))))
    return records.verify(file.decode()).state


# Aborting


async def test_abort_is_free_until_both_have_chosen_a_play(cafe, rig):
    rig((3, 1), (6, 5))
    await cafe.start()
    await cafe.tap_turn()
    await cafe.alice.click(await question(cafe, cafe.alice), label="Abort")
    assert "**alice** aborted the match" in (await cafe.board()).content
    assert cafe.sql("SELECT * FROM results") == []

    asked = await question(cafe, cafe.alice, await cafe.start())
    await cafe.play_until(1, 2)
    assert "cannot be aborted" in private(await cafe.alice.click(asked, label="Abort"))
    assert "Abort" not in labels(await question(cafe, cafe.alice, 2))


async def test_only_three_aborts_a_day_are_free(cafe):
    asked = [await question(cafe, cafe.bob, await cafe.start()) for _ in range(4)]
    results = [await cafe.bob.click(each, label="Abort") for each in asked]
    assert "aborted 3 matches within a day" in private(results[-1])
    assert "Abort" not in labels(await question(cafe, cafe.bob, 4))
    assert "Abort" in labels(await question(cafe, cafe.alice, 4))
    await cafe.env.advance_time(DAY + 1)
    assert "Abort" in labels(await question(cafe, cafe.bob, 4))


# What is rated


async def test_instant_resignations_earn_nothing(cafe):
    for _ in range(5):
        await cafe.quick_match(cafe.alice, cafe.bob)
    assert "No rated match" in await ladder(cafe)
    assert "Unrated matches: 5 won, 0 lost\nGammons: 0 won" in await stats(cafe, cafe.alice)
    await cafe.rated_match(cafe.alice, cafe.bob)
    assert "**alice** 1517?" in await ladder(cafe)
    assert await cafe.standings_equal_a_rebuild()


async def test_two_plays_each_are_too_few(cafe):
    await cafe.start()
    await cafe.play_until(2)
    await cafe.resign(cafe.bob)
    assert "ended before each side had chosen 3" in await cafe.details(await cafe.board())


@pytest.mark.slow
async def test_the_fourth_match_of_a_day_between_two_is_unrated_and_its_card_says_so(cafe):
    async def card():
        return (await cafe.command(cafe.bob, "challenge", opponent=cafe.alice)).response

    await cafe.rated_match(cafe.alice, cafe.bob)
    await cafe.rated_match(cafe.bob, cafe.alice)
    third, fourth = await card(), await card()
    await cafe.alice.click(third, label="Accept")
    assert "unrated" not in third.content
    await cafe.alice.click(fourth, label="Accept")
    assert "· unrated" in fourth.content
    assert "Unrated: these two had 3" in await cafe.details(fourth)
    assert "Unrated: these two had 3" in await cafe.details(await card())
    await cafe.play_until(3, 4)
    await cafe.resign(cafe.bob, 4)
    assert "1 won, 1 lost" in await ladder(cafe)
    await cafe.env.advance_time(DAY + 1)
    assert "Rated, once" in await cafe.details(await card())


async def test_an_unrated_challenge_moves_no_rating_and_neither_does_its_rematch(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob, rated=False)
    assert "No rated match" in await ladder(cafe)
    rematch = answer(await cafe.bob.click(await cafe.board(), label="Rematch"))
    assert "Unrated: played for fun" in await cafe.details(rematch)


async def test_only_a_game_that_is_played_out_is_a_gammon(cafe, rig):
    rig((2, 1), (6, 5), (6, 5), (2, 1), start="6 | 13x15")
    await cafe.start(length=4)
    await cafe.tap_turn()
    await cafe.resign(cafe.bob, what="game")
    results = (await cafe.state()).results
    assert [(r.points, r.cause) for r in results] == [(2, "borne-off"), (2, "resigned")]
    assert "Gammons: 1 won" in await stats(cafe, cafe.alice)


@pytest.mark.slow
async def test_a_provisional_rating_takes_no_medal_from_an_established_one(cafe):
    for _ in range(3):
        await cafe.rated_match(cafe.alice, cafe.bob, length=15)
    for number in range(3):
        assert "🥇 **alice**" in await ladder(cafe)
        await cafe.rated_match(cafe.carol, cafe.join(f"guest{number}"), length=1, game="fevga")
    first, _, heading, second = (await ladder(cafe)).splitlines()[1:5]
    assert heading == "**Provisional**"
    assert first == "🥇 **carol** 1530 · 3 won, 0 lost"
    assert second.startswith("🥈 **alice** 159")
    assert "? · 3 won" in second
    assert await cafe.standings_equal_a_rebuild()


# Stalling


@pytest.fixture
async def stalled(cafe, rig):
    """Alice has been warned, an hour ago."""
    rig((3, 1))
    await cafe.start(clock="none", length=15)
    await cafe.play_until(3)
    assert (await cafe.match()).mover == 0
    await cafe.env.advance_time(7 * DAY - HOUR)
    assert "Claim the win" not in labels(await cafe.board())
    await cafe.env.advance_time(2 * HOUR)


async def claim(cafe, member):
    return await member.click(await cafe.board(), label="Claim the win")


@pytest.mark.usefixtures("stalled")
async def test_a_staller_is_warned_and_then_loses_a_rated_match_to_a_claim(cafe):
    assert cafe.pings()[-2:] == [cafe.alice.id, cafe.bob.id]
    await cafe.env.advance_time(3 * DAY - 2 * HOUR)
    assert "You can claim the match <t:" in private(await claim(cafe, cafe.bob))
    await cafe.env.advance_time(2 * HOUR)
    assert "It is your turn" in private(await claim(cafe, cafe.alice))
    assert "not playing" in private(await claim(cafe, cafe.carol))
    await claim(cafe, cafe.bob)
    assert "**alice** stayed away too long" in (await cafe.board()).content
    assert "🥇 **bob** 1539" in await ladder(cafe)
    assert (await verified(cafe)).results[-1].cause == "stalled"


@pytest.mark.usefixtures("stalled")
async def test_nothing_can_be_claimed_in_days_off(cafe):
    await cafe.command(cafe.alice, "away", days=5)
    await cafe.env.advance_time(4.5 * DAY)
    assert "Claim the win" not in labels(await cafe.board())


@pytest.mark.slow
async def test_the_house_warns_nobody(cafe, rig):
    rig((3, 1))
    await cafe.command(cafe.alice, "play")
    await cafe.env.advance_time(20 * DAY)
    assert cafe.pings() == []


# Managers


async def manage(cafe, what, **options):
    return await cafe.command(cafe.manager, f"manage {what}", **options)


def in_public(result):
    message = answer(result)
    assert not message.flags.ephemeral
    return message.content


async def test_a_manager_lists_the_matches_and_ends_one(cafe):
    for _ in range(5):
        await cafe.start()
    listed = (await manage(cafe, "matches")).response
    await cafe.manager.click(listed, label="Next")
    await cafe.manager.click(listed, label=labels(listed)[0])
    said = in_public(await cafe.manager.click(listed, label="End with no result"))
    assert said == "⚖️ **dora** ended match #5 (**alice** – **bob**) with no result."
    assert "A manager ended this match" in (await cafe.board(5)).content
    assert cafe.sql("SELECT * FROM results") == []


async def test_an_award_is_rated_and_is_told_as_one_even_from_a_managers_channel(cafe):
    await cafe.play_until(3, await cafe.start(length=7))
    office = cafe.guild.create_text_channel("office")
    asked = (await cafe.manager.slash(office, "manage end", match="#1")).response
    await cafe.manager.click(asked, label="Award to bob")
    assert any("**dora** awarded match #1" in m.content for m in cafe.channel.history())
    assert "**bob** wins the match against **alice** by a ruling" in (await cafe.board()).content
    assert "🥇 **bob**" in await ladder(cafe)
    assert (await verified(cafe)).winner == 1


async def test_voiding_leaves_the_ratings_as_if_the_match_had_not_been_played(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob, length=15)
    await cafe.rated_match(cafe.alice, cafe.carol)
    asked = (await manage(cafe, "void", match="1")).response
    assert "voided" in in_public(await cafe.manager.click(asked, label="Void the result"))
    assert (await ladder(cafe)).splitlines()[1:3] == [
        "🥇 **alice** 1517? · 1 won, 0 lost",
        "`2` **carol** 1483? · 0 won, 1 lost",
    ]
    chart = answer(await cafe.command(cafe.alice, "stats")).attachments[0]
    assert chart.description.endswith(": 1500, 1517")
    assert "voided this result" in (await cafe.board(1)).content
    assert "void already" in private(await manage(cafe, "void", match="1"))
    await cafe.rated_match(cafe.alice, cafe.bob)
    assert await cafe.standings_equal_a_rebuild()


async def test_a_barred_member_plays_unrated_from_then_on(cafe):
    await cafe.play_until(3, await cafe.start())
    said = in_public(await manage(cafe, "member", member=cafe.bob, rated=False))
    assert "**bob** plays only unrated matches" in said
    await cafe.resign(cafe.bob)
    card = (await cafe.command(cafe.alice, "challenge")).response
    await cafe.bob.click(card, label="Accept")
    assert "a manager keeps one of the players out" in await cafe.details(card)
    assert "No rated match" in await ladder(cafe)
    assert "**bob**: plays only unrated" in private(await manage(cafe, "member"))
    await manage(cafe, "member", member=cafe.bob, rated=True)
    await cafe.rated_match(cafe.alice, cafe.bob)
    assert "**bob** 1483" in await ladder(cafe)


async def test_an_unlisted_member_is_off_the_board_until_let_back(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await manage(cafe, "member", member=cafe.alice, listed=False)
    assert "🥇" not in await ladder(cafe)
    assert "a manager keeps you off" in await ladder(cafe)
    assert "1 won, 0 lost" in await stats(cafe, cafe.alice)
    await manage(cafe, "member", member=cafe.alice, listed=True)
    assert "🥇 **alice**" in await ladder(cafe)


@pytest.mark.parametrize(
    ("what", "match", "label"),
    [
        ("end", "2", "End with no result"),
        ("end", "2", "Award to bob"),
        ("void", "1", "Void the result"),
    ],
)
async def test_rights_are_checked_when_the_button_is_tapped(cafe, what, match, label):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await cafe.start()
    asked = (await manage(cafe, what, match=match)).response
    before = cafe.sql("SELECT status, unrated FROM matches")
    cafe.env.backend.get_member(cafe.guild.id, cafe.manager.id).role_ids.clear()
    assert "Manage Server" in private(await cafe.manager.click(asked, label=label))
    assert cafe.sql("SELECT status, unrated FROM matches") == before


async def test_a_manager_cannot_reach_another_servers_match(cafe):
    await cafe.alice.user.slash("play")
    assert "no such match" in private(await manage(cafe, "end", match="1"))


# /forget as a way round


async def forget(cafe, member):
    asked = await cafe.command(member, "forget")
    text = asked.response.content
    await member.click(asked.response, label="Forget me")
    return text


async def test_being_forgotten_does_not_make_a_second_account_a_new_opponent(cafe):
    for _ in range(3):
        await cafe.rated_match(cafe.alice, cafe.bob)
        await forget(cafe, cafe.bob)
    assert "? · 3 won" in await ladder(cafe)
    assert await cafe.standings_equal_a_rebuild()
    card = (await cafe.command(cafe.bob, "challenge", opponent=cafe.alice)).response
    assert "Unrated: these two had 3" in await cafe.details(card)


async def test_a_restriction_outlasts_being_forgotten_and_that_is_said_first(cafe):
    await manage(cafe, "member", member=cafe.bob, rated=False)
    assert "restriction on you stays" not in await forget(cafe, cafe.alice)
    assert "restriction on you stays" in await forget(cafe, cafe.bob)
    await cafe.start()
    assert "a manager keeps one of the players out" in (await cafe.board()).content


@pytest.mark.usefixtures("stalled")
async def test_a_day_off_that_is_ended_at_once_puts_no_claim_back(cafe):
    await cafe.env.advance_time(3 * DAY)
    for days in (1, 0):
        await cafe.command(cafe.alice, "away", days=days)
    await claim(cafe, cafe.bob)
    assert (await cafe.match()).winner == 1

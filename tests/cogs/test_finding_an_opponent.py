import discord
import pytest

from bot.clock import DAY, HOUR, MINUTE
from tests.support.cafe import answer, buttons, labels, private


def invited(cafe):
    return cafe.pings(by_challenges=True)


def match_count(cafe):
    return cafe.sql("SELECT count(*) FROM matches")[0][0]


def hidden_channel(cafe):
    """A member, and a channel that bob cannot see."""
    denied = {cafe.bob: discord.PermissionOverwrite(view_channel=False)}
    return cafe.join("insider"), cafe.guild.create_text_channel("secret", overwrites=denied)


# Pings


async def test_a_challenge_pings_once_and_its_repeats_wait_an_hour(cafe):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    assert cafe.bob.mention in card.content
    await cafe.alice.click(card, label="Withdraw")
    await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)
    await cafe.restart()
    await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)
    assert invited(cafe) == [cafe.bob.id]
    await cafe.env.advance_time(HOUR + 1)
    await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)
    assert invited(cafe) == [cafe.bob.id] * 2


async def test_pings_can_be_turned_off_and_other_choices_keep_that(cafe):
    assert "will not ping" in private(await cafe.command(cafe.bob, "pings", challenges=False))
    await cafe.command(cafe.bob, "board", mirror=True)
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    assert "**bob**" in card.content
    assert invited(cafe) == []


async def test_an_open_challenge_pings_the_servers_role_every_ten_minutes_at_most(cafe):
    role = cafe.guild.create_role("players", mentionable=True)
    await cafe.command(cafe.alice, "challenge")
    await cafe.command(cafe.manager, "settings", role=role)
    for member in (cafe.alice, cafe.bob):
        await cafe.command(member, "challenge")
    await cafe.env.advance_time(11 * MINUTE)
    await cafe.command(cafe.alice, "challenge")
    assert cafe.pings(by_challenges=True, kind="roles") == [role.id]
    await cafe.command(cafe.bob, "challenge")
    assert cafe.pings(by_challenges=True, kind="roles") == [role.id] * 2


async def test_everyone_is_no_role_to_ping(cafe):
    said = await cafe.command(cafe.manager, "settings", role=cafe.guild.default_role)
    assert "I do not ping everyone" in private(said)


# The lobby


async def test_the_lobby_offers_what_one_may_accept_and_links_what_is_played(cafe):
    await cafe.start(cafe.alice, cafe.manager)
    await cafe.command(cafe.alice, "challenge", game="fevga", rated=False)
    await cafe.command(cafe.alice, "challenge", opponent=cafe.carol)
    await cafe.command(cafe.bob, "challenge")
    lobby = (await cafe.command(cafe.bob, "lobby")).response
    assert "#2 **alice** · Fevga · first to 3 · 2 days a turn · unrated" in lobby.content
    assert "**alice** 0–0 **dora** · Portes · [watch]" in lobby.content
    assert str(await cafe.board_id(1)) in lobby.content
    assert labels(lobby) == ["Accept #2", "Find me an opponent", "Refresh"]
    await cafe.bob.click(lobby, label="Accept #2")
    assert (await cafe.match(2)).black.name == "bob"
    assert str(await cafe.board_id(2)) in buttons(lobby)[0].url


async def test_the_lobby_keeps_quiet_about_a_channel_that_one_cannot_see(cafe):
    insider, secret = hidden_channel(cafe)
    await insider.slash(secret, "challenge")
    await insider.slash(secret, "lobby", queue=True)
    assert "insider" in private(await cafe.command(cafe.alice, "lobby"))
    assert "insider" not in private(await cafe.command(cafe.bob, "lobby", queue=True))
    assert match_count(cafe) == 1


async def test_a_full_lobby_of_long_names_fits_one_message(cafe):
    for number in range(9):
        pair = [cafe.join(f"{side}{number}", nick="*" * 32) for side in "wb"]
        await cafe.start(*pair)
        await cafe.command(pair[0], "challenge", game="plakoto", length=15, rated=False)
        await cafe.command(pair[1], "lobby", queue=True, length=number + 1, rated=False)
    cafe.locales.everyone = "el"
    assert "Παίζουν τώρα" in private(await cafe.command(cafe.alice, "lobby"))


async def test_the_queue_pairs_two_whose_terms_fit_and_pings_the_one_who_waited(cafe):
    assert "in the queue" in private(await cafe.command(cafe.alice, "lobby", queue=True, length=5))
    await cafe.env.advance_time(HOUR)
    await cafe.restart()
    lobby = (await cafe.command(cafe.bob, "lobby", game="plakoto")).response
    await cafe.bob.click(lobby, label="Find me an opponent")
    match = await cafe.match()
    assert (match.status, match.terms[:2]) == ("playing", ("plakoto", 5))
    assert match.thread_id
    assert "Your match is on" in lobby.content
    assert cafe.pings() == [cafe.alice.id]
    assert cafe.sql("SELECT * FROM seeks") == []


@pytest.mark.parametrize(
    "other", [{"game": "fevga"}, {"length": 1}, {"clock": "live"}, {"rated": False}]
)
async def test_terms_that_differ_are_not_paired(cafe, other):
    await cafe.command(cafe.alice, "lobby", queue=True, game="portes", length=3)
    await cafe.command(cafe.bob, "lobby", queue=True, **other)
    assert match_count(cafe) == 0


async def test_two_who_queue_at_once_for_one_opponent_make_one_match(cafe):
    await cafe.command(cafe.alice, "lobby", queue=True)
    await cafe.together(*(cafe.command(m, "lobby", queue=True) for m in (cafe.bob, cafe.carol)))
    assert (match_count(cafe), len(cafe.sql("SELECT * FROM seeks"))) == (1, 1)


@pytest.mark.parametrize("how", ["leaving", "expiry", "forgetting"])
async def test_a_place_in_the_queue_ends(cafe, how):
    lobby = (await cafe.command(cafe.alice, "lobby", queue=True, clock="live")).response
    if how == "leaving":
        await cafe.alice.click(lobby, label="Leave the queue")
    elif how == "expiry":
        await cafe.env.advance_time(16 * MINUTE)
    else:
        asked = await cafe.command(cafe.alice, "forget")
        await cafe.alice.click(asked.response, label="Forget me")
    assert cafe.sql("SELECT * FROM seeks") == []


async def test_a_late_tap_points_to_the_match_that_the_queue_has_made(cafe):
    waiting = (await cafe.command(cafe.alice, "lobby", queue=True)).response
    for _ in range(2):
        assert "Your match is on" in private(await cafe.command(cafe.bob, "lobby", queue=True))
    await cafe.alice.click(waiting, label="Leave the queue")
    assert "Your match is on" in waiting.content
    assert cafe.sql("SELECT * FROM seeks") == []


async def test_someone_who_keeps_leaving_at_the_start_cannot_queue_for_a_day(cafe):
    for _ in range(4):
        await cafe.quick_match(cafe.alice, cafe.bob)
    assert "queue is closed" in private(await cafe.command(cafe.bob, "lobby", queue=True))
    assert "in the queue" in private(await cafe.command(cafe.alice, "lobby", queue=True))
    await cafe.env.advance_time(DAY + 1)
    assert "in the queue" in private(await cafe.command(cafe.bob, "lobby", queue=True))


async def test_one_persons_challenges_do_not_crowd_out_the_others(cafe):
    await cafe.command(cafe.carol, "challenge", opponent=cafe.bob)
    await cafe.command(cafe.manager, "challenge")
    for _ in range(6):
        await cafe.command(cafe.alice, "challenge")
    offered = labels((await cafe.command(cafe.bob, "lobby")).response)
    assert offered[:3] == ["Accept #1", "Accept #8", "Accept #2"]


# Settings


async def test_the_servers_game_is_the_default(cafe):
    assert "Game: Plakoto" in private(await cafe.command(cafe.manager, "settings", game="plakoto"))
    await cafe.command(cafe.alice, "challenge")
    await cafe.command(cafe.alice, "play")
    await cafe.command(cafe.alice, "challenge", game="portes")
    assert cafe.sql("SELECT game FROM matches") == [("plakoto",), ("plakoto",), ("portes",)]


async def test_matches_start_only_in_the_chosen_channels_and_their_threads(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    den = cafe.guild.create_text_channel("den")
    await cafe.command(cafe.manager, "settings", channel=den)
    for refused in (
        await cafe.command(cafe.alice, "challenge"),
        await cafe.command(cafe.alice, "play"),
        await cafe.command(cafe.alice, "lobby", queue=True),
        await cafe.alice.click(await cafe.board(), label="Rematch"),
    ):
        assert f"matches start in <#{den.id}>" in private(refused)
    await cafe.alice.slash(den, "play")
    await cafe.bob.slash(await cafe.place(2), "play")
    assert match_count(cafe) == 3
    await cafe.delete(den.id)
    assert "any channel" in private(await cafe.command(cafe.manager, "settings"))


async def test_a_seasons_end_is_announced_with_its_podium(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob, length=7)
    await cafe.rated_match(cafe.carol, cafe.bob)
    asked = await cafe.command(cafe.manager, "settings", new_season=True)
    said = answer(await cafe.manager.click(asked.response, label="Start the new season"))
    assert not said.flags.ephemeral
    assert [line.split("** 15")[0] for line in said.content.splitlines()[:-1]] == [
        "🏁 **Season 1 is over.**",
        "🥇 **alice",
        "🥈 **carol",
        "-# ? is provisional: fewer than 3 different opponents so far.",
    ]


# Being there


@pytest.fixture
async def accepted_late(cafe, rig):
    """Alice made a live challenge, went away, and is to move."""
    rig((3, 1))
    card = (await cafe.command(cafe.alice, "challenge", clock="live")).response
    await cafe.env.advance_time(14 * MINUTE)
    await cafe.bob.click(card, label="Accept")


@pytest.mark.usefixtures("accepted_late")
async def test_a_live_match_that_someone_never_comes_to_is_called_off(cafe):
    assert cafe.pings() == [cafe.alice.id]
    await cafe.bob.click(await cafe.board(), label="I'm here")
    await cafe.env.advance_time(9 * MINUTE)
    assert (await cafe.state()).score == (0, 0)
    await cafe.env.advance_time(2 * MINUTE)
    assert "called off, as I waited for **alice** in vain" in (await cafe.board()).content
    assert cafe.sql("SELECT * FROM results") == []


@pytest.mark.usefixtures("accepted_late")
@pytest.mark.parametrize("how", ["button", "move", "board"])
async def test_the_clock_starts_with_a_whole_turn_when_both_are_there(cafe, how):
    await cafe.env.advance_time(5 * MINUTE)
    if how == "board":
        await cafe.alice.slash(await cafe.place(), "board")
    else:
        await cafe.alice.click(await cafe.board(), label="I'm here" if how == "button" else "8/5")
    assert "I'm here" not in labels(await cafe.board())
    await cafe.env.advance_time(110)
    assert (await cafe.state()).score == (0, 0)
    await cafe.env.advance_time(20)
    assert (await cafe.state()).score == (0, 2)


async def test_the_mover_is_not_timed_while_the_other_has_not_come(cafe, rig):
    rig((3, 1), opening=(1, 6))
    card = (await cafe.command(cafe.alice, "challenge", clock="live")).response
    await cafe.env.advance_time(14 * MINUTE)
    await cafe.bob.click(card, label="Accept")
    await cafe.env.advance_time(5 * MINUTE)
    assert cafe.pings() == [cafe.alice.id]
    assert (await cafe.state()).score == (0, 0)


# Days off


@pytest.fixture
async def daily(cafe, rig):
    rig((3, 1))
    await cafe.start()


async def is_lost_after(cafe, days):
    """Whether the first game is lost on time then, and not an hour before."""
    await cafe.env.advance_time(days * DAY - HOUR)
    before = (await cafe.state()).score
    await cafe.env.advance_time(2 * HOUR)
    return before == (0, 0) != (await cafe.state()).score


@pytest.mark.usefixtures("daily")
async def test_days_off_stop_a_daily_clock_where_it_stands(cafe):
    await cafe.env.advance_time(1.75 * DAY)
    assert "25 of this year's 30" in private(await cafe.command(cafe.alice, "away", days=5))
    assert "**alice** has days off" in (await cafe.board()).content
    assert await is_lost_after(cafe, 5.25)


@pytest.mark.usefixtures("daily")
async def test_coming_back_early_restarts_the_clock_and_saves_whole_days(cafe):
    await cafe.command(cafe.alice, "away", days=10)
    await cafe.env.advance_time(2.5 * DAY)
    assert "27 of this year's" in private(await cafe.command(cafe.alice, "away", days=0))
    assert await is_lost_after(cafe, 2)


@pytest.mark.slow
async def test_days_off_run_out_and_come_again_with_the_new_year(cafe):
    await cafe.command(cafe.alice, "away", days=29)
    await cafe.env.advance_time(30 * DAY)
    assert "only one more day" in private(await cafe.command(cafe.alice, "away", days=2))
    await cafe.env.advance_time(340 * DAY)
    assert "28 of this year's" in private(await cafe.command(cafe.alice, "away", days=2))

import pytest

from bot import simulator
from bot.clock import DAY
from tests.support.cafe import answer, labels, private


async def ladder(cafe, member=None, **options):
    return answer(await cafe.command(member or cafe.alice, "leaderboard", **options)).content


async def test_the_leaderboard_is_paged_and_gives_the_askers_rank(cafe):
    for number in range(6):
        await cafe.rated_match(cafe.join(f"w{number}"), cafe.join(f"l{number}"), length=number + 1)
    await cafe.rated_match(cafe.bob, cafe.alice, length=15)
    sent = await cafe.command(cafe.alice, "leaderboard")
    assert "🥇 **bob** 1539? · 1 won, 0 lost" in sent.response.content
    assert "**alice**, you are number 14: 1461? · 0 won, 1 lost" in sent.response.content
    assert labels(sent.response) == ["Next"]
    await cafe.carol.click(sent.response, label="Next")
    assert "`14` **alice**" in sent.response.content
    assert "**carol**, finish a rated match" in sent.response.content
    assert labels(sent.response) == ["Previous"]


async def test_each_game_has_its_own_ladder_beside_the_overall_one(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob, game="plakoto")
    await cafe.rated_match(cafe.bob, cafe.alice, game="fevga")
    assert "🥇 **alice** 1517? · 1 won, 0 lost" in await ladder(cafe, game="plakoto")
    assert "🥇 **bob** 1517? · 1 won, 0 lost" in await ladder(cafe, game="fevga")
    assert "1 won, 1 lost" in await ladder(cafe)
    assert await cafe.standings_equal_a_rebuild()


async def test_results_against_the_house_stand_apart_by_level(cafe, rig):
    await cafe.rated_match(cafe.alice, cafe.bob)
    rig((6, 5), start="1 | 1")
    await cafe.command(cafe.alice, "play", level="expert", length=1)
    text = await ladder(cafe)
    assert "**alice** 1517? · 1 won, 0 lost" in text
    assert "expert: **alice** 1–0" in text
    assert "🥇 **alice** 1 won, 0 lost" in await ladder(cafe, house="expert")
    assert "Nobody" in await ladder(cafe, house="casual")


async def test_stats_hold_the_record_gammons_streak_rivalry_dice_and_a_chart(cafe, rig):
    rig((4, 4), (2, 1), (3, 1), (2, 1), (3, 1), (2, 1), (3, 1))
    await cafe.rated_match(cafe.bob, cafe.alice)
    await cafe.rated_match(cafe.alice, cafe.bob)
    await cafe.rated_match(cafe.alice, cafe.carol)
    stats = answer(await cafe.command(cafe.carol, "stats", member=cafe.alice, versus=cafe.bob))
    assert stats.content.splitlines()[2:] == [
        "-# Provisional, until a rated match against one more opponent.",
        "Rated matches: 2 won, 1 lost",
        "Streak: won the last 2",
        "Gammons: 0 won, 0 lost",
        "Against **bob**: 1 won, 1 lost",
        "Doubles: 2 in 11 rolls; fair dice give about 2",
    ]
    assert stats.attachments[0].description.endswith("1500, 1483, 1500, 1518")
    assert "has not played" in private(await cafe.command(cafe.manager, "stats"))


async def test_settings_set_the_defaults(cafe):
    changed = await cafe.command(cafe.manager, "settings", threads=False, length=7, clock="live")
    assert "Threads: off" in private(changed)
    await cafe.start()
    match = await cafe.match()
    assert (match.thread_id, match.terms.length, match.clock) == (None, 7, "live")


async def test_settings_need_manage_server_even_if_the_command_is_opened_to_all(cafe):
    command = next(c for c in await cafe.env.bot.tree.fetch_commands() if c.name == "settings")
    cafe.guild.set_command_permissions(command, {cafe.alice: True})
    assert "Manage Server" in private(await cafe.command(cafe.alice, "settings", length=9))


async def test_a_new_season_starts_afresh_and_the_old_stays_readable(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    asked = await cafe.command(cafe.manager, "settings", new_season=True)
    assert "season 1" in await ladder(cafe)
    await cafe.together(
        *(cafe.manager.click(asked.response, label="Start the new season") for _ in "ab")
    )
    await cafe.rated_match(cafe.bob, cafe.alice)
    assert "season 2\n🥇 **bob** 1517" in await ladder(cafe)
    assert "season 1\n🥇 **alice** 1517" in await ladder(cafe, season=1)
    assert await cafe.standings_equal_a_rebuild()


async def test_forget_removes_a_person_from_the_file_and_opponents_keep_their_results(cafe):
    leaver = cafe.join("Persephone")
    await cafe.rated_match(cafe.alice, leaver)
    await cafe.play_until(3, await cafe.start(leaver, cafe.alice))
    await cafe.command(cafe.bob, "challenge", opponent=leaver)
    await leaver.user.slash("play")
    await cafe.command(leaver, "board", style="text")
    direct = leaver.user.dm_channel.id

    asked = await cafe.command(leaver, "forget")
    assert "3 open matches" in private(asked)
    assert "Persephone" in await ladder(cafe)
    await leaver.click(asked.response, label="Forget me")

    on_disk = b"".join(file.read_bytes() for file in cafe.path.parent.iterdir())
    for trace in (b"Persephone", leaver.id.to_bytes(8), direct.to_bytes(8)):
        assert trace not in on_disk
    assert b"alice" in on_disk
    assert cafe.alice.id.to_bytes(8) in on_disk
    assert "2 won, 0 lost" in await ladder(cafe)
    assert "against **Former player**" in (await cafe.board(2)).content
    assert "asked to be forgotten" in private(
        await cafe.alice.click(await cafe.board(2), label="Rematch")
    )
    assert await cafe.standings_equal_a_rebuild()


def rows_left(cafe):
    tables = "guilds players preferences matches events results standings reviews error_totals"
    return sum(cafe.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables.split())


@pytest.mark.slow
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await cafe.command(cafe.alice, "board", mirror=True)
    await cafe.command(cafe.alice, "review")
    before = rows_left(cafe)
    cafe.env.backend.remove_guild(cafe.guild.id)
    await cafe.env.advance_time(29 * DAY)
    assert rows_left(cafe) == before
    await cafe.env.advance_time(DAY + 10)
    assert rows_left(cafe) == 0


@pytest.mark.slow
async def test_a_server_that_takes_the_bot_back_keeps_its_data(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    cafe.env.backend.emit("GUILD_DELETE", {"id": str(cafe.guild.id)})
    await cafe.env.advance_time(DAY)
    assert cafe.sql("SELECT removed_at FROM guilds") != [(None,)]
    simulator.rejoin(cafe.env, cafe.guild.id)
    await cafe.env.advance_time(40 * DAY)
    assert "**alice** 1517" in await ladder(cafe)


async def test_server_commands_are_offered_in_servers_only(cafe):
    [synced] = [request.json for request in cafe.env.http_requests if request.method == "PUT"]
    in_servers_only = {command["name"] for command in synced if command["contexts"] == [0]}
    assert in_servers_only == {"leaderboard", "lobby", "manage", "settings", "tournament"}


@pytest.mark.slow
async def test_an_unavailable_server_is_charged_no_time_and_keeps_its_data(cafe, rig):
    rig((3, 1))
    await cafe.start(clock="live", length=1)
    await cafe.env.advance_time(80)
    cafe.env.backend.emit("GUILD_DELETE", {"id": str(cafe.guild.id), "unavailable": True})
    await cafe.env.advance_time(40 * DAY)
    simulator.rejoin(cafe.env, cafe.guild.id)
    await cafe.env.advance_time(110)
    assert (await cafe.match()).status == "playing"
    await cafe.env.advance_time(20)
    assert (await cafe.match()).status == "finished"


@pytest.mark.slow
async def test_a_removal_while_the_bot_was_down_is_noticed(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await simulator.as_bot(cafe.env, cafe.env.bot.remove_cog("Connection"))
    cafe.env.backend.remove_guild(cafe.guild.id)
    await cafe.restart()
    await cafe.env.advance_time(30 * DAY + 10)
    assert rows_left(cafe) == 0


@pytest.mark.slow
async def test_a_server_where_people_play_on_without_the_bots_user_keeps_its_data(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    cafe.env.backend.emit("GUILD_DELETE", {"id": str(cafe.guild.id)})
    await cafe.env.advance_time(DAY)
    await ladder(cafe)
    await cafe.env.advance_time(40 * DAY)
    assert "**alice** 1517" in await ladder(cafe)

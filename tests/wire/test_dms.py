"""Server commands exist only in servers, and one DM never sees another."""

from tests.wire.playing import answer_to, newcomer, play_the_house
from tests.wire.standin.people import IN_A_SERVER, IN_THE_BOTS_DM


async def test_server_commands_are_offered_only_in_servers(api, bot):
    await bot.start()
    for name in "leaderboard", "settings":
        assert api.application.command(name)["contexts"] == [IN_A_SERVER], name
    assert IN_THE_BOTS_DM in api.application.command("play")["contexts"]


async def test_one_dm_never_sees_another(api, bot):
    await bot.start()
    first_dm, second_dm = api.admin.add_dm(), api.admin.add_dm()
    match = await play_the_house(api, bot, first_dm)
    (player,) = match.players
    await match.resign(player, first_dm)

    stranger = newcomer(api)
    for name, options in [
        ("leaderboard", {"house": "casual"}),
        ("stats", {"member": player}),
        ("export", {"match": str(match.id)}),
        ("review", {"match": str(match.id)}),
    ]:
        answer = await answer_to(stranger.slash(second_dm, name, **options))
        assert answer.private, name
        assert not answer.attachments, name
        assert player.name not in answer.content or name == "stats"

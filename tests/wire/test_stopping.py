"""SIGTERM arrives while someone is being answered."""

from tests.wire.playing import answer_to, challenge
from tests.wire.standin.waiting import until


async def test_stopping_in_the_middle_of_an_answer_logs_no_error(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel)
    player = match.mover
    question = await answer_to(player.slash(match.board.channel, "resign"))

    api.latency = 0.5
    player.tap(question, "Resign match")
    await until(lambda: match.status == "finished")
    assert await bot.stop() == 0
    assert "ERROR" not in bot.log

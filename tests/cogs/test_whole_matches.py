"""From the first command to the leaderboard."""

import re

import pytest

from bot.rules import GAMES
from bot.rules.match import TurnTaken, history
from tests.support.cafe import answer, labels, moves, private
from tools import corpus


@pytest.mark.parametrize(("game", "by"), [("portes", "tap_turn"), ("tavla", "type_turn")])
async def test_two_friends_play_a_match_and_are_rated(cafe, game, by):
    await cafe.start(length=1, game=game)
    await cafe.play_out(turn=getattr(cafe, by))
    winner = ("alice", "bob")[(await cafe.state()).winner]

    board = await cafe.board()
    assert f"**{winner}** wins the match" in board.content
    assert "1500 → **1510** (+10.0)" in board.content
    assert labels(board) == ["Rematch", "Review", "Check dice", "Details"]
    assert f"**{winner}** wins the match" in cafe.channel.last_message.content
    assert "✅" in private(await cafe.carol.click(board, label="Check dice"))
    ladder = answer(await cafe.command(cafe.carol, "leaderboard", game=game)).content
    assert f"🥇 **{winner}** 1510? · 1 won, 0 lost" in ladder


async def test_a_tavli_match_against_the_house_goes_through_all_three_games(cafe):
    await cafe.command(cafe.alice, "play", game="tavli", length=5, level="beginner")
    headlines = []

    async def turn(match_id):
        headlines.append(re.search("#1 · (.*?) · game", (await cafe.board()).content)[1])
        await (cafe.type_turn if len(headlines) % 2 else cafe.tap_turn)(match_id)

    await cafe.play_out(turn=turn)
    assert list(dict.fromkeys(headlines)) == [
        "Tavli: **Portes**, then Plakoto",
        "Tavli: **Plakoto**, then Fevga",
        "Tavli: **Fevga**, then Portes",
    ]
    assert "✅" in private(await cafe.alice.click(await cafe.board(), label="Check dice"))
    ladder = answer(await cafe.command(cafe.alice, "leaderboard")).content
    assert "No rated match" in ladder
    assert "beginner: **alice** 0–1" in ladder


async def test_the_house_plays_in_a_direct_message(cafe):
    alice = cafe.alice.user
    await alice.slash("play", length=1, level="strong")
    assert (await cafe.board()).attachments
    await cafe.play_out(turn=lambda match_id: cafe.tap_turn(match_id, alice))
    assert "wins the match" in alice.dm_channel.last_message.content
    assert "alice" not in answer(await cafe.command(cafe.bob, "leaderboard")).content


@pytest.mark.skipif(not corpus.is_available(), reason="needs the real games")
async def test_a_real_game_can_be_tapped_in(cafe, rig):
    record, portes = next(g for g in corpus.real_games() if g["points"] == 2), GAMES["portes"]
    rig(*map(corpus.dice_of, record["turns"]))
    await cafe.start(length=1)
    for turn in (turn for turn in record["turns"] if turn["choices"] > 1):
        player, rules, draft = await cafe.mover(), (await cafe.state()).turn(), []
        wanted = portes.parse_position(turn["result"])
        while offered := moves(board := await cafe.board()):
            whole = {str(p): p.steps for p in rules.plays(draft) if p.result == wanted}
            single = {
                f"{str(s.source).replace('25', 'bar')}/{s.target or 'off'}{'*' * s.hit}": [s]
                for s in rules.next_steps(draft)
                if wanted in [p.result for p in rules.plays([*draft, s])]
            }
            label = next(label for label in offered if label in whole | single)
            draft += (single | whole)[label]
            await player.click(board, label=label)
        await player.click(board, label="Confirm")

    entries = history((await cafe.match()).terms, await cafe.events())
    played = [str(entry.play.result) for _, entry in entries if isinstance(entry, TurnTaken)]
    assert played == [turn["result"] for turn in record["turns"]]
    assert max((await cafe.state()).score) == 2

"""Games played to their end on a phone, with the checkers on its screen checked at each turn."""

from random import Random

import pytest

from bot.rules import GAMES, pips
from bot.web import frames
from tests.support.engine import ALICE, BOB
from tests.web.browser.phone import Phone
from tests.web.client import address_for, play_by_buttons
from tools import corpus

LATE = {
    "portes": "20 9x2 7 6x2 | 21 8x2 6x2 4",
    "backgammon": "20 9x2 7 6x2 | 21 8x2 6x2 4",
    "tavla": "20 9x2 7 6x2 | 21 8x2 6x2 4",
    "plakoto": "16 9x2 7 6x2 | 20 12 6x2 5",
    "fevga": "16 9x2 7 6x2 | 15 8x2 6x2 5",
}


async def take_turn(phone, state, play, move):
    if await phone.ready() == "#go-on":  # after a drawn game
        await phone.tap("#go-on")
        await phone.ready()
    turn = state.turn()
    assert await phone.checkers() == frames.board(state.game, turn.position, state.mover)
    for step in play.steps:
        await move(phone, step.source, step.target)
    assert await phone.checkers() == frames.board(state.game, play.result, state.mover)
    await phone.confirm()


def brisk_play(state, random):
    """Any play that hits nothing, if there is one, which keeps a game short."""
    plays = state.turn().plays()
    random.shuffle(plays)
    return min(plays, key=lambda play: (pips(play.result.theirs), -play.result.mine[0]))


async def shows_the_end(phone, state, side):
    assert await phone.ready() == "#replay"
    await phone.sees("#card h2").to_contain_text(("alice", "bob")[state.winner])
    assert await phone.checkers() == frames.board(state.game, state.seen_by(side), side)


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_of_page_against_buttons(cafe, browse, rig, game):
    rig()
    await cafe.start(game=game, length=1)
    phone, random = await browse(await address_for(cafe, cafe.alice)), Random(1)
    while (state := await cafe.state()).winner is None:
        if state.mover:
            await play_by_buttons(cafe)
        else:
            await take_turn(phone, state, brisk_play(state, random), Phone.drag)
            await cafe.env.advance_time(0.01)
            await cafe.env.settle()
    await shows_the_end(phone, state, 0)


@pytest.mark.parametrize("game", GAMES)
async def test_a_late_game_of_page_against_page(engine, sit, rig, game):
    rig(start=LATE[game], game=game)
    await engine.begin(game=game, length=1)
    phones, random = [await sit(ALICE), await sit(BOB)], Random(1)
    while (state := (await engine.view()).board.state).winner is None:
        await take_turn(phones[state.mover], state, random.choice(state.turn().plays()), Phone.drag)
    for side, phone in enumerate(phones):
        await shows_the_end(phone, state, side)


@pytest.mark.skipif(not corpus.is_available(), reason="no real games")
@pytest.mark.parametrize(("nth", "move"), [(0, Phone.move_by_touch), (1, Phone.drag)])
async def test_a_real_game_can_be_entered_page_against_page(engine, sit, rig, nth, move):
    borne_off = (g["turns"] for g in corpus.real_games() if g["turns"][-1]["result"][0] == "-")
    rows = sorted(borne_off, key=len)[nth]
    rig(*map(corpus.dice_of, rows))
    await engine.begin(length=1)
    phones = [await sit(ALICE), await sit(BOB)]
    while (state := (await engine.view()).board.state).winner is None:
        row = rows[sum(state.rolls) - 1]
        assert str(state.turn().position) == row["position"]
        play = next(play for play in state.turn().plays() if str(play.result) == row["result"])
        await take_turn(phones[state.mover], state, play, move)
    assert str(state.seen_by(state.winner)) == rows[-1]["result"]
    await shows_the_end(phones[0], state, 0)

import pytest

from bot import simulator
from tests.support.cafe import labels, moves, private


async def test_the_first_board_says_which_checkers_which_way_and_what_to_tap(cafe, rig):
    rig((3, 1))
    await cafe.start()
    board = await cafe.board()
    assert "Your checkers are ⚪ and go from 24 down to 1" in board.content
    assert "`24/23` moves a checker from 24 to 23" in board.content
    assert "24/23" in labels(board)
    assert "White, alice: 24x2 13x5 8x3 6x5" in board.attachments[0].description
    await cafe.tap_turn()
    assert "Your checkers are ⚫" in (await cafe.board()).content
    await cafe.tap_turn()
    assert "Your checkers" not in (await cafe.board()).content


async def test_the_board_follows_each_tap_and_undo_works_until_confirm(cafe, rig):
    rig((3, 1), (6, 5))
    await cafe.start()
    before, board = await cafe.events(), await cafe.board()
    pictures = [cafe.download(board)]
    for label in ("8/5", "6/5", "Undo", "Undo"):
        await cafe.alice.click(board, label=label)
        pictures.append(cafe.download(cafe.now(board)))
    assert len(set(pictures)) == 3
    assert pictures == pictures[::-1]
    assert await cafe.events() == before

    for label in ("8/5", "6/5", "Confirm"):
        await cafe.alice.click(board, label=label)
    assert "**alice** rolled 3-1 and played 17/20 19/20" in cafe.now(board).content
    assert "**bob** to play **6-5**" in cafe.now(board).content


async def test_whole_plays_are_offered_when_few_remain_and_undone_whole(cafe, rig):
    rig((6, 5))
    await cafe.start()
    board = await cafe.board()
    assert {"24/13", "24/18 13/8"} < set(labels(board))
    await cafe.alice.click(board, label="24/18 13/8")
    assert labels(cafe.now(board)) == ["Undo", "Confirm"]
    await cafe.alice.click(board, label="Undo")
    assert labels(cafe.now(board)) == labels(board)


async def test_more_first_steps_than_buttons_are_paged(cafe, rig):
    rig((2, 1), start="18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 | 1x15")
    await cafe.start()
    board = await cafe.board()
    await cafe.alice.click(board, label="More moves")
    assert len({*moves(board), *moves(cafe.now(board))}) == 30
    await cafe.alice.click(board, label="4/3")
    assert "So far: **4/3**" in cafe.now(board).content


async def test_forced_and_impossible_turns_play_themselves_and_say_why(cafe, rig):
    rig((6, 5), (1, 1), (2, 1), start="24 1x14 | bar 13x12 12x2")
    await cafe.start()
    text = (await cafe.board()).content
    assert "**bob** rolled double 1 and could not move. A checker on the bar must enter" in text
    assert "**alice** rolled 6-5 and had only one play: 1/7. Only one die can be" in text
    assert "25" not in text.split("-#")[-1], "the bar has no number to take for an example"


async def test_every_house_turn_since_my_last_is_told(cafe, rig):
    rig((6, 6), (6, 5), (6, 6), (4, 3), (2, 1), start="bar 13x14 | 13x4 6x11")
    await cafe.command(cafe.alice, "play")
    text = (await cafe.board()).content
    assert text.count("**House (casual)** rolled") == text.count("could not move") == 2


async def test_a_tap_by_the_wrong_person_changes_nothing(cafe):
    await cafe.start()
    board, before = await cafe.draft(), await cafe.events()
    assert "not your turn" in private(await (await cafe.waiter()).click(board, label="Confirm"))
    assert "not playing" in private(await cafe.carol.click(board, label="Undo"))
    assert await cafe.events() == before
    assert labels(cafe.now(board)) == ["Undo", "Confirm"]


async def test_a_tap_for_an_earlier_turn_changes_nothing(cafe):
    await cafe.start()
    player, old = await cafe.mover(), await cafe.draft()
    cafe.env.inject_error("PATCH", "/channels/*", status=403)
    await player.slash(await cafe.place(), "board")
    await cafe.tap_turn()
    await cafe.tap_turn()
    before = await cafe.events()
    assert "out of date" in private(await player.click(old, label="Undo"))
    assert await cafe.events() == before
    assert labels(cafe.now(old)) == []


async def test_a_tap_for_this_turn_counts_though_the_opponent_has_just_reposted(cafe, rig):
    rig((3, 1))
    await cafe.start()
    for label in ("8/5", "6/5", "Confirm"):
        seen = await cafe.board()
        with simulator.held_interactions(cafe.env.bot) as on_its_way:
            await cafe.alice.click(seen, label=label)
        await cafe.bob.slash(await cafe.place(), "board")
        simulator.deliver(cafe.env, on_its_way)
        await cafe.env.settle()
        assert (await cafe.board()).id != seen.id
    assert "**alice** rolled 3-1 and played 17/20 19/20" in (await cafe.board()).content
    assert sum(bool(labels(message)) for message in (await cafe.place()).history()) == 1


async def test_a_double_tap_moves_once(cafe):
    await cafe.start()
    player, board = await cafe.mover(), await cafe.draft()
    _, second = await cafe.together(*(player.click(board, label="Confirm") for _ in range(2)))
    assert second.acknowledged
    assert not second.followups
    assert not [message for message in (await cafe.place()).history() if "date" in message.content]
    assert sum((await cafe.state()).rolls) == 2


async def test_a_button_from_a_later_version_gets_an_answer(cafe):
    await cafe.start()
    board = await cafe.board()
    stored = cafe.env.backend.get_message(board.channel.id, board.id)
    stored.components[0]["components"][0]["custom_id"] = "double:1"
    assert "does not know" in private(await cafe.alice.click(board, custom_id="double:1"))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("8/5", "More of the roll"),
        ("13/12 8/5", "13/12 is closed"),
        ("**@everyone**", "cannot read"),
    ],
)
async def test_a_bad_typed_move_names_its_cause_and_loses_nothing(cafe, rig, text, said):
    rig((3, 1))
    await cafe.start()
    before = await cafe.events()
    told = private(await cafe.command(cafe.alice, "move", play=text))
    assert said in told
    assert "@everyone" not in told
    assert await cafe.events() == before


async def test_a_typed_move_posts_the_board_below_and_retires_the_old(cafe, rig):
    rig((3, 1))
    await cafe.start()
    old, thread = await cafe.board(), await cafe.place()
    await cafe.alice.slash(thread, "move", play="8-5, 6-5")
    assert "played 17/20 19/20" in thread.last_message.content
    assert not labels(cafe.now(old))
    assert not cafe.now(old).attachments


async def test_autocomplete_offers_the_movers_legal_plays(cafe, rig):
    rig((3, 1))
    await cafe.start()

    async def offered(member, text):
        return [c["value"] for c in await member.autocomplete(cafe.channel, "move", "play", text)]

    assert len(await offered(cafe.alice, "")) == 16
    assert set(await offered(cafe.alice, "8-5")) >= {"8/5 6/5", "24/23 8/5"}
    assert (await offered(cafe.alice, "6 5 8 5"))[0] == "8/5 6/5"
    assert await offered(cafe.bob, "") == await offered(cafe.carol, "") == []


async def test_the_text_board_is_remembered_for_that_player_alone(cafe, rig):
    rig((3, 1))
    await cafe.start()
    await cafe.command(cafe.alice, "board", style="text")
    await cafe.restart()
    for as_text in (True, False, True):
        board = await cafe.board()
        assert ("```" in board.content, bool(board.attachments)) == (as_text, not as_text)
        await cafe.tap_turn()


async def test_a_player_can_mirror_the_board(cafe, rig):
    rig((3, 1))
    await cafe.start()
    usual = cafe.picture(await cafe.board())
    await cafe.command(cafe.alice, "board", mirror=True)
    mirrored = cafe.picture(await cafe.board())
    assert usual.getpixel((635, 108)) == mirrored.getpixel((85, 108)) != usual.getpixel((85, 108))


async def test_resigning_says_what_it_costs_and_asks_first(cafe):
    await cafe.start()
    asked = await cafe.command(cafe.bob, "resign")
    assert "**2 points** to **alice**, as you have borne off nothing" in private(asked)
    await cafe.bob.click(asked.response, label="Keep playing")
    assert (await cafe.state()).score == (0, 0)

    await cafe.resign(cafe.bob, what="game")
    board = await cafe.board()
    assert "**alice** wins game 1 (Portes) for 2 points: **bob** resigned" in board.content
    assert "game 2" in board.content
    assert "enough to win them the match" in private(await cafe.command(cafe.bob, "resign"))


async def test_an_old_resign_button_does_not_give_up_the_next_game(cafe):
    await cafe.start(length=7)
    asked = await cafe.command(cafe.bob, "resign")
    await cafe.resign(cafe.bob, what="game")
    assert "already ended" in private(await cafe.bob.click(asked.response, label="Resign game"))
    assert (await cafe.state()).score == (2, 0)


async def test_a_command_finds_the_match_of_its_thread_and_asks_elsewhere(cafe, rig):
    rig((3, 1))
    await cafe.start()
    await cafe.start(cafe.alice, cafe.carol)
    assert "**carol**" in private(await cafe.alice.slash(await cafe.place(2), "resign"))
    asked = await cafe.command(cafe.alice, "move", play="8 5 6 5")
    assert private(asked) == "Which match do you mean?"
    await cafe.alice.click(
        asked.response, label="#2 carol · Portes\u00a00–0 · your turn · 48 h left"
    )
    assert [(await cafe.match(n)).mover for n in (1, 2)] == [0, 1]
    told = private(await cafe.command(cafe.alice, "move", play="24/20"))
    assert "#1 bob" in told
    assert "Go to the board" in told


async def test_a_double_tap_on_which_match_moves_once(cafe, rig):
    rig((4, 2), (3, 1), (5, 1))
    for _ in range(2):
        await cafe.command(cafe.alice, "play")
    asked = (await cafe.command(cafe.alice, "move", play="13/7")).response
    await cafe.together(*(cafe.alice.click(asked, label=labels(asked)[0]) for _ in range(2)))
    assert sorted([(await cafe.state(n)).rolls[0] for n in (1, 2)]) == [1, 2]


async def test_the_last_board_is_in_the_style_of_whoever_ended_the_match(cafe):
    await cafe.start()
    await cafe.command(cafe.bob, "board", style="text")
    await cafe.resign(cafe.bob)
    assert not (await cafe.board()).attachments


async def test_matches_lists_my_turn_first_with_links(cafe, rig):
    rig((3, 1))
    await cafe.start()
    await cafe.env.advance_time(10)
    await cafe.start(cafe.carol, cafe.alice)
    await cafe.command(cafe.bob, "challenge", opponent=cafe.alice)
    first, second, third = private(await cafe.command(cafe.alice, "matches")).splitlines()
    assert "#1 bob · Portes\u00a00–0 · your turn · 48 h left" in first
    assert (await cafe.board()).jump_url in first
    assert "#2 carol · Portes\u00a00–0 · their turn" in second
    assert "#3 bob · Portes · challenges you · 24 h left" in third


@pytest.mark.parametrize("command", ["board", "resign", "hint", "matches"])
async def test_with_no_match_a_command_says_how_to_start_one(cafe, command):
    assert "/play" in private(await cafe.command(cafe.alice, command))


async def test_rules_explain_the_game_being_played_and_lead_to_the_privacy_notice(cafe):
    assert "**Portes**" in private(await cafe.command(cafe.alice, "rules"))
    await cafe.start(game="plakoto")
    rules = await cafe.carol.slash(await cafe.place(), "rules")
    assert "**mother**" in private(rules)
    assert "**Undo**" in private(rules)
    await cafe.carol.click(rules.response, label="Your data")
    assert "docs/hosting.md" in rules.response.content
    await cafe.carol.click(rules.response, label="Fevga")
    assert "same way round" in rules.response.content

import pytest

from bot import dice
from tests.support.cafe import answer, labels, moves, private


async def test_accepting_starts_the_match_in_its_own_thread(cafe):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    assert labels(card) == ["Accept", "Decline", "Withdraw", "Details"]
    assert "Portes · first to 3 · 2 days a turn" in card.content
    await cafe.bob.click(card, label="Accept")
    assert labels(card) == ["Details"]
    [thread] = cafe.channel.threads
    assert thread.name == "#1 alice – bob · Portes"
    assert moves(thread.last_message)
    added = [r.path.split("/")[-1] for r in cafe.env.http_requests if "thread-members" in r.path]
    assert sorted(map(int, added)) == [cafe.alice.id, cafe.bob.id]


async def test_the_hash_is_shown_first_and_the_secret_only_at_the_end(cafe):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    match = await cafe.match()
    assert dice.commitment(match.secret) in card.content
    assert not match.salt
    await cafe.bob.click(card, label="Accept")
    await cafe.tap_turn()
    assert match.secret not in repr(cafe.env.http_requests) + repr(match)
    await cafe.resign(cafe.bob)
    assert match.secret in await cafe.details(await cafe.board())


async def test_anyone_but_the_challenger_may_accept_an_open_challenge(cafe):
    card = (await cafe.command(cafe.alice, "challenge")).response
    assert "your own challenge" in private(await cafe.alice.click(card, label="Accept"))
    assert "Only the challenger" in private(await cafe.carol.click(card, label="Withdraw"))
    await cafe.carol.click(card, label="Accept")
    assert (await cafe.match()).black.name == "carol"


async def test_of_two_who_accept_at_once_one_plays(cafe):
    card = (await cafe.command(cafe.alice, "challenge")).response
    _, late = await cafe.together(*(m.click(card, label="Accept") for m in (cafe.bob, cafe.carol)))
    assert "no longer open" in private(late)
    assert (await cafe.match()).black.name == "bob"


@pytest.mark.parametrize("label", ["Accept", "Decline"])
async def test_a_bystander_cannot_answer_for_the_opponent(cafe, label):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    assert "someone else" in private(await cafe.carol.click(card, label=label))
    assert (await cafe.match()).status == "offered"


@pytest.mark.parametrize(
    ("who", "label", "said"), [("bob", "Decline", "declined"), ("alice", "Withdraw", "withdrew")]
)
async def test_a_challenge_can_be_declined_or_withdrawn(cafe, who, label, said):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    await getattr(cafe, who).click(card, label=label)
    assert said in card.content
    assert labels(card) == []


async def test_neither_yourself_nor_a_bot_can_be_challenged(cafe):
    robot = cafe.guild.add_member(cafe.env.create_user("robot", bot=True))
    assert "yourself" in private(await cafe.command(cafe.alice, "challenge", opponent=cafe.alice))
    assert "/play" in private(await cafe.command(cafe.alice, "challenge", opponent=robot))
    assert await cafe.match() is None


async def test_with_keep_the_first_board_shows_the_opening_dice(cafe, rig):
    rig(opening=(2, 5))
    await cafe.start(opening="keep")
    assert "**bob** to play **5-2**" in (await cafe.board()).content


async def test_the_cap_counts_ones_own_matches_but_not_challenges_received(cafe):
    for _ in range(10):
        card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    assert "10 matches" in private(await cafe.command(cafe.alice, "play"))
    other = (await cafe.command(cafe.bob, "challenge")).response
    assert "10 matches" in private(await cafe.alice.click(other, label="Accept"))
    await cafe.bob.click(card, label="Accept")
    assert (await cafe.match(10)).status == "playing"


async def test_a_rematch_keeps_the_terms_and_the_thread_and_both_may_tap_it(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob, game="fevga", length=5, clock="none")
    board = await cafe.board()
    assert "not playing" in private(await cafe.carol.click(board, label="Rematch"))
    card = answer(await cafe.bob.click(board, label="Rematch"))
    assert "already a rematch" in private(await cafe.bob.click(board, label="Rematch"))
    await cafe.alice.click(board, label="Rematch")
    first, second = await cafe.match(1), await cafe.match(2)
    assert (second.status, second.terms, second.clock) == ("playing", first.terms, "none")
    assert (second.thread_id, second.channel_id) == (first.thread_id, cafe.channel.id)
    assert labels(cafe.now(card)) == ["Details"]
    assert second.secret != first.secret


async def test_a_rematch_against_the_house_starts_at_once(cafe):
    await cafe.command(cafe.alice, "play", level="beginner")
    await cafe.resign(cafe.alice)
    await cafe.alice.click(await cafe.board(), label="Rematch")
    assert (await cafe.match(2)).level == "beginner"
    assert moves(await cafe.board(2))

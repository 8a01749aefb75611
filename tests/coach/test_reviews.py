import io

import pytest
from PIL import Image

from bot.clock import MINUTE
from bot.render import paint
from tests.support.cafe import answer, buttons, labels, private
from tests.support.coached import PORTES, slips, tap


def colours(cafe, message):
    return {colour for _, colour in cafe.picture(message).getcolors()}


async def test_each_player_gets_all_their_own_mistakes_first_and_the_others_on_request(cafe, rig):
    await slips(cafe, rig)
    hers, his = [await cafe.command(member, "review") for member in (cafe.alice, cafe.bob)]
    assert labels(hers.response)[:2] == ["Worst decisions", "Mistakes: bob"]
    first = (await tap(cafe.alice, hers, "Worst decisions")).content
    second = (await tap(cafe.alice, hers, "Next")).content
    assert ("Mistake 1 of 2" in first, "Mistake 2 of 2" in second) == (True, True)
    assert all("**alice** rolled" in page for page in (first, second))
    assert "**bob** rolled 4-2" in (await tap(cafe.bob, his, "Worst decisions")).content
    assert (await tap(cafe.bob, his, "Summary", "Mistakes: alice")).content == first


async def test_a_mistake_is_one_whole_board_with_both_plays_drawn(cafe, rig):
    await slips(cafe, rig)
    page = await tap(cafe.bob, await cafe.command(cafe.bob, "review"), "Worst decisions")
    assert cafe.picture(page).width == 720
    assert paint.BLUE in colours(cafe, page)
    await cafe.deny(attach_files=True)
    page = await tap(cafe.bob, await cafe.command(cafe.bob, "review"), "Worst decisions")
    assert "```" in page.content


async def test_try_again_hides_the_answer_and_then_says_what_a_play_costs(cafe, rig):
    await slips(cafe, rig)
    opened = await cafe.command(cafe.bob, "review")
    asked = await tap(cafe.bob, opened, "Worst decisions", "Try again")
    assert "8/4 6/4" not in asked.content
    assert paint.BLUE not in colours(cafe, asked)
    said = (await tap(cafe.bob, opened, "13/9", "13/11", "Confirm")).content
    assert "That costs 0." in said
    assert "Best: **8/4 6/4**" in said
    said = (await tap(cafe.bob, opened, "Try again", "8/4", "6/4", "Confirm")).content
    assert "Yes, that is the best play" in said
    assert "Mistake 1 of 1" in (await tap(cafe.bob, opened, "Back to the review")).content


async def test_share_posts_the_summary_or_a_moment_for_all_but_not_without_end(cafe, rig):
    await slips(cafe, rig)
    opened = await cafe.command(cafe.alice, "review")
    summary = answer(await cafe.alice.click(opened.response, label="Share"))
    await tap(cafe.alice, opened, "Worst decisions")
    moment, _, refused = [await cafe.alice.click(opened.response, label="Share") for _ in range(3)]
    for shared, words in ((summary, "Review of match 1"), (answer(moment), "Mistake 1 of 2")):
        assert not shared.flags.ephemeral
        assert words in shared.content
        assert "shared by **alice**" in shared.content
        assert shared.attachments
    assert "a lot at once" in private(refused)


# History and replays


async def test_history_lists_anyones_matches_a_page_at_a_time(cafe):
    assert "no finished match" in private(await cafe.command(cafe.alice, "history"))
    for _ in range(9):
        await cafe.quick_match(cafe.alice, cafe.bob, game="fevga")
    listed = await cafe.command(cafe.carol, "history", member=cafe.bob)
    latest = private(listed).splitlines()[1]
    assert latest.startswith("<t:")
    assert latest.endswith("#9 alice · Fevga\u00a00–0 · lost by forfeit")
    assert labels(await tap(cafe.carol, listed, "Next")) == ["#1", "Previous"]
    assert "Replay of match 1" in private(await cafe.carol.click(listed.response, label="#1"))


async def replay(cafe, member):
    return await member.click((await cafe.command(member, "history")).response, label="#1")


async def test_a_replay_steps_through_the_match_in_the_viewers_numbers(cafe, rig):
    await slips(cafe, rig)
    opened = await replay(cafe, cafe.bob)
    assert "1 of 4" in private(opened)
    assert "**alice** rolled 3-1 and played 12/16" in private(opened)
    assert [b.label for b in buttons(opened.response) if b.disabled] == ["First", "Previous"]
    assert "played 6/4 6/2" in (await tap(cafe.bob, opened, "Next")).content
    assert "**alice** wins" in (await tap(cafe.bob, opened, "Last")).content
    assert "3 of 4" in (await tap(cafe.bob, opened, "Previous")).content
    assert "1 of 4" in (await tap(cafe.bob, opened, "First")).content


async def test_next_mistake_has_the_match_reviewed_and_goes_round_ones_own(cafe, rig):
    await slips(cafe, rig)
    opened = await cafe.alice.click((await replay(cafe, cafe.alice)).response, label="Next mistake")
    assert "3 of 4" in private(opened)
    assert "Best: **24/13**" in private(opened)
    assert "1 of 4" in (await tap(cafe.alice, opened, "Next mistake")).content
    assert "makes point 21" in (await tap(cafe.alice, opened, "Next")).content, "his 4 is her 21"


@pytest.mark.parametrize("language", ["en-US", "el"])
async def test_a_copied_position_can_be_pasted_into_analyse(cafe, rig, language):
    await slips(cafe, rig, game="tavla")
    cafe.locales.everyone = language
    opened = await replay(cafe, cafe.alice)
    [copy] = [b for b in buttons(opened.response) if b.custom_id.startswith("replay-copy")]
    text = private(await cafe.alice.click(opened.response, custom_id=copy.custom_id))
    cafe.locales.everyone = "en-US"
    said = private(await cafe.command(cafe.alice, "analyse", position=text))
    assert said.startswith("🔎 **Tavla**: ⚪ to play **3-1**\n`1` **8/5 6/5**")


async def test_a_game_is_shared_as_a_small_animated_picture(cafe, rig):
    await slips(cafe, rig)
    opened = await replay(cafe, cafe.alice)
    shared = answer(await cafe.alice.click(opened.response, label="Share this game"))
    picture = Image.open(io.BytesIO(cafe.download(shared)))
    assert (picture.format, picture.n_frames, picture.width) == ("GIF", 4, 360)
    assert not shared.flags.ephemeral


# Idle time


async def test_stats_fill_by_themselves_with_a_trend_and_the_stages(cafe, rig):
    await slips(cafe, rig)
    await slips(cafe, rig)
    await cafe.env.advance_time(2 * MINUTE)
    stats = answer(await cafe.command(cafe.alice, "stats"))
    assert "in 2 reviewed matches\nBy stage, in the last 2 matches: opening" in stats.content
    assert "error rate by match" in stats.attachments[0].description
    worst = cafe.sql("SELECT position, dice, played, best FROM decisions WHERE seq = 2")[0]
    assert worst == (str(PORTES.start), "3-1", "13/9", "8/5 6/5")

import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.locales import languages, words_for
from bot.render.shortening import shortened
from bot.rules.match import Terms
from bot.service.tournaments import formats
from bot.service.tournaments.organising import Plan
from bot.service.tournaments.planning import Preview
from bot.store.players import Player
from bot.store.tournaments import Entrant, Fixture, Score, Tournament, TournamentPosting
from cogs.screens import tournament_picture, tournament_text, tournaments
from cogs.screens.tournament_picture import picture
from tests.support.cup import Cup

SNOWFLAKE = 10**18


def crowded(kind, name):
    """Full, in its first round."""
    count = formats.MOST_PLAYERS[kind]
    return Tournament(
        id=123456,
        guild_id=SNOWFLAKE,
        channel_id=SNOWFLAKE,
        language="en",
        name=(name * 2)[:50],
        format=kind,
        terms=Terms(length=15),
        clock="live",
        role_id=SNOWFLAKE,
        status="running",
        rounds=formats.rounds_for(kind, count),
        created_at=0,
        starts_at=2e9,
        entrants=tuple(Entrant(Player(n, SNOWFLAKE + n, name), seed=n + 1) for n in range(count)),
        fixtures=tuple(formats.as_round(1, formats.first_knockout_round(count))),
    )


def messages(words, running):
    entering = replace(running, status="check-in", rounds=0, fixtures=())
    posting = TournamentPosting(SNOWFLAKE, SNOWFLAKE)
    plan = Plan(running.name, running.format, running.terms, "daily", 2e9, SNOWFLAKE)
    edit = Preview(plan, plan, ends_check_in=True)
    return [
        tournaments.card(words, running),
        tournaments.card(words, entering),
        tournaments.check_in_call(words, entering),
        tournaments.missed_start(words, entering),
        tournaments.edited(words, entering, edit),
        tournaments.listing(words, [(running, posting)] * 10),
        *(tournaments.page(words, running, number) for number in range(3)),
    ]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", formats.MOST_PLAYERS)
def test_every_message_fits_with_a_full_field_and_the_longest_names(kind, language):
    for name in "*" * 32, "🎲" * 32:
        for post in messages(words_for(language), crowded(kind, name)):
            assert tournament_text.size(post.text) <= 2000


def test_the_pages_of_text_leave_nobody_out():
    tournament, words = crowded("knockout", "*" * 32), words_for("en")
    text = "".join(tournaments.page(words, tournament, number).text for number in range(9))
    assert {int(seed) for seed in re.findall(r"`(\d+)`", text)} == set(range(1, 65))


def test_names_stay_text():
    for post in messages(words_for("en"), crowded("swiss", "@everyone [a](http://b.gr) <@1>")):
        assert not re.search(r"@everyone|\[a\]|http://|b\.gr|<@1>", post.text)


@pytest.mark.parametrize("kind", formats.MOST_PLAYERS)
def test_the_picture_of_a_full_field_is_no_taller_than_a_phones_screen(kind):
    width, height = Image.open(io.BytesIO(picture(words_for("el"), crowded(kind, "名")).data)).size
    assert (width, height <= 2 * 640) == (720, True)


async def test_a_title_shows_in_the_champions_stats(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob], name="*Friday*")
    await cup.play_on()
    assert (
        r"One title: **\*Friday\***" in (await cafe.command(cafe.alice, "stats")).response.content
    )
    assert "title" not in (await cafe.command(cafe.bob, "stats")).response.content


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (["Konstantinos Papadopoulos", "bob"], ["Konstantino…", "bob"]),
        (["Konstantinos Papadopoulos", "Konstantinos Papadakis"], ["K…Papadopou…", "Ko…Papadakis"]),
        (["backgammonplayer01", "backgammonplayer02"], ["b…onplayer01", "b…onplayer02"]),
        (["Konstantinos Pap", "Konstantinos Papadakis"], ["Konstant…Pap", "Ko…Papadakis"]),
        (["maria", "maria"], ["#1 maria", "#2 maria"]),
    ],
)
def test_names_that_begin_alike_are_cut_where_they_agree(names, wanted):
    short = shortened(dict(enumerate(names, start=1)), lambda text: len(text) <= 12)
    assert list(short.values()) == wanted


def test_a_bracket_marks_a_forfeit_a_void_and_a_finalist_who_has_left(monkeypatch):
    full, drawn = crowded("knockout", "p"), []
    first, *others = full.entrants[:4]
    tournament = replace(
        full,
        rounds=2,
        entrants=(first._replace(out="left"), *others),
        fixtures=(Fixture(1, 0, 1, 4, 7, "played", 1, 3), Fixture(1, 1, 2, 3)),
        scores={7: Score(1, 3, is_forfeit=True, is_void=True)},
    )
    monkeypatch.setattr(tournament_picture, "draw_bracket", lambda *given: drawn.extend(given))
    picture(words_for("en"), tournament)
    _, (semis, final), key = drawn
    assert [entry.figures for entry in semis.pairs[0]] == [["1*"], ["3F*"]]
    assert final.pairs[0][0].struck
    assert key == "F forfeit · * void · struck out: left"

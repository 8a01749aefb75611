"""What a clock says is due, from what it was told. Every match here begins at `T`."""

import pytest

from bot.clock import DAY, HOUR, MINUTE, Clock
from bot.policy import FRIENDLY, TOURNAMENT, WITH_THE_HOUSE, policy_for

T = 100_000_000


def unshown(name, policy=FRIENDLY, absent=(), **fields):
    return Clock(name, policy, **fields).begun(1, absent).turn_began(0, T)


def running(*arguments, **fields):
    return unshown(*arguments, **fields).shown(T)


def course(clock):
    """All that happens if nobody plays, and every reminder is shown at once."""
    due = clock.next_due()
    later = course(clock.reminder_sent().shown(due.at)) if due.what == "reminder" else []
    return [(due.at - T, due.what), *later]


@pytest.mark.parametrize(("name", "time"), [("live", 15 * MINUTE), ("daily", DAY), ("none", DAY)])
def test_a_challenge_expires(name, time):
    assert course(Clock(name, FRIENDLY).offered(T)) == [(time, "expiry")]


@pytest.mark.parametrize(
    ("name", "policy", "expected"),
    [
        ("live", FRIENDLY, [(75, "reminder"), (120, "time-out")]),
        ("daily", FRIENDLY, [(36 * HOUR, "reminder"), (48 * HOUR, "time-out")]),
        ("none", FRIENDLY, [(7 * DAY, "reminder"), (30 * DAY, "abandonment")]),
        ("none", TOURNAMENT, [(7 * DAY, "reminder"), (10 * DAY, "forfeit")]),
        ("none", WITH_THE_HOUSE, [(30 * DAY, "abandonment")]),
        ("damaged", WITH_THE_HOUSE, [(30 * DAY, "abandonment")]),
    ],
)
def test_a_turn_that_nobody_plays(name, policy, expected):
    assert course(running(name, policy)) == expected


def test_a_turn_starts_when_it_is_first_shown():
    clock = unshown("live")
    assert not clock.is_running
    assert clock.shown(T + 50).shown(T + 60).deadline == T + 170


@pytest.mark.parametrize(("policy", "end"), [(FRIENDLY, "abandonment"), (TOURNAMENT, "forfeit")])
def test_a_turn_that_is_never_shown_waits_thirty_days(policy, end):
    assert course(unshown("live", policy)) == [(30 * DAY, end)]


def test_a_late_reminder_gives_its_full_warning():
    assert running("live").reminder_sent().shown(T + 100).deadline == T + 145


def test_a_live_match_waits_ten_minutes_for_both_and_then_gives_a_whole_turn():
    clock = running("live", absent=(0, 1)).acted(0, T + 5)
    assert course(clock) == [(10 * MINUTE, "no-show")]
    assert (clock.waits_for(0), clock.waits_for(1), clock.counts_down) == (False, True, False)
    assert clock.acted(1, T + 300).shown(T + 300).deadline == T + 420


def test_a_slow_match_waits_for_nobody():
    assert running("daily", absent=(0, 1)) == running("daily")


def test_a_side_that_was_left_behind_is_not_timed_until_it_acts():
    clock = running("live").left_behind(0, T + 10).shown(T + 20)
    assert not clock.acted(1, T + 30).shown(T + 30).is_running
    assert clock.acted(0, T + 30).shown(T + 30).deadline == T + 150


def test_a_side_that_was_left_behind_is_told_a_deadline_only_where_silence_loses():
    stated = [
        running("live", p).left_behind(0, T).deadline_to_state(T) for p in (FRIENDLY, TOURNAMENT)
    ]
    assert stated == [None, T + 10 * MINUTE]


def test_leaving_the_waiter_behind_does_not_restart_the_movers_turn():
    assert course(running("live").left_behind(1, T + 60)) == course(running("live"))


@pytest.mark.parametrize(
    ("name", "policy", "deadline"),
    [
        ("daily", FRIENDLY, 7 * DAY),
        ("daily", TOURNAMENT, 2 * DAY),
        ("daily", WITH_THE_HOUSE, 2 * DAY),
        ("live", FRIENDLY, 2 * MINUTE),
    ],
)
def test_days_off_hold_only_a_slow_friendly_match(name, policy, deadline):
    assert running(name, policy, away_until=(T + 5 * DAY, 0)).deadline == T + deadline


def test_a_win_can_be_claimed_three_days_after_the_warning_and_not_in_days_off():
    assert running("none").claim_time(T + 20 * DAY) is None
    warned = running("none").reminder_sent()
    assert warned.claim_time(T + 8 * DAY) == T + 11 * DAY
    assert warned._replace(away_until=(T + 15 * DAY, 0)).claim_time(T + 8 * DAY) == T + 15 * DAY
    assert running("daily").reminder_sent().claim_time(T + 8 * DAY) is None


def test_only_a_turn_that_has_started_is_put_back():
    assert running("live").put_back(30).deadline == T + 150
    assert unshown("live").put_back(30) == unshown("live")


def test_nothing_is_due_once_it_is_stopped():
    assert running("live").stopped().next_due() is None


def test_the_policy_follows_from_how_a_match_was_made():
    assert policy_for("queue", with_the_house=False) == FRIENDLY
    assert policy_for("tournament", with_the_house=False) == TOURNAMENT
    assert policy_for("challenge", with_the_house=True) == WITH_THE_HOUSE

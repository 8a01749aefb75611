"""The year's allowance of days off, through corrections and /forget."""

from datetime import UTC, datetime

from bot.service.club import days_off
from tests.service.machine.acts import act, be_away, pick
from tests.service.machine.promises import always, at_the_end


@act(1)
async def take_days_off_by_mistake(stage):
    user_id = pick(stage, stage.people).user_id
    before = await days_off.used(stage.service, user_id)
    await be_away(stage, user_id, 2)
    await be_away(stage, user_id, 0)
    assert (await days_off.allowance(stage.service, user_id)).left == 30 - before


@always
async def a_day_off_that_was_used_never_comes_back_in_its_year(stage):
    year = datetime.fromtimestamp(stage.now, UTC).year
    for user_id, _ in (*stage.people, *stage.gone):
        used = await days_off.used(stage.service, user_id)
        assert stage.days_used.get((user_id, year), 0) <= used <= 30
        stage.days_used[user_id, year] = used


@at_the_end
async def no_count_of_days_off_outlasts_its_year(stage):
    assert stage.rows("SELECT * FROM kept_days_off") == []

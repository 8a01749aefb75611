from tests.support.cafe import answer
from tools.loading.history import multiply


async def test_the_load_benchmarks_made_up_history_fits_the_schema(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    multiply(cafe.path, 300)
    assert cafe.sql("SELECT count(DISTINCT match_id), count(*) FROM results") == [(300, 600)]
    assert await cafe.events(300) == await cafe.events(1)
    assert "Page 1 of 20" in answer(await cafe.command(cafe.alice, "leaderboard")).content

"""Where the host keeps copies, nobody is told that /forget reaches them."""

from tests.support.cafe import answer


async def test_forget_names_the_backups_only_if_there_are_any(cafe, tmp_path):
    async def question():
        return answer(await cafe.alice.slash(cafe.channel, "forget")).content

    assert "backups" not in await question()
    cafe.service.backups.folder = tmp_path
    assert "backups, each for 14 days" in await question()

import pytest

from bot.locales import words_for
from bot.render import line_chart, paint


@pytest.mark.parametrize("name", ["Γιώργος Παπαδόπουλος", "Κωνσταντίνος Παπακωνσταντόπουλος"])
def test_a_title_with_a_long_greek_name_is_whole_and_large_enough_to_read(monkeypatch, name):
    title, written = words_for("el")("stats-chart", name=name, count=1), []

    def write(image, at, text, size, colour, align=0.5, room=1000):
        assert size >= 24
        assert paint.font(size).getlength(text) <= room
        written.append(text)

    monkeypatch.setattr(paint, "write", write)
    line_chart(title, [0, 1], {0: "", 1: ""}, {})
    assert " ".join(written).strip() == title

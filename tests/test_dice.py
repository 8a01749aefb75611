from collections import Counter

from bot import dice


def test_the_recipe_never_changes():
    assert dice.commitment("abc").startswith("ba7816bf8f01cfea")
    assert [dice.roll("abc", "1", number) for number in range(4)] == [
        (6, 4),
        (4, 1),
        (1, 3),
        (5, 6),
    ]


def test_all_36_throws_are_equally_likely():
    counts = Counter(dice.roll("secret", "salt", number) for number in range(36_000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_square < 66.6, "the one-in-a-thousand bound for 35 degrees of freedom"


def test_bytes_that_would_favour_low_faces_are_skipped(monkeypatch):
    monkeypatch.setattr(dice.hmac, "digest", lambda *args: bytes([255, 252, 251, 253, 0]))
    assert dice.roll("", "", 0) == (6, 1)

import pytest

from bot.house.stock import stock
from bot.service.practice import puzzles


@pytest.fixture
def small_stock(monkeypatch):
    """Three for each game."""
    monkeypatch.setattr(puzzles, "stock", lambda game: stock(game)[:3])

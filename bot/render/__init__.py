"""Positions as pictures and as text. Every word drawn here is passed in, already translated."""

from bot.render.charts import line_chart
from bot.render.picture import draw_board, draw_comparison, warm_up
from bot.render.scene import Banner, Scene
from bot.render.text import text_board

__all__ = [
    "Banner",
    "Scene",
    "draw_board",
    "draw_comparison",
    "line_chart",
    "text_board",
    "warm_up",
]

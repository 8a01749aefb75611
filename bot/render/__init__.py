"""Positions as pictures and as text. Every word drawn here is passed in, already translated."""

from bot.render.brackets import Entry, Round, draw_bracket, draw_table
from bot.render.charts import line_chart
from bot.render.picture import draw_animation, draw_board, draw_comparison, warm_up
from bot.render.scene import Banner, Scene
from bot.render.text import text_board

__all__ = [
    "Banner",
    "Entry",
    "Round",
    "Scene",
    "draw_animation",
    "draw_board",
    "draw_bracket",
    "draw_comparison",
    "draw_table",
    "line_chart",
    "text_board",
    "warm_up",
]

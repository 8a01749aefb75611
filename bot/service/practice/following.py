"""What follows an exercise, once its answer has been marked."""

from typing import Literal

from bot.service.kernel.core import Kernel
from bot.service.practice import puzzles
from bot.service.practice.exercises import AGAIN, Exercise
from bot.service.practice.marking import AnyMarked

Onward = Literal["another-try", "next-lesson", "next-puzzle", "first-game", "the-review"]


def onward(marked: AnyMarked) -> Onward:
    exercise = marked.exercise
    if not (exercise.lesson or exercise.kind == AGAIN):
        return "next-puzzle"
    if not marked.solved:
        return "another-try"
    if exercise.lesson:
        return "next-lesson" if exercise.following else "first-game"
    return "the-review"


async def exercise_after(
    service: Kernel, circle_id: int, user_id: int, marked: AnyMarked, rotation: str
) -> Exercise:
    """The same one again, unless another follows. `rotation` is what /puzzle was asked for."""
    if onward(marked) == "next-puzzle":
        return await puzzles.next_for(service, circle_id, user_id, rotation)
    following = marked.exercise.following
    return following if following and marked.solved else marked.exercise

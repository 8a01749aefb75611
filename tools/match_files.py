"""The games in a match file from Backgammon Galaxy or Backgammon Studio, replayed as Portes."""

import re
from pathlib import Path
from typing import Any

from bot.records import LARGEST_RECORD
from bot.rules import GAMES, Position, RulesError, Turn
from bot.rules.matching import find_play
from bot.textfile import UnreadableFileError, read_text

PORTES = GAMES["portes"]
_GAME = re.compile(r"\s*Game\s+\d+\s*", re.IGNORECASE)
_ROW = re.compile(r"\s*\d+\)")
_TURN = re.compile(r"(?P<dice>[1-6]{2}):(?P<unplayed>\s*\?)?(?P<play>(?:\s*[\w*]+/\S+)*)")
"""A roll and its moves. Cube actions and `Cannot Move` have no slash, so they are passed over."""


def read_games(path: Path) -> list[dict[str, Any]]:
    """Each game's `turns`, and its `points` on the Portes scale, or None if it was given up.

    Raises `UnreadableFileError` if the file has no game, or at its first illegal play.
    """
    games: list[dict[str, Any]] = []
    position = PORTES.start
    for number, line in enumerate(read_text(path, LARGEST_RECORD).split("\n"), start=1):
        if _GAME.fullmatch(line):
            games.append({"points": None, "turns": []})
            position = PORTES.start
        elif games and _ROW.match(line):
            for found in _TURN.finditer(line):
                if found["unplayed"]:
                    continue
                try:
                    position = _add_turn(games[-1], position, found["dice"], found["play"])
                except RulesError as error:
                    raise UnreadableFileError(f"{path}, line {number}: {error}") from error
    played = [game for game in games if game["turns"]]
    if not played:
        raise UnreadableFileError(f"{path} holds no game.")
    return played


def _add_turn(game: dict[str, Any], position: Position, dice: str, play: str) -> Position:
    """Returns the position that the opponent then faces."""
    turn = Turn(PORTES, position, (int(dice[0]), int(dice[1])))
    result = find_play(turn, play).result
    game["turns"].append(
        {
            "position": str(position),
            "dice": dice,
            "play": " ".join(play.split()),
            "result": str(result),
            "choices": len(turn.results),
        }
    )
    if ending := PORTES.decided(result):
        game["points"] = ending.points
    return result.flipped()

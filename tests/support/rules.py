"""Short ways to state a rule."""

from bot.rules import GAMES, Turn


def plays(key, position, first, second):
    game = GAMES[key]
    return {str(play) for play in game.legal_plays(game.parse_position(position), (first, second))}


def listed(text):
    return {play.strip() for play in text.split(",")}


def ending(key, position):
    return GAMES[key].ending(GAMES[key].parse_position(position))


def limit(key, position, first, second):
    turn = Turn(GAMES[key], GAMES[key].parse_position(position), (first, second))
    return turn.limit(turn.results[0])

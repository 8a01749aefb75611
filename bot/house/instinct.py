"""A player's rules of thumb, written down.

They tempt the weaker levels into the errors that people make, and on their own they are the
yardstick for the networks that have no outside referee.
"""

from bot.rules import BAR, HOME, OFF, Game, Position


def instinct(game: Game, result: Position) -> float:
    """How good a position looks to the side that just moved. A safe point is worth about 1."""
    mine, theirs = result.mine, result.theirs
    points = range(1, BAR)
    free = [p for p in range(1, BAR + 1) if theirs[p] and not result.their_pins >> p & 1]
    # Only a point that some opposing checker has yet to pass can block it or be hit.
    contested = {p for p in points if mine[p] and any(other > game.facing(p) for other in free)}
    held = {p for p in contested if mine[p] >= game.holders}

    # Bear off, and bring checkers home a quarter of the board at a time, the rearmost first.
    score = 2.0 * mine[OFF]
    score -= sum(mine[p] * (0.3 * ((p - 1) // HOME) + 0.002 * p * p) for p in points if p > HOME)
    # Hold points, best side by side, and do not pile up.
    score += len(held) + 0.5 * sum(p + 1 in held for p in held)
    if contested:
        score -= 0.2 * sum(max(mine[p] - 4, 0) for p in points)
    # Hit and pin, the more so the further the pinned checker has to go.
    score += 2.0 * theirs[BAR]
    score += sum(1 + p * p / 60 for p in points if result.their_pins >> p & 1)
    # Leave no blot in range, least of all one that would lose a long way.
    for blot in contested - held:
        if theirs[game.facing(blot)]:
            continue
        distance = min(other - game.facing(blot) for other in free if other > game.facing(blot))
        risk = 0.5 if distance <= 6 else 0.2 if distance <= 12 else 0.05
        score -= risk * (1 + blot * blot / 60 if game.has_pins else 1 + (BAR - blot) / 6)
    return score

"""Who has a page in view just now. They need no ping, and no hurry over the message in Discord."""

from collections import Counter
from typing import TypeVar

from bot.service.kernel import timing
from bot.store.matches import Match
from bot.store.players import Player

K = TypeVar("K")


class Presence:
    def __init__(self) -> None:
        self.has_pages = False
        """Whether the host offers the touch board at all."""
        self._at_match = Counter[tuple[int, int]]()
        self._at_any = Counter[int]()

    def arrive(self, user_id: int, match: Match) -> None:
        """Once for each page that shows the match. Each must `leave` again."""
        self._at_match[user_id, match.id] += 1
        self._at_any[user_id] += 1

    def leave(self, user_id: int, match: Match) -> None:
        _count_down(self._at_match, (user_id, match.id))
        _count_down(self._at_any, user_id)

    def sees(self, player: Player | None, match: Match) -> bool:
        return player is not None and (player.user_id, match.id) in self._at_match

    def is_about(self, player: Player) -> bool:
        """Whether they see any match, as its page also lists their others."""
        return player.user_id in self._at_any

    def delay(self, match: Match, now: float) -> float:
        """How long the match's news can wait before it goes to the outboxes."""
        next_up = match.white if match.house_to_move else match.player_to_move
        if self.sees(next_up, match) and not match.timer.awaited:
            # At fixed times, so that steady play cannot put it off for ever. Matches take turns.
            return timing.GATHERING - (now + match.id) % timing.GATHERING
        return timing.HOUSE_PATIENCE if match.house_to_move else 0


def _count_down(pages: Counter[K], key: K) -> None:
    pages[key] -= 1
    if not pages[key]:
        del pages[key]

"""The board message: what happened, whose turn it is, the position, and the buttons."""

from dataclasses import dataclass
from functools import cached_property

from discord import ButtonStyle

from bot.locales import Words
from bot.render import Banner, Scene, draw_board, text_board
from bot.render.text import SYMBOLS
from bot.rules import Position, Step, Turn, pips, write_steps
from bot.rules.events import BLACK, SIDES, WHITE
from bot.rules.match import Entry, GameResult, MatchState, TurnTaken
from bot.store.matches import Match
from bot.store.players import Preferences
from cogs.plumbing.post import MESSAGE_LIMIT, Button, Post, Upload
from cogs.screens import cards, story
from cogs.screens.keypad import Draft, keypad
from cogs.screens.names import DISCS, bold_names, escape, plain_names

_ROOM = MESSAGE_LIMIT - 60
"""Less the line that counts untold turns."""


@dataclass(frozen=True)
class BoardScreen:
    words: Words
    match: Match
    state: MatchState
    preferences: Preferences
    draft: Draft
    deadline: float | None
    ping: int | None
    ratings: list[tuple[float, float]]

    def post(self, may_attach: bool) -> Post:
        words, scene = self.words, self._scene()
        as_picture = may_attach and self.preferences.style == "picture"
        head = [self._headline(), self._score_line(as_picture)]
        tail = self._turn_lines(as_picture) if self.match.status == "playing" else self._end_lines()
        if not as_picture:
            tail.append(f"```\n{text_board(scene, words('board-bar'), words('board-off'))}\n```")
        room = _ROOM - len("\n".join(head + tail))
        text = "\n".join(head + story.tell(words, self._missed, self._names, room) + tail)
        upload = (
            Upload("board.png", draw_board(scene), self._alt_text(scene)) if as_picture else None
        )
        return Post(text, self._buttons(), upload, self.ping)

    def announcement(self) -> Post:
        """The result, for the channel above the match's thread."""
        link = self.words("link", link=cards.link(self.match))
        lines = [*self._result_lines(), f"{self._terms()} · {link}"]
        return Post("\n".join(lines), [[self._button("review")]])

    @cached_property
    def _names(self) -> tuple[str, str]:
        return bold_names(self.words, self.match)

    @cached_property
    def _turn(self) -> Turn | None:
        """The turn that a person is to play."""
        return self.state.turn() if self.match.player_to_move else None

    @cached_property
    def _side(self) -> int:
        """Whose board this is: the mover's, or at the end the winner's."""
        return (self.state.mover if self.state.winner is None else self.state.winner) or WHITE

    @cached_property
    def _missed(self) -> tuple[Entry, ...]:
        state = self.state
        if self._turn:
            return state.missed_by(self._side)
        return max((state.missed_by(side) for side in SIDES if self.match.players[side]), key=len)

    def _terms(self) -> str:
        terms = self.match.terms
        return self.words("terms", game=self.words(f"game-{terms.game}"), length=terms.length)

    def _headline(self) -> str:
        game, number = self.words(f"game-{self.state.game.key}"), self.state.game_number
        return self.words(
            "board-headline", game=game, number=number, length=self.match.terms.length
        )

    def _score_line(self, as_picture: bool) -> str:
        """The picture has the pip counts in it. The text board needs them, and a key, beside it."""
        names, (white, black) = self._names, self.state.score
        if as_picture:
            return f"{DISCS[WHITE]} {names[WHITE]} {white} – {black} {names[BLACK]} {DISCS[BLACK]}"
        return "\n".join(
            f"{DISCS[s]} `{SYMBOLS[s]}` {names[s]} {self.state.score[s]} · {self._pips(s)}"
            for s in SIDES
        )

    def _turn_lines(self, as_picture: bool) -> list[str]:
        words, turn, side = self.words, self._turn, self._side
        if turn is None:
            return [words("board-house-thinking")]
        name = f"<@{self.ping}>" if self.ping else self._names[side]
        line = words("board-to-play", name=name, roll=story.roll_name(words, turn.dice))
        lines = [f"{DISCS[side]} {line}"]
        if self.match.clock != "none":
            key = "board-reminder" if self.match.reminded else "board-deadline"
            lines.append(words(key, when=cards.timestamp(self.deadline)))
        if steps := self.draft.steps:
            node = turn.follow(steps)
            complete = turn.objection(node) is None
            key = "board-draft-complete" if complete else "board-draft"
            lines.append(words(key, play=escape(write_steps(steps))))
            if complete and (cause := turn.limit(node[0])):
                lines.append(words(f"cause-{cause}"))
        elif self._is_first_turn():
            step, mine = turn.next_steps()[0], DISCS[side] if as_picture else f"`{SYMBOLS[side]}`"
            help_line = words("board-help", mine=mine, source=step.source, target=step.target)
            lines.append(f"-# {help_line} {words(f'gist-{turn.game.key}')}")
        return lines

    def _is_first_turn(self) -> bool:
        return len(self._missed) == len(self.state.log) or any(
            isinstance(entry, GameResult) for entry in self._missed
        )

    def _end_lines(self) -> list[str]:
        lines = (
            self._result_lines()
            if self.match.status == "finished"
            else [self.words("board-abandoned")]
        )
        return [
            *lines,
            "-# " + self.words("dice-secret", secret=self.match.secret, salt=self.match.salt),
        ]

    def _result_lines(self) -> list[str]:
        words, names, score, winner = self.words, self._names, self.state.score, self._side
        lines = [
            words(
                "match-won",
                winner=names[winner],
                loser=names[1 - winner],
                won=score[winner],
                lost=score[1 - winner],
            )
        ]
        for side, (old, new) in enumerate(self.ratings):
            change = {"old": f"{old:.0f}", "new": f"{new:.0f}", "change": f"{new - old:+.1f}"}
            lines.append(f"{DISCS[side]} " + words("match-rating", name=names[side], **change))
        if self.match.level:
            lines.append(
                "-# " + words("match-assisted" if self.match.assisted else "match-unrated")
            )
        return lines

    def _buttons(self) -> list[list[Button]]:
        if self._turn:
            return keypad(self.words, self.match.id, self.state.seq, self._turn, self.draft)
        if self.match.status != "finished":
            return []
        return [
            [
                self._button("rematch", ButtonStyle.success),
                self._button("review"),
                self._button("check-dice"),
            ]
        ]

    def _button(self, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(self.words(f"button-{action}"), action, (self.match.id,), style)

    @cached_property
    def _position(self) -> Position:
        """As White sees it, with the draft made."""
        if self._turn is None:
            return self.state.seen_by(WHITE)
        drafted, _ = self._turn.follow(self.draft.steps)
        return drafted if self._side == WHITE else drafted.flipped()

    def _pips(self, side: int) -> str:
        return self.words(
            "pips", count=pips(self._position.theirs if side else self._position.mine)
        )

    def _scene(self) -> Scene:
        words, state, turn = self.words, self.state, self._turn
        names = plain_names(words, self.match)
        role = {"playing": "banner-to-play", "finished": "banner-winner"}.get(self.match.status)

        def banner(side: int) -> Banner:
            note = f"{words(role)} · " if role and side == self._side else ""
            return Banner(
                names[side], note + self._pips(side), f"{state.score[side]}/{state.terms.length}"
            )

        return Scene(
            game=state.game,
            position=self._position,
            mover=self._side,
            dice=turn.root[1] if turn else (),
            unplayed=turn.follow(self.draft.steps)[1] if turn else (),
            marked=[(self._side, step) for step in self.draft.steps] or self._last_steps(),
            banners=(banner(WHITE), banner(BLACK)),
            title=words(f"game-{state.game.key}"),
            mirror=self.preferences.mirror,
        )

    def _last_steps(self) -> list[tuple[int, Step]]:
        """The missed turns' steps, as far as they were made on the board that is shown."""
        steps: list[tuple[int, Step]] = []
        for entry in self._missed:
            if isinstance(entry, TurnTaken):
                steps += [(entry.side, step) for step in entry.play.steps]
            elif isinstance(entry, GameResult) and entry.number < self.state.game_number:
                steps = []
        return steps

    def _alt_text(self, scene: Scene) -> str:
        white, black = plain_names(self.words, self.match)
        mine, theirs = str(scene.position).split(" | ")
        dice = "-".join(map(str, scene.dice[:2])) or "–"
        return self.words(
            "board-alt",
            game=scene.title,
            white=white,
            black=black,
            mine=mine,
            theirs=theirs,
            dice=dice,
        )

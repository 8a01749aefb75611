"""The board message: what happened, whose turn it is, the position, and the buttons."""

from dataclasses import dataclass
from functools import cached_property

from discord import ButtonStyle

from bot.clock import LOW_RESERVE
from bot.locales import Words
from bot.render import Scene, draw_board
from bot.render.text import SYMBOLS
from bot.rules import BAR, OFF, Step, Turn, write_steps
from bot.rules.events import SIDES, WHITE
from bot.rules.match import GameResult, TurnTaken
from bot.service.views import BoardView, MatchView
from bot.store.players import Preferences
from bot.store.postings import Posting
from bot.telling import cube, stakes
from bot.telling import story as telling
from bot.telling.labels import minutes_and_seconds
from bot.telling.names import plain_names
from cogs.screens import cards, story
from cogs.screens.keypad import Draft, Route, keypad
from cogs.screens.names import DISCS, bold_names, escape
from cogs.screens.post import Button, Post, Upload
from cogs.screens.scene import alt_text, as_text, marked, scene_of

_ANY_STEP = Step(13, 7)
_MOST_ROWS = 5


@dataclass(frozen=True)
class BoardScreen:
    words: Words
    view: MatchView
    viewer: int
    """The side that sits at the bottom. Every number in the text is in its numbers too."""
    preferences: Preferences
    ping: int | None = None
    page: int = 0
    """Of the move buttons."""
    has_touch_board: bool = False
    also_ping: int | None = None
    """The player who is not to move."""

    def post(self, may_attach: bool) -> Post:
        words, match, board = self.words, self.view.match, self.view.board
        if match.status == "damaged":
            return Post(words("refused-match-damaged"))
        as_picture = may_attach and self.preferences.style == "picture"
        if match.status == "playing":
            above = [self._game_line(e) for e in board.missed if isinstance(e, GameResult)][-1:]
            below = self._turn_lines(as_picture)
        elif match.status == "finished":
            above, below = self._result_lines(), []
        else:
            above, below = [stakes.why_no_result(words, match, self._names)], []
        post = self._around(board, above, below, as_picture)
        others = [self.also_ping] if self.also_ping else []
        return post._replace(rows=self._buttons(), ping=self.ping, pings=others)

    def final_picture(self, result: GameResult, may_attach: bool) -> Post:
        """The last position of a game after which the match goes on."""
        as_picture = may_attach and self.preferences.style == "picture"
        board = self.view.board.at_the_end_of(result)
        return self._around(board, [self._game_line(result)], [], as_picture)

    def announcement(self, posting: Posting) -> Post:
        """The result, for the channel above the match's thread."""
        words, match = self.words, self.view.match
        terms = words("terms", game=words(f"game-{match.terms.game}"), length=match.terms.length)
        link = words("link", link=cards.link(match, posting))
        lines, state = self._result_lines(), self.view.board.state
        if state.won_by_forfeit:
            lines += [words("board-score-stood"), story.score_line(self._names, state.shown_score)]
        lines.append(f"#{match.id} · {terms} · {link}")
        return Post("\n".join(lines), [[self._button("review"), self._button("details")]])

    @cached_property
    def _names(self) -> tuple[str, str]:
        return bold_names(self.words, self.view.match)

    def _around(
        self, board: BoardView, above: list[str], below: list[str], as_picture: bool
    ) -> Post:
        """The position, its score and what led to it, with more lines above and below."""
        words, match = self.words, self.view.match
        scene = scene_of(
            words, board, plain_names(words, match), self.viewer, self.preferences.mirror
        )
        if (winner := board.state.winner) is not None:
            void, forfeit = match.unrated == "void", board.state.won_by_forfeit
            scene = marked(words, scene, winner, void=void, forfeit=forfeit)
        lines = [
            *above,
            telling.headline(words, match.id, board.state, bold="**"),
            *([words("board-score-stood")] if board.state.won_by_forfeit else []),
            self._score_line(board, as_picture),
            *story.tell(words, board.missed_in_this_game, self._names, self.viewer),
            *below,
        ]
        if as_picture:
            return Post("\n".join(lines), upload=self._picture(scene))
        return Post("\n".join([*lines, as_text(words, scene)]))

    def _picture(self, scene: Scene) -> Upload:
        return Upload("board.png", draw_board(scene), alt_text(self.words, scene))

    def _game_line(self, result: GameResult) -> str:
        return "🏁 " + telling.result_line(self.words, result, self._names)

    def _score_line(self, board: BoardView, as_picture: bool) -> str:
        """The picture has the pip counts in it. The text board needs them, and a key, beside it."""
        names, score = self._names, board.state.shown_score
        if as_picture:
            return story.score_line(names, score)
        pips = [self.words("pips", count=board.pips(side)) for side in SIDES]
        return "\n".join(
            f"{DISCS[s]} `{SYMBOLS[s]}` {names[s]} {score[s]} · {pips[s]}" for s in SIDES
        )

    def _turn_lines(self, as_picture: bool) -> list[str]:
        words, board = self.words, self.view.board
        turn, side = board.turn, board.side
        if board.decision is None:
            return [words("board-house-thinking")]
        name = f"<@{self.ping}>" if self.ping else self._names[side]
        if turn is None:
            asked = f"{DISCS[side]} {cube.question(words, board.state, name)}"
            return [asked, cube.costs(words, board.state), *self._clock_lines()]
        line = words("board-to-play", name=name, roll=telling.roll_name(words, turn.dice))
        lines = [f"{DISCS[side]} {line}"]
        for pinned, warning in telling.mother_warnings(
            words, turn.game, board.position, self._names
        ):
            lines.append(f"🚨 {warning}" if pinned else f"-# {warning}")
        if self.view.match.unrated == "barred":
            # A manager can decide that after the card has said otherwise.
            lines.append("-# " + stakes.why_unrated(words, self.view.match))
        lines += self._clock_lines()
        return lines if self._is_for_the_page else lines + self._draft_lines(turn, as_picture)

    @property
    def _is_for_the_page(self) -> bool:
        """Whether nobody can play this turn by buttons."""
        mover = self.view.match.player_to_move
        return self.view.must_open_page or bool(mover and mover.is_guest)

    def _clock_lines(self) -> list[str]:
        words, view, match, side = self.words, self.view, self.view.match, self.view.board.side
        when, names = cards.timestamp(view.deadline), list(self._names)
        if self.also_ping:
            names[1 - side] = f"<@{self.also_ping}>"
        if match.timer.waits_for_an_excused_mover:
            if match.policy.silence_loses and (due := match.timer.next_due()):
                when = cards.timestamp(due.at)
                return [words("board-excused-in-tournament", name=names[side], when=when)]
            return [words("board-excused", name=names[side])]
        if match.timer.awaited:
            awaited = words.listed(names[each] for each in match.timer.awaited)
            key = "board-awaited-in-tournament" if match.policy.silence_loses else "board-awaited"
            how = words("button-open" if view.must_open_page else "button-here")
            lines = [words(key, names=awaited, when=when, how=how)]
            return lines + ["-# " + words("board-needs-page")] * view.must_open_page
        if view.clock_waits and match.timer.counts_down:
            return [words("board-clock-waits", name=names[side])]
        if view.claim_at:
            key = "board-stalled-in-tournament" if match.policy.silence_loses else "board-stalled"
            return [words(key, rival=names[1 - side], when=cards.timestamp(view.claim_at))]
        lines = [words("board-paired", name=names[1 - side])] if self.also_ping else []
        if view.back_at:
            lines.append(words("board-away", name=names[side], when=cards.timestamp(view.back_at)))
        if match.timer.reminded:
            stake = "match" if view.board.state.is_last_chance(side) else "game"
            lines.append(words("board-reminder", when=when, stake=stake))
        elif view.reserves:
            lines += self._reserve_lines(view.reserves)
        elif match.timer.counts_down:
            lines.append(words("board-deadline", when=when))
        return lines

    def _reserve_lines(self, reserves: tuple[float, float]) -> list[str]:
        """A message cannot tick, so the time at which the mover's is gone stands beside them."""
        words, when = self.words, cards.timestamp(self.view.deadline)
        white, black = (f"{DISCS[s]} **{minutes_and_seconds(reserves[s])}**" for s in SIDES)
        is_low = reserves[self.view.board.side] < LOW_RESERVE
        return [
            words("board-reserves", white=white, black=black),
            words("board-reminder", when=when, stake="match")
            if is_low
            else words("board-deadline", when=when),
        ]

    def _draft_lines(self, turn: Turn, as_picture: bool) -> list[str]:
        words, board = self.words, self.view.board
        node, lines = turn.follow(board.draft), []
        play = escape(words.notation(write_steps(board.draft)))
        if board.draft and turn.objection(node) is None:
            lines.append(words("board-draft-complete", play=play))
            if cause := turn.limit(node[0]):
                lines.append(words(f"cause-{cause}"))
            return lines
        if board.draft:
            lines.append(words("board-draft", play=play))
        if note := telling.idle_die_note(words, turn, board.draft):
            lines.append(note)
        if board.is_first_turn and not board.draft:
            follows_a_play = any(isinstance(e, TurnTaken) for e in board.missed_in_this_game)
            if follows_a_play and not self.view.match.level:
                lines.append("-# " + words("board-turned", name=self._names[board.side]))
            mine = DISCS[board.side] if as_picture else f"`{SYMBOLS[board.side]}`"
            plain = (s for s in turn.next_steps() if s.source != BAR and s.target != OFF)
            step = next(plain, _ANY_STEP)
            finish = "confirm" if self.preferences.confirm else "nothing"
            example = {"source": step.source, "target": step.target}
            help_line = words("board-help", mine=mine, finish=finish, **example)
            gist = words(f"gist-{turn.game.key}")
            lines.append(f"-# {help_line} {gist} {words('board-more-rules')}")
        return lines

    def _result_lines(self) -> list[str]:
        words, names, match, state = self.words, self._names, self.view.match, self.view.board.state
        lines = story.verdict_lines(words, match, *telling.match_lines(words, state, names))
        for side, (old, new) in enumerate(self.view.ratings):
            change = words.number(new - old, places=1, signed=True)
            ratings = {"old": f"{old:.0f}", "new": f"{new:.0f}", "change": change}
            lines.append(f"{DISCS[side]} " + words("match-rating", name=names[side], **ratings))
        lines += stakes.running_score(words, self.view.running_score, names)
        if match.unrated and match.unrated != "void":
            lines.append("-# " + words("result-unrated"))
        elif match.assisted and state.winner == WHITE and not match.private:
            lines.append("-# " + words("match-assisted"))
        return lines

    def _buttons(self) -> list[list[Button]]:
        match, board = self.view.match, self.view.board
        rows: list[list[Button]] = [[]]
        if self.view.must_open_page and board.decision:
            return self._with_chat_buttons([[self._button("open", ButtonStyle.primary)]])
        if board.turn and not self._is_for_the_page:
            draft, confirm = Draft(board.taps, self.page), self.preferences.confirm
            rows = keypad(
                self.words, Route.to_match(match.id, match.seq), board.turn, draft, confirm=confirm
            )
        elif board.decision and not self._is_for_the_page:
            rows = self._cube_buttons()
        elif match.status == "finished":
            rematch = self._button("rematch", ButtonStyle.success)
            rows = [[rematch, self._button("review"), self._button("check-dice")], []]
        elif match.private and match.status == "playing":
            # Once the last tap's token has expired, nothing else can show the house's play.
            rows = [[Button(self.words("button-refresh"), "board", (match.id,))]]
        if match.status != "playing":
            rows[-1].append(self._button("details"))
        has_room = not (match.timer.awaited or self.view.claim_at or self._is_for_the_page)
        if board.turn and board.cube and self.preferences.auto_roll and has_room:
            rows[-1].append(self._button("ask-cube"))
        if board.decision and match.timer.awaited:
            rows[-1].append(self._button("here", ButtonStyle.primary))
        if self.view.claim_at and not match.policy.silence_loses:
            rows[-1].append(self._button("claim", ButtonStyle.danger))
        if self.has_touch_board:
            rows[-1].append(self._button("open"))
        if self.has_touch_board and match.status == "finished":
            rows[-1].append(self._button("share-replay"))
        return self._with_chat_buttons(rows)

    def _cube_buttons(self) -> list[list[Button]]:
        words, match, state = self.words, self.view.match, self.view.board.state
        styles = ButtonStyle.success, ButtonStyle.danger
        choices = [
            Button(cube.label(words, choice), "cube", (match.id, match.seq, choice), style)
            for choice, style in zip(state.cube_choices, styles, strict=True)
        ]
        always = Button(words("button-always-roll"), "always-roll", (match.id, match.seq))
        return [choices, [] if state.doubled else [always]]

    def _with_chat_buttons(self, rows: list[list[Button]]) -> list[list[Button]]:
        """A friend may have no commands. With no row to spare, Options leads to the rest."""
        match, options = self.view.match, self._button("options")
        if match.private or not match.in_chat:
            return rows
        if match.status != "playing" or len(rows) == _MOST_ROWS:
            return [*rows[:-1], [*rows[-1], options]]
        refresh = Button(self.words("button-refresh"), "board", (match.id,))
        return [*rows, [refresh, self._button("resign"), options]]

    def _button(self, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(self.words(f"button-{action}"), action, (self.view.match.id,), style)

## Study on the touch board. The page fetches the web-study sentences only when it needs them.

exercise-analysis = Analysis
web-reload = That did not load. Reload the page.
web-study-remark = Review
web-study-plays = Plays
web-study-best = Best
web-study-try = Try it
web-study-game = Game { $number }
web-study-chance = { $name }: { $chance } to win the match
web-study-thinking = The expert is thinking…
study-for-score = At this score
study-for-points = For points
web-study-wins = Wins
web-study-gammons = Gammon ±
web-study-cost = Cost
web-study-option = { $play }: wins the game { $win }; gammon { $gammon } for, { $lose } against; costs { $loss }.
web-study-played = Played
web-study-move = Move the checkers, to see what your play costs.
web-study-own = { $play }: { $win } to win the game
web-study-again = Touch the board to try again.
web-study-no-move = No move is possible with this roll.
web-study-slip = Small mistake
web-study-mistake = Mistake
web-study-blunder = Blunder

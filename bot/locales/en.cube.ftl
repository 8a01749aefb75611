## Backgammon and its cube

game-backgammon = Backgammon
choice-backgammon = Backgammon: the Western game, with the doubling cube
gist-backgammon = { gist-portes }
rules-backgammon =
    🎲 **Backgammon**
    Move your 15 checkers from 24 down to your **home**, 6 to 1, and then off. Two checkers close a point; a lone one can be **hit**, and must come in again from the bar.
    • A win is 1 point; 2 if the loser has none off; 3 if they also have one on the bar or in your home.
    • When you may **double**, the dice wait for your tap. If you double, your opponent **passes**, and loses the game at the old stake, or **takes**, and plays on for twice as much. Then only they may double again.
    • When someone first comes within a point of the match, the next game has no cube: the **Crawford** game.

crawford = Crawford
crawford-game = Crawford game: no cube
cube-in-the-middle = cube: { $value }, in the middle
cube-owned = cube: { $value }, with { $name }
cube-offered = cube: { $value }, on offer

button-cube-roll = Roll
button-cube-double = Double
button-cube-take = Take
button-cube-pass = Pass
button-always-roll = Always roll
button-ask-cube = Ask for the cube
web-set-auto-roll = Roll without asking about the cube

cube-to-roll = { $name } to roll, or double.
cube-to-answer = { $name } to take or pass.
cube-double-costs = **Double** plays for { $offered } points, or wins you { $value } if it is passed.
cube-take-costs = **Take** plays on for { $offered } points, and the cube is yours. **Pass** gives up { $value ->
        [one] 1 point
       *[other] { $value } points
    }{ $stake ->
        [match] , and with it **the match**.
       *[game] .
    }
auto-roll-on = From now on your dice roll by themselves, in every match, until you ask for the cube.
auto-roll-off = From your next turn, you will be asked before you roll whenever you may double.
refused-roll-first = Tap Roll or Double first.
refused-answer-first = You have been doubled. Tap Take or Pass first.
refused-cube-by-buttons = /move is for checkers. For the cube, use the buttons under the board.

story-cube-double = { $name } doubled to { $value }.
story-cube-take = { $name } took, and has the cube at { $value }.
story-cube-pass = { $name } passed the double to { $value }.
story-won-with-cube = { $winner } wins game { $number } ({ $game }) for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }: { $how }.
story-with-the-cube = { $how }, with the cube at { $value }
ended-passed = { $loser } passed the double
ended-conceded = as the match file has it
resign-cost-with-cube = Resigning this game gives { $points ->
        [one] **1 point**
       *[other] **{ $points } points**
    } to { $rival }: { $margin ->
        [backgammon] a triple, as you have none off and one far back,
        [gammon] a gammon, as you have borne off nothing,
       *[single] a plain loss,
    } with the cube at { $cube }.

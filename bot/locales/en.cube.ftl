## Backgammon and its cube

game-backgammon = Backgammon
choice-backgammon = Backgammon: the Western game, with the doubling cube
gist-backgammon = Land on a lone checker to send it back. Before you roll, you may double the stake. More in /rules.
rules-backgammon =
    🎲 **Backgammon**
    Move your 15 checkers from 24 down to your **home**, 6 to 1, and then off. Two checkers close a point; a lone one can be **hit**, and must come in again from the bar.
    • A win is 1 point; 2 if the loser has none off; 3 if they also have one on the bar or in your home.
    • Before you roll you may **double**. Your opponent **passes**, and loses the game at the old stake, or **takes**, and plays on for twice as much. Then only they may double again.
    • When someone first comes within a point of the match, the next game has no cube: the **Crawford** game.

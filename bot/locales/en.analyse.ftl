## /analyse and /hint: what a position is judged for

colour-white = White
colour-black = Black
banner-needs = { $colour }, needs { $need }
copy-needs = needs
copy-cube = cube
judged-for-points = Judged for points, with a gammon worth 2.
judged-for-money = Judged for money, with no Jacoby rule or beavers.
judged-for-score = Judged for the match: White needs { $white }, Black { $black }.
judged-cube-centred = The cube is at { $value }, in the middle.
judged-cube-owned = { $owner } has the cube, at { $value }.

analysis-to-play = 🔎 **{ $game }**: { $side } to play **{ $roll }**
analysis-to-roll = 🔎 **{ $game }**: { $side } to roll
analysis-arrows = The arrows show the best play.
analysis-give-dice = For the best plays, give a roll as `dice`.
analysis-no-cube = This side has no double to make here.
hint-triples = triple: { $triple } for, { $lose } against
hint-cube-title = 💡 The cube in match { $id }:

refused-cube-in-play = That position is waiting for a cube decision in a running match. Ask again afterwards.
refused-pasted-cube = That position has a turned cube, which only Backgammon has. Choose Backgammon, or leave `game` out.
refused-pasted-twice = That position tells one thing twice, in two ways. Copy it again, whole.
refused-pasted-field = { $field ->
        [turn] I cannot read whose turn it is. In an XGID that is the third number, `1` or `-1`.
        [dice] I cannot read the dice in that XGID. They are like `31`, or `00` before the roll, or `D` for a double. I do not judge beavers.
        [cube] I cannot read the cube in that position. It is 1, 2, 4 and so on, in the middle or with one side.
        [crawford] That cannot be the Crawford game, in which one side needs 1 point and the cube is not turned.
       *[score] I cannot use the score in that position. It must be whole, and each side must still need from 1 to 64 points.
    }
analysis-on-roll = On roll

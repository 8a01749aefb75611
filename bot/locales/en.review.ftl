## The right action with the cube, and why

advice-double-take = Best is to double, and it is a take: that is worth { $doubled } points, against { $waiting } for rolling on.
advice-double-pass = Best is to double, and it is a pass: that is worth { $doubled } points, against { $waiting } for rolling on.
advice-too-good = Too good to double: playing on for a gammon is worth { $waiting } points, against { $doubled } for a double.
advice-no-double = Best is no double: rolling on is worth { $waiting } points, against { $doubled } for a double.
advice-cannot-double = There is no double to be made here.
advice-chances = The side on roll wins { $win } of games, and a gammon in { $gammon }.
advice-take = Best is to take: playing on is worth { $taking } points, against { $passing } for a pass.
advice-pass = Best is to pass: playing on is worth { $taking } points, against { $passing } for a pass.
advice-needed = A take needs { $needed } to win the game here, and this side has { $has }.
advice-times-cube = With the cube at { $cube }, each such point counts { $cube } times.

## The cube in a review

review-checker-errors = Error rate with the checkers **{ $rate }** ({ $grade }) in { $count ->
        [one] one decision
       *[other] { $count } decisions
    }
review-cube-errors = { $count ->
        [0] No close decision with the cube
        [one] Error rate with the cube **{ $rate }** in one decision
       *[other] Error rate with the cube **{ $rate }** in { $count } decisions
    }
review-no-double = { $name } rolled without doubling.
review-cube-slip = { $act ->
        [roll] A missed double
        [double] A wrong double
        [take] A wrong take
       *[pass] A wrong pass
    }, which cost { $loss } points.
stats-cube-errors = With the cube **{ $rate }** in { $count ->
        [one] one decision
       *[other] { $count } decisions
    }

## A match from a file

review-unfinished = The record stops before the end of the match.
refused-match-and-file = Give me a match or a file, not both.
option-review-file = A .mat or .txt match from another site, which only you will see

# Why one play is better than another. Points are in the mover's numbers.

## Sentences. Each clause below follows "The better play".

why-one = The better play { $first }.
why-two = The better play { $first }. It also { $second }.
why-saves-gammon = It is a race to save the gammon, a double loss. The better play { $first }.
why-saves-triple = runs from the triple: it leaves { $best ->
        [0] none
       *[other] { $best }
    } in the opponent's home or on the bar, instead of { $played }
why-placement = leaves its checkers better placed for the coming rolls

## Ending the game

why-wins = bears off the last checker and wins
why-wins-by-mother = pins the mother and wins 2 points at once
why-wins-by-leaving = clears its starting point with the opponent's mother pinned, and wins 2 points at once
why-draws = pins the other mother too, which saves the game as a draw
why-plays-on = plays on, where the other ends the game in a draw
why-stops-win = leaves the opponent { $best ->
        [0] none
       *[other] { $best }
    } of the 36 rolls to win at once, instead of { $played }

## The mother

why-pins-mother = pins the opponent's mother
why-keeps-mother-pinned = keeps the opponent's mother pinned
why-guards-mother = guards the mother: { $best ->
        [0] none
       *[other] { $best }
    } of the 36 rolls can pin her, instead of { $played }
why-stays-with-mother = does not leave the mother alone on { $points }
why-moves-mother = moves the mother off { $points } before she can be pinned there

## Hits, pins and shots

why-hits = { $count ->
        [one] hits a checker on { $points }
       *[other] hits { $count } checkers, on { $points }
    }
why-hits-more = hits a second checker, on { $points }
why-hits-further = hits on { $points } rather than { $instead }, which sends a checker further back
why-pins = { $count ->
        [one] makes a new pin on { $points }
       *[other] makes new pins on { $points }
    }
why-pins-more = pins a second checker, on { $points }
why-pins-further = pins on { $points } rather than { $instead }, catching a checker with further to go
why-keeps-pin = { $count ->
        [one] keeps the pin on { $points }
       *[other] keeps the pins on { $points }
    }
why-safer = is safer: { $best ->
        [0] none
       *[other] { $best }
    } of the 36 rolls can { $danger ->
        [pin] pin
       *[hit] hit
    } a checker, instead of { $played }
why-avoids-blot = avoids a lone checker on { $points }, which { $played } of the 36 rolls could { $danger ->
        [pin] pin
       *[hit] hit
    }

## Points and walls

why-makes = { $count ->
        [one] makes point { $points }
       *[other] makes points { $points }
    }
why-makes-instead = makes point { $points } rather than { $instead }
why-keeps = { $count ->
        [one] keeps point { $points } closed
       *[other] keeps points { $points } closed
    }
why-keeps-instead = keeps point { $points } and gives up { $instead } instead
why-makes-anchor = makes an anchor on { $points }, a safe point in the opponent's home
why-keeps-anchor = keeps the anchor on { $points }, a safe point in the opponent's home
why-builds-wall = builds a wall of { $best } points in a row, from { $from } to { $to }
why-keeps-wall = keeps its wall of { $best } points in a row, from { $from } to { $to }

## Placing checkers

why-escapes = runs a back checker to safety on { $points }
why-runs = runs a back checker out of the opponent's home, to { $points }
why-steps-up = moves a back checker up to { $points }, nearer the way out
why-passes-wall = gets a checker past the opponent's wall, which runs from { $from } to { $to }
why-breaks-contact = gets clear of the opponent while ahead in the race
why-keeps-contact = stays in the opponent's way, as it is behind in the race
why-clears = clears point { $points }, the furthest back, while it can
why-stays-in-play = does not bury a checker on { $points }, where it has little left to do
why-unstacks = spreads its checkers better, with { $best } on point { $points } instead of { $played }
why-fewer-blots = leaves { $best ->
        [0] no lone checker
        [one] one lone checker
       *[other] { $best } lone checkers
    } in the opponent's path, instead of { $played }
why-starts-point = starts point { $points }, which a second checker can then close

## Fevga

why-frees-start = gets the first checker far enough for the others to leave { $points }
why-takes = { $count ->
        [one] takes point { $points }, in the opponent's path
       *[other] takes points { $points }, in the opponent's path
    }
why-takes-instead = takes point { $points } rather than { $instead }
why-splits-wall = holds point { $points }, which would give the opponent a wall of { $played } in a row
why-blocks-rolls = blocks the opponent: { $best } of the 36 rolls cannot be played in full, instead of { $played }
why-keeps-room = keeps room to move: as things stand, { $best } of its next 36 rolls play in full, instead of { $played }
why-leaves-start = brings more checkers into play, leaving { $best } on { $points } instead of { $played }

## Races

why-bears-off = bears off { $best ->
        [one] a checker
       *[other] { $best } checkers
    }, { $played ->
        [0] where the other bears off none
       *[other] instead of { $played }
    }
why-finishes-sooner = can finish next turn with { $best } of the 36 rolls, instead of { $played }
why-starts-off-sooner = can bear off a checker next turn with { $best } of the 36 rolls, instead of { $played }
why-brings-home = { $best ->
        [0] brings every checker home, where the other leaves { $played } outside
       *[other] brings more checkers home, leaving { $best } outside instead of { $played }
    }
why-nears-home = wastes less of the roll: getting home takes { $best ->
        [one] 1 more pip
       *[other] { $best } more pips
    }, instead of { $played }
why-crosses = moves more checkers into the next quarter of the board, on their way home
why-fills-gap = fills the empty point { $points }, for a smoother bear-off

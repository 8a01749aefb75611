## The right action with the cube, and why

advice-double-take = Το σωστό είναι διπλασιασμός, κι ο άλλος το πάει: αξίζει { $doubled } πόντους, ενώ χωρίς βίδο { $waiting }.
advice-double-pass = Το σωστό είναι διπλασιασμός, κι ο άλλος λέει πάσο: αξίζει { $doubled } πόντους, ενώ χωρίς βίδο { $waiting }.
advice-too-good = Παραείναι καλή για βίδο: το κυνήγι του διπλού αξίζει { $waiting }, ενώ ο διπλασιασμός { $doubled }.
advice-no-double = Το σωστό είναι σκέτη ζαριά: αξίζει { $waiting } πόντους, ενώ ο διπλασιασμός { $doubled }.
advice-cannot-double = Εδώ δεν παίζει διπλασιασμός.
advice-chances = Όποιος ρίχνει κερδίζει { $win } των παρτίδων, και διπλό στο { $gammon }.
advice-take = Το σωστό είναι «το πάω»: η συνέχεια αξίζει { $taking } πόντους, ενώ το πάσο { $passing }.
advice-pass = Το σωστό είναι πάσο: η συνέχεια αξίζει { $taking } πόντους, ενώ το πάσο { $passing }.
advice-needed = Για να το πάει θέλει { $needed } στην παρτίδα, κι έχει { $has }.
advice-times-cube = Με τον βίδο στο { $cube }, κάθε τέτοιος πόντος μετράει επί { $cube }.

## The cube in a review

review-checker-errors = Δείκτης λαθών στα πούλια **{ $rate }** ({ $grade }) σε { $count ->
        [one] μία απόφαση
       *[other] { $count } αποφάσεις
    }
review-cube-errors = { $count ->
        [0] Κανένα δίλημμα με τον βίδο
        [one] Δείκτης λαθών στον βίδο **{ $rate }** σε μία απόφαση
       *[other] Δείκτης λαθών στον βίδο **{ $rate }** σε { $count } αποφάσεις
    }
review-no-double = { WHO($name) ->
        [house] Ο Καφετζής
       *[person] { $name }
    } έριξε χωρίς να διπλασιάσει.
review-cube-slip = { $act ->
        [roll] Χαμένος διπλασιασμός
        [double] Λάθος διπλασιασμός
        [take] Κακώς το πήγε
       *[pass] Λάθος πάσο
    }: κόστισε { $loss } πόντους.
stats-cube-errors = Στον βίδο **{ $rate }** σε { $count ->
        [one] μία απόφαση
       *[other] { $count } αποφάσεις
    }

## A match from a file

review-unfinished = Το αρχείο σταματά πριν τελειώσει ο αγώνας.
refused-match-and-file = Δώσε μου αγώνα ή αρχείο, όχι και τα δύο.
option-review-file = Αγώνας από άλλο σάιτ, σε .mat ή .txt. Τον βλέπεις μόνο εσύ

## /analyse and /hint: what a position is judged for

colour-white = Άσπρα
colour-black = Μαύρα
banner-needs = { $colour }, θέλουν { $need }
copy-needs = θέλουν
copy-cube = βίδος
judged-for-points = Κρίνω για πόντους, με το διπλό να μετρά 2.
judged-for-money = Κρίνω για πόντους, χωρίς κανόνα Jacoby και beaver.
judged-for-score = Κρίνω για τον αγώνα: τα Άσπρα θέλουν { $white }, τα Μαύρα { $black }.
judged-cube-centred = Ο βίδος είναι στο { $value }, στη μέση.
judged-cube-owned = Τα { $owner } έχουν τον βίδο, στο { $value }.

analysis-to-play = 🔎 **{ $game }**: παίζουν τα { $side }, ζαριά **{ $roll }**
analysis-to-roll = 🔎 **{ $game }**: ρίχνουν τα { $side }
analysis-arrows = Τα βέλη δείχνουν την καλύτερη κίνηση.
analysis-give-dice = Για τις καλύτερες κινήσεις, δώσε και ζαριά.
analysis-no-cube = Αυτή η πλευρά δεν έχει να διπλασιάσει εδώ.
hint-triples = τριπλό: { $triple } υπέρ, { $lose } κατά
hint-cube-title = 💡 Ο βίδος στον αγώνα { $id }:

refused-cube-in-play = Σε αυτή τη θέση περιμένει απόφαση για τον βίδο ένας αγώνας που παίζεται τώρα. Ρώτα με μετά.
refused-pasted-cube = Εδώ έχει γυρίσει ο βίδος, και βίδο έχει μόνο το Backgammon. Διάλεξε Backgammon, ή μη δώσεις παιχνίδι.
refused-pasted-twice = Αυτή η θέση λέει το ίδιο πράγμα δύο φορές, αλλιώς την καθεμιά. Αντίγραψέ την ξανά, ολόκληρη.
refused-pasted-field = { $field ->
        [turn] Δεν καταλαβαίνω ποιος παίζει. Στο XGID το λέει ο τρίτος αριθμός, `1` ή `-1`.
        [dice] Δεν καταλαβαίνω τα ζάρια σε αυτό το XGID. Γράφονται όπως `31`, ή `00` πριν από τη ζαριά, ή `D` για διπλασιασμό. Beaver δεν κρίνω.
        [cube] Δεν καταλαβαίνω τον βίδο σε αυτή τη θέση. Είναι 1, 2, 4 και ούτω καθεξής, στη μέση ή σε μία πλευρά.
        [crawford] Αυτή δεν γίνεται να είναι η παρτίδα Crawford: εκεί ο ένας θέλει 1 πόντο και ο βίδος δεν γυρίζει.
       *[score] Αυτό το σκορ δεν μου κάνει. Πρέπει να είναι ολόκληρο, και η κάθε πλευρά να θέλει ακόμα από 1 ως 64 πόντους.
    }
analysis-on-roll = Ρίχνει

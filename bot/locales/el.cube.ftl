## Backgammon and its cube: βίδος (the cube), διπλασιάζω, το πάω (take), πάσο (pass), τριπλό.

game-backgammon = Backgammon
choice-backgammon = Backgammon: πόρτες με βίδο, όπως τις παίζουν έξω
gist-backgammon = { gist-portes }
rules-backgammon =
    🎲 **Backgammon**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα. Δύο πούλια κάνουν πόρτα· το μονό **χτυπιέται** και ξαναμπαίνει από την μπάρα.
    • Το μονό δίνει 1 πόντο, το διπλό 2, και το τριπλό 3: όταν ο άλλος δεν μάζεψε τίποτα κι έχει ακόμα πούλι στην μπάρα ή στην περιοχή σου.
    • Όταν μπορείς να **διπλασιάσεις**, τα ζάρια σε περιμένουν. Αν το κάνεις, ο άλλος λέει **πάσο** και χάνει όσα παίζατε, ή **το πάει** για τα διπλά. Μετά διπλασιάζει μόνο εκείνος.
    • Μόλις κάποιος φτάσει έναν πόντο από τη νίκη, η επόμενη παρτίδα δεν έχει βίδο: είναι η **Crawford**.

crawford = Crawford
crawford-game = Παρτίδα Crawford: χωρίς βίδο
cube-in-the-middle = βίδος: { $value }, στη μέση
cube-owned = βίδος: { $value }, για { $name }
cube-offered = βίδος: { $value }, στο τραπέζι

button-cube-roll = Ρίχνω
button-cube-double = Διπλασιάζω
button-cube-take = Το πάω
button-cube-pass = Πάσο
button-always-roll = Ρίχνε πάντα
button-ask-cube = Θέλω τον βίδο
web-set-auto-roll = Ρίχνε χωρίς να ρωτάς για βίδο

cube-to-roll = { $name }: ρίχνει ή διπλασιάζει;
cube-to-answer = { $name }: το πάει ή πάσο;
cube-double-costs = Αν **διπλασιάσεις**, παίζετε για { $offered } πόντους· με πάσο παίρνεις { $value }.
cube-take-costs = Αν **το πας**, παίζετε για { $offered } πόντους και ο βίδος είναι δικός σου. Με **πάσο** δίνεις { $value ->
        [one] 1 πόντο
       *[other] { $value } πόντους
    }{ $stake ->
        [match] , και μαζί **τον αγώνα**.
       *[game] .
    }
auto-roll-on = Από τώρα τα ζάρια σου πέφτουν μόνα τους, σε κάθε αγώνα, ώσπου να ζητήσεις τον βίδο.
auto-roll-off = Από την επόμενη ζαριά σου θα σε ρωτάω πριν ρίξεις, όποτε μπορείς να διπλασιάσεις.
refused-roll-first = Πρώτα ρίξε ή διπλασίασε.
refused-answer-first = Σου διπλασίασαν. Πρώτα πες αν το πας ή πάσο.
refused-cube-by-buttons = Το /move είναι για πούλια. Ο βίδος παίζεται με τα κουμπιά κάτω από το τάβλι.

story-cube-double = { WHO($name) ->
        [house] Ο Καφετζής
       *[person] { $name }
    } διπλασίασε σε { $value }.
story-cube-take = { WHO($name) ->
        [house] Ο Καφετζής
       *[person] { $name }
    } το πήγε, κι έχει τον βίδο στο { $value }.
story-cube-pass = { WHO($name) ->
        [house] Ο Καφετζής
       *[person] { $name }
    } είπε πάσο στο { $value }.
story-won-with-cube = { $game }, { $number }η παρτίδα: +{ $points } για { WHO($winner) ->
        [house] τον Καφετζή
       *[person] { $winner }
    } ({ $how }).
story-with-the-cube = { $how }, με τον βίδο στο { $value }
ended-passed = πάσο από { WHO($loser) ->
        [house] τον Καφετζή
       *[person] { $loser }
    }
ended-conceded = όπως το γράφει το αρχείο
resign-cost-with-cube = Αν παρατήσεις την παρτίδα, χάνεις { $margin ->
        [backgammon] **τριπλό**
        [gammon] **διπλό**
       *[single] **μονό**
    } με τον βίδο στο { $cube }: { $rival } +{ $points }.

## The touch board. The page fills in the values, so only $count, from 0 to 15, can choose a form.

web-board = Τάβλι
web-terms = { $game } · { $number }η παρτίδα · ως το { $length }
web-match = Αγώνας { $id } · { $game }
web-score = Πόντοι: { $score } από { $length }
web-pips = βήματα: { $pips }
web-here = εδώ
web-away = λείπει
web-your-turn = Σειρά σου
web-first-help = Άγγιξε ή σύρε ένα πούλι.
web-how = Τα πούλια σου πάνε από το 24 προς το 1. Άγγιξε ένα για να παίξει το πρώτο ζάρι, άγγιξε τα ζάρια για να αλλάξουν σειρά, ή σύρε το όπου θέλεις. Μετά πάτα «{ button-confirm }».
web-now-confirm = Πάτα «{ button-confirm }» ή «{ button-undo }».
web-sending = Το στέλνω…
web-will-send = Η κίνησή σου θα σταλεί μόλις γυρίσει η σύνδεση.
web-all-played = Έπαιξες όλη τη ζαριά. Πάτα «{ button-confirm }» ή «{ button-undo }».
web-touch-own = Άγγιξε ένα δικό σου πούλι. Παίζουν όσα έχουν χρυσό δαχτυλίδι.
web-cannot-move = Αυτή η κίνηση δεν βγαίνει με αυτή τη ζαριά.
web-offline = Χωρίς σύνδεση. Ξαναδοκιμάζω…
web-outdated = Το bot ενημερώθηκε. Κλείσε τη σελίδα και άνοιξε ξανά το τάβλι από το Discord.
web-activity-failed = Το Discord δεν σε αναγνώρισε. Ξαναδοκίμασε, ή πάτα «Άνοιξε το τάβλι» στον αγώνα σου και μπες από τον σύνδεσμο.
web-try-again = Ξαναδοκίμασε
web-game-over = Τέλος παρτίδας { $number }
web-undo = { button-undo }
web-confirm = { button-confirm }
web-skip = Προχώρα
web-next-game = Επόμενη παρτίδα
web-menu = Μενού
web-close = Κλείσε
web-sound = Ήχοι
web-dice-hash = Τα ζάρια είναι σφραγισμένα: { $hash }
web-other-matches = Οι άλλοι αγώνες σου
web-urgent = Τρέχει ρολόι
web-urgent-match = Σε θέλει γρήγορος αγώνας: { $match }
web-next-match = Επόμενος αγώνας: { $match }
web-resign = Τα παρατάω…
web-resign-cost = Αν παρατήσεις την παρτίδα, χάνεις { $count ->
        [one] μονό
       *[other] διπλό, αφού δεν μάζεψες πούλι
    }: { $rival } +{ $count }.
web-resign-decides = { resign-decides }
web-resign-or-match = { resign-or-match }
web-resign-rated = Αν χάσεις τον αγώνα, πέφτει η βαθμολογία σου.
web-stakes-changed = { refused-stakes-changed }
web-resign-game = { button-resign-game }
web-resign-match = { button-resign-match }
web-play-on = { button-play-on }
web-rematch = { button-rematch }
web-rematch-accept = Δέξου τη ρεβάνς
web-rematch-waiting = Ζήτησες ρεβάνς
web-rematch-go = Πάμε στη ρεβάνς
web-replay = Επανάληψη
web-scrub = Ζαριά
web-first = Πρώτη ζαριά
web-previous = Προηγούμενη ζαριά
web-next = Επόμενη ζαριά
web-last = Τελευταία ζαριά
web-end-replay = Τέλος επανάληψης
web-point = Θέση { $point }
web-bar = Μπάρα
web-far-bar = Μπάρα απέναντι
web-off = Μαζεμένα
web-empty = άδεια
web-count = { $count ->
        [1] ένα πούλι
       *[other] { $count } πούλια
    }
web-yours = δικά σου: { $many }
web-theirs = του αντιπάλου: { $many }
web-named = { $name }: { $many }
web-pinning = { $top }· πλακωμένο από κάτω, { $under }
web-dice = Ζάρια που μένουν: { $dice }
web-swap-dice = Άλλαξε σειρά στα ζάρια: { $dice }
web-moved = { $source } προς { $target }.
web-undone = Την πήρες πίσω.
web-abort = { button-abort }
web-abort-offer = Μέχρι να παίξετε και οι δύο, η ματαίωση δεν κοστίζει τίποτα: ο αγώνας λήγει χωρίς αποτέλεσμα.
web-next-mistake = { button-next-mistake }
web-reviewing = Κοιτάζω κάθε ζαριά…
web-give-up = { button-give-up }

refused-nobody-hears = Ο αντίπαλος δεν είναι στη σελίδα, οπότε δεν το έστειλα.
refused-not-from-here = Εδώ οι αγώνες ξεκινούν σε άλλα κανάλια. Γράψε /play σε ένα από αυτά.
refused-cannot-post = Δεν μπόρεσα να δείξω τα σφραγισμένα ζάρια στο Discord, οπότε ο αγώνας δεν άρχισε. Ξαναδοκίμασε, ή γράψε εκεί /play.
give-up-puzzle = Να δείξω τη λύση; Θα μετρήσει σαν να μην τη βρήκες.
give-up-daily = Να δείξω τη λύση; Αν δεν έχεις απαντήσει ήδη στο σημερινό, χάνεις το σερί σου.

web-keep-trying = Το παλεύω
web-waiting = Άλλος αγώνας
web-thread = Δες τον στο Discord
web-choose-target = Τώρα άγγιξε μια φωτισμένη θέση.
web-changed-elsewhere = Οι κινήσεις σου άλλαξαν από άλλο παράθυρο.

web-plays = Κινήσεις
web-no-plays = Δεν έχει παιχτεί τίποτα ακόμα.
web-loading = Μια στιγμή…
web-back = Πίσω
web-back-your-turn = Πίσω, παίζεις

web-rematch-decline = Όχι τώρα
web-rematch-withdraw = Άσ' το
web-rematch-asked = { $rival } θέλει ρεβάνς.
web-rematch-declined = { $rival } δεν θέλει ρεβάνς τώρα.
web-rematch-off = Η ρεβάνς δεν θα γίνει.

web-no-match = Δεν παίζεις κανέναν αγώνα.
web-new-match = Νέος αγώνας
web-house = Παίξε με τον Καφετζή
web-level = Επίπεδο
web-game = Παιχνίδι
web-length = Στους πόσους
web-start = Πάμε
web-starting = Σφραγίζω τα ζάρια…
web-house-note = Ο αγώνας μπορεί να φανεί και στο Discord.

web-settings = Ρυθμίσεις
web-set-mirror = Μαζεύω αριστερά
web-set-confirm = Επιβεβαιώνω κάθε ζαριά
web-set-two-touches = Αγγίζω πούλι και μετά θέση
web-set-banter = Να βλέπω τα πειράγματα
web-set-pace = Κίνηση
web-pace-slow = αργή
web-pace-normal = κανονική
web-pace-fast = γρήγορη
web-pace-none = καθόλου
web-help = Οδηγίες και πλήκτρα
web-key-move = Παίζεις πούλι
web-key-swap = Αλλάζεις ζάρι
web-key-step = Βλέπεις τις κινήσεις
web-key-escape = Αφήνεις το πούλι, ή πίσω

web-banter = Πειράγματα
web-says = { $name }: { $phrase }
web-banter-good-dice = 🎲 Καλές ζαριές!
web-banter-well-played = 👏 Γεια στα χέρια σου!
web-banter-what-luck = 🍀 Τι ζάρι είν' αυτό!
web-banter-ouch = 😖 Ωχ, μάνα μου!
web-banter-sixes = 🙏 Έλα, εξάρες!
web-banter-cursed = 🧿 Με μάτιασες!
web-banter-thinking = 🤔 Κάτσε να το δω.
web-banter-cold-coffee = ⏳ Κρύωσε ο καφές…
web-banter-gammon = 👃 Μυρίζει διπλό.
web-banter-laugh = 😄 Χα, χα!
web-banter-good-game = 🤝 Ωραία παρτίδα.
web-banter-my-treat = ☕ Κερνάω καφέ.
advice-moved = Ο αγώνας πήγε σε κανάλι που ίσως δεν βλέπεις. Γράψε /board στο Discord, για να μαθαίνεις πότε παίζεις.

# The touch board's page. It has no Fluent, so only `$count` may select.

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
web-sending = Στέλνεται…
web-will-send = Η κίνησή σου θα σταλεί μόλις γυρίσει η σύνδεση.
web-all-played = Έπαιξες όλη τη ζαριά. Πάτα «{ button-confirm }» ή «{ button-undo }».
web-touch-own = Άγγιξε ένα δικό σου πούλι. Παίζουν όσα έχουν χρυσό δαχτυλίδι.
web-cannot-move = Αυτή η κίνηση δεν βγαίνει με αυτή τη ζαριά.
web-offline = Χωρίς σύνδεση. Ξαναδοκιμάζω…
web-outdated = Το bot ενημερώθηκε. Κλείσε τη σελίδα και άνοιξε ξανά το τάβλι από το Discord.
web-activity-failed = Το Discord δεν επιβεβαίωσε τον λογαριασμό σου. Ξαναδοκίμασε, ή πάτα «Άνοιξε το τάβλι» στον αγώνα σου και μπες από τον σύνδεσμο.
web-activity-no-match = Δεν έχεις αγώνα σε εξέλιξη εδώ. Κλείσε αυτό το παράθυρο, ξεκίνα έναν με το /play ή το /challenge και πάτα «Άνοιξε το τάβλι».
web-try-again = Ξαναδοκίμασε
web-game-over = Τέλος παρτίδας { $number }
web-undo = { button-undo }
web-confirm = { button-confirm }
web-skip = Παράλειψη
web-next-game = Επόμενη παρτίδα
web-menu = Μενού
web-close = Κλείσιμο
web-sound = Ήχοι
web-dice-hash = Τα ζάρια είναι σφραγισμένα: { $hash }
web-other-matches = Οι άλλοι αγώνες σου
web-next-match = Επόμενος αγώνας: { $match }
web-resign = Τα παρατάω…
web-resign-cost = Αν παρατήσεις την παρτίδα, η άλλη πλευρά ({ $rival }) παίρνει { $count ->
        [one] 1 πόντο.
       *[other] { $count } πόντους, διπλό, γιατί δεν έχεις μαζέψει κανένα πούλι.
    }
web-resign-decides = { resign-decides }
web-resign-or-match = { resign-or-match }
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
web-undone = Η κίνηση αναιρέθηκε.
web-abort = { button-abort }
web-abort-offer = Μέχρι να παίξετε και οι δύο, η ματαίωση δεν κοστίζει τίποτα: ο αγώνας λήγει χωρίς αποτέλεσμα.
web-next-mistake = { button-next-mistake }
web-reviewing = Κοιτάζω κάθε ζαριά…
web-give-up = { button-give-up }

# Greek, model-written and not yet read by a native speaker. docs/contributing.md says how to
# correct it. Names take no article, because a player's gender is not known.

language-name = Ελληνικά
language-automatic = Η γλώσσα του διακομιστή

demo-welcome =
    👋 Αυτό το Discord είναι προσομοίωση. Πάτα ένα κουμπί για να παίξεις με τον Καφετζή, ή γράψε `/` για να δεις όλες τις εντολές.
    Μετά από μια πρόκληση, άλλαξε το **Viewing as** για να τη δεχτείς. Το `/rules` εξηγεί τα παιχνίδια.

## Commands

command-challenge = Προκάλεσε έναν φίλο, ή όποιον θέλει, σε αγώνα
command-play = Παίξε τώρα με τον Καφετζή, το bot του μαγαζιού
command-move = Γράψε την κίνησή σου αντί να πατήσεις κουμπιά
command-board = Δείξε ξανά το τάβλι σου, ως εικόνα ή ως κείμενο
command-resign = Παράτησε την παρτίδα ή όλο τον αγώνα (ρωτάει πρώτα)
command-matches = Δες τους αγώνες σου, πρώτα εκείνους όπου είναι η σειρά σου
command-leaderboard = Δες ποιος προηγείται στον διακομιστή
command-stats = Δες τα αποτελέσματα, τη βαθμολογία και τα ζάρια ενός παίκτη
command-hint = Δες τις καλύτερες κινήσεις, μόνο με τον Καφετζή
command-review = Δες τα λάθη και την τύχη ενός αγώνα που τελείωσε
command-export = Πάρε έναν αγώνα που τελείωσε ως αρχείο .mat, με το μυστικό των ζαριών
command-rules = Μάθε το παιχνίδι και τα κουμπιά
command-settings = Όρισε πώς παίζονται οι αγώνες στον διακομιστή
command-forget = Σβήσε την ταυτότητά σου από όλα τα αρχεία (ρωτάει πρώτα)

option-opponent = Ποιον προκαλείς· αν το αφήσεις κενό, δέχεται όποιος θέλει
option-length = Πόσοι πόντοι κερδίζουν τον αγώνα
option-opening = Τι γίνεται με τα δύο ζάρια που δείχνουν ποιος ξεκινά
option-clock = Πόσο μπορεί να κρατήσει κάθε κίνηση
option-game = Ποιο παιχνίδι· Πόρτες, αν δεν διαλέξεις
option-level = Πόσο καλά παίζει ο Καφετζής· μέτριος, αν δεν διαλέξεις
option-play = Για παράδειγμα 13/7 8/7, bar/22 ή 6/off
option-style = Εικόνα ή κείμενο· η επιλογή σου μένει
option-mirror = Μάζεμα στα αριστερά· η επιλογή σου μένει
option-ladder-game = Μέτρα μόνο τους αγώνες αυτού του παιχνιδιού
option-ladder-house = Δείξε τα αποτελέσματα με αυτό το επίπεδο του Καφετζή
option-season = Μια προηγούμενη σεζόν
option-member = Ποιου παίκτη· τα δικά σου, αν δεν διαλέξεις
option-versus = Πρόσθεσε τα μεταξύ τους αποτελέσματα με αυτόν τον παίκτη
option-match = Ποιος αγώνας· ο τελευταίος, αν δεν διαλέξεις
option-rules-game = Ποιο παιχνίδι να εξηγήσω
option-threads = Κάθε αγώνας στο δικό του νήμα
option-default-length = Πόντοι για τη νίκη, αν δεν διαλέξουν οι παίκτες
option-default-clock = Χρόνος για κάθε κίνηση, αν δεν διαλέξουν οι παίκτες
option-language = Η γλώσσα για το τάβλι και την κατάταξη
option-new-season = Όλοι από την αρχή· η παλιά σεζόν μένει ορατή (ρωτάει πρώτα)

## Names of things

game-portes = Πόρτες
game-plakoto = Πλακωτό
game-fevga = Φεύγα
game-tavla = Τάβλα
game-tavli = Τάβλι
choice-portes = Πόρτες: χτυπάς τα μονά πούλια
choice-plakoto = Πλακωτό: πλακώνεις αντί να χτυπάς
choice-fevga = Φεύγα: τρέχεις και κλείνεις
choice-tavla = Τάβλα: Πόρτες χωρίς «χτυπάω και φεύγω» στην περιοχή σου
choice-tavli = Τάβλι: Πόρτες, Πλακωτό και Φεύγα με τη σειρά
choice-live = live: 2 λεπτά η κίνηση
choice-daily = daily: 2 μέρες η κίνηση
choice-none = none: χωρίς ρολόι
choice-reroll = reroll: όποιος ξεκινά ξαναρίχνει
choice-keep = keep: όποιος ξεκινά παίζει τα πρώτα ζάρια
level-beginner = αρχάριος
level-casual = μέτριος
level-strong = δυνατός
level-expert = μάστορας
clock-live = 2 λεπτά η κίνηση
clock-daily = 2 μέρες η κίνηση
clock-none = χωρίς ρολόι
opening-keep = όποιος ξεκινά παίζει τα πρώτα ζάρια
style-picture = Εικόνα
style-text = Κείμενο
on = ναι
off = όχι
house = Καφετζής ({ $level })
anyone = οποιονδήποτε
forgotten = Πρώην παίκτης
terms = { $game } · { $length ->
        [one] στον { $length } πόντο
       *[other] στους { $length }
    }
pips = { $count ->
        [one] { $count } βήμα
       *[other] { $count } βήματα
    }
record = { $wins ->
        [one] { $wins } νίκη
       *[other] { $wins } νίκες
    }, { $losses ->
        [one] { $losses } ήττα
       *[other] { $losses } ήττες
    }
page = Σελίδα { $page } από { $pages }
roll = { $key ->
        [r11] άσσους
        [r22] διπλές
        [r33] τριάρες
        [r44] ντόρτια
        [r55] πεντάρες
        [r66] εξάρες
        [r21] ασσόδυο
       *[other] { $high }-{ $low }
    }

## Buttons

button-accept = Δέχομαι
button-decline = Αρνούμαι
button-withdraw = Ανάκληση
button-undo = Αναίρεση
button-confirm = Επιβεβαίωση
button-more = Άλλες κινήσεις
button-more-matches = Άλλοι αγώνες
button-rematch = Ρεβάνς
button-review = Ανάλυση
button-check-dice = Έλεγχος ζαριών
button-resign-game = Παρατάω την παρτίδα
button-resign-match = Παρατάω τον αγώνα
button-play-on = Συνεχίζω
button-previous = Πίσω
button-next = Επόμενο
button-mistakes = Τα χειρότερα λάθη
button-cancel = Άκυρο
button-forget = Ξέχασέ με
button-new-season = Έναρξη νέας σεζόν
button-privacy = Τα δεδομένα σου
button-open = Άνοιξε το τάβλι
button-go-to-board = Παίξε στο τάβλι
button-watch = Δες τον αγώνα
button-demo-touch = Παίξε στο τάβλι αφής
button-demo-buttons = Παίξε με κουμπιά
button-demo-friend = Προκάλεσε κάποιον

## Challenges

card-offered = 🎲 { $white } προκαλεί { $black }!
card-on = 🎲 Αγώνας: { $white } – { $black }.
card-expires = Η πρόκληση λήγει { $when }.
card-declined = { $black } αρνήθηκε την πρόκληση από { $white }.
card-withdrawn = { $white } πήρε πίσω την πρόκληση προς { $black }.
card-expired = Η πρόκληση από { $white } προς { $black } έληξε.
dice-hash = Αγώνας { $id } · τα ζάρια σφραγίστηκαν: `{ $hash }`
dice-secret = Μυστικό των ζαριών `{ $secret }` · salt `{ $salt }`

## The board

board-headline = **{ $game }** · παρτίδα { $number } · { $length ->
        [one] στον { $length } πόντο
       *[other] στους { $length }
    }
board-to-play = { $name } παίζει **{ $roll }**
board-deadline = ⏳ Ο χρόνος τελειώνει { $when }.
board-reminder = ⏰ **Ο χρόνος τελειώνει { $when }**, και μαζί του η παρτίδα.
board-draft = Ως τώρα: **{ $play }**. Πάτα την επόμενη κίνηση.
board-draft-complete = Η κίνησή σου: **{ $play }**. Πάτα Επιβεβαίωση για να παιχτεί.
board-help = Τα πούλια σου είναι τα { $mine } και ακολουθούν το βέλος, από το 24 προς το 1. Πάτα τις κινήσεις σου και μετά Επιβεβαίωση: το `{ $source }/{ $target }` πάει ένα πούλι από το { $source } στο { $target }.
gist-portes = Πέσε πάνω σε μονό πούλι για να το χτυπήσεις. Περισσότερα στο /rules.
gist-tavla = Πέσε πάνω σε μονό πούλι για να το χτυπήσεις· στην περιοχή σου, μένεις εκεί. Περισσότερα στο /rules.
gist-plakoto = Πέσε πάνω σε μονό πούλι για να το πλακώσεις. Φύλαγε τη μάνα σου στο 24. Περισσότερα στο /rules.
gist-fevga = Ένα πούλι κάνει πόρτα. Το πρώτο σου πρέπει να φτάσει στο 11 πριν φύγει άλλο. Περισσότερα στο /rules.
board-house-thinking = Ο Καφετζής αργεί περισσότερο απ' ό,τι συνήθως. Θα παίξει μόνος του.
board-abandoned = Κανείς δεν έπαιξε για 30 μέρες, οπότε ο αγώνας τελείωσε χωρίς να μετρήσει.
board-retired = Δες το [νεότερο τάβλι]({ $link }).
board-is-at = Έγινε. [Πήγαινε στο τάβλι]({ $link })
link = [άνοιγμα]({ $link })
board-bar = χτυπημένα
board-off = μαζεμένα
board-alt = { $game }, κάθε πλευρά με τη δική της αρίθμηση. Άσπρα, { $white }: { $mine }. Μαύρα, { $black }: { $theirs }. Ζάρια: { $dice }.
banner-to-play = παίζει
banner-winner = κερδίζει
preferences-saved = Το κράτησα για το επόμενο τάβλι σου.
link-to-play =
    🎲 Να το τάβλι σου για τον αγώνα { $id }. Εκεί αγγίζεις ή σέρνεις τα πούλια· τα κουμπιά εδώ δουλεύουν κανονικά.
    -# Ο σύνδεσμος παίζει για λογαριασμό σου για { $hours } ώρες, γι' αυτό μην τον δώσεις σε κανέναν. Όποιος θέλει να βλέπει, πατά «Άνοιξε το τάβλι».
link-to-watch =
    👀 Μπορείς να παρακολουθήσεις τον αγώνα { $id } στο τάβλι.
    -# Ο σύνδεσμος ανοίγει και τους δικούς σου αγώνες εδώ για { $hours } ώρες, γι' αυτό μην τον δώσεις σε κανέναν.

story-opened = Πρώτα ζάρια ⚪ { $white } – { $black } ⚫: ξεκινά { $starter }.
story-played = { $name } έφερε { $roll } και έπαιξε { $play }.
story-forced = { $name } έφερε { $roll } και είχε μόνο μία κίνηση: { $play }.
story-no-move = { $name } έφερε { $roll } και δεν είχε κίνηση.
story-to-play = Παίζει: { $name }, { $roll }.
story-your-turn = Σειρά σου: { $roll }.
story-match-won = Τον αγώνα κερδίζει: { $winner }
story-rating = { $name }: { $old } → { $new }
story-hit = { $count ->
        [one] Χτύπησε πούλι!
       *[other] Χτύπησε { $count } πούλια!
    }
story-pin = { $count ->
        [one] Πλάκωσε πούλι!
       *[other] Πλάκωσε { $count } πούλια!
    }
story-earlier = { $count ->
        [one] … μετά από μία ακόμη ζαριά:
       *[other] … μετά από { $count } ακόμη ζαριές:
    }
story-won = 🏁 { $winner } κερδίζει την παρτίδα { $number } ({ $game }), { $points ->
        [one] μονό, { $points } πόντος
       *[other] διπλό, { $points } πόντοι
    }: { $how }.
story-draw = 🏁 Η παρτίδα { $number } ({ $game }) βγήκε ισόπαλη: { $how }.
ended-borne-off = { $points ->
        [one] τελείωσε το μάζεμα
       *[other] { $loser } δεν μάζεψε κανένα πούλι
    }
ended-mother = { $loser } έχει τη μάνα πλακωμένη
ended-both-mothers = πιάστηκαν και οι δύο μάνες
ended-deadlock = κανείς δεν έχει κίνηση
ended-resigned = { $loser } τα παράτησε
ended-resigned-match = { $loser } παράτησε τον αγώνα
ended-clock = { $loser } ξέμεινε από χρόνο
ended-clock-twice = { $loser } ξέμεινε από χρόνο δύο φορές στη σειρά και χάνει τον αγώνα

match-won = 🏆 **{ $won }–{ $lost }**: { $winner } κερδίζει τον αγώνα, { $loser } χάνει.
match-rating = { $name } { $old } → **{ $new }** ({ $change })
match-unrated = Οι αγώνες με τον Καφετζή δεν αλλάζουν τη βαθμολογία.
match-assisted = Μετά από υπόδειξη, ο αγώνας δεν μετρά στην κατάταξη.

## Why a play was refused or cut short

cause-unreadable = Δεν καταλαβαίνω το { $text } ως κίνηση. Γράψε κάτι σαν `13/7 8/7`, `bar/22` ή `6/off`.
cause-backwards = Το { $move } δεν πάει μπροστά. Τα πούλια πάνε από τους μεγάλους αριθμούς στους μικρούς.
cause-no-checker = Δεν έχεις πούλι για το { $move }.
cause-closed = Ο δρόμος για το { $move } είναι κλειστός από πόρτα του αντιπάλου.
cause-not-home = Για το μάζεμα πρέπει όλα τα πούλια να είναι από το 6 ως το 1, και κανένα πλακωμένο.
cause-wrong-dice = Αυτές οι κινήσεις δεν ταιριάζουν με τη ζαριά { $dice }.
cause-incomplete = Η ζαριά παίζεται κι άλλο, οπότε πρέπει να παιχτεί.
cause-higher-die = Παίζεται μόνο το ένα ζάρι, οπότε πρέπει να παιχτεί το μεγαλύτερο.
cause-blocked = Κανένα πούλι δεν έχει ανοιχτή θέση για την υπόλοιπη ζαριά.
cause-bar = Το χτυπημένο πούλι πρέπει να μπει σε ανοιχτή θέση πριν κουνηθεί άλλο.
cause-hit-and-run = Πούλι που χτυπά μέσα στην περιοχή του δεν προχωρά άλλο στην ίδια ζαριά.
cause-wasted-pips = Στο μάζεμα δεν επιτρέπεται να χάνονται βήματα.
cause-pinned = Το πλακωμένο πούλι δεν κουνιέται, και εμποδίζει το μάζεμα.
cause-first-checker = Δεύτερο πούλι δεν φεύγει από το 24 πριν το πρώτο φτάσει στο 11 ή πιο πέρα.
cause-first-six = Δεν επιτρέπεται να μείνουν πιασμένες όλες οι θέσεις από το 24 ως το 19.
cause-full-block = Δεν επιτρέπεται να μείνει εξάπορτο μπροστά από όλα τα πούλια του αντιπάλου.
cause-two-routes = Αυτό μπορεί να σημαίνει { $first } ή { $second }. Γράψε αυτό που θέλεις.

## Refusals and apologies

refused-yourself = Δεν μπορείς να προκαλέσεις τον εαυτό σου. Με το /play παίζεις με τον Καφετζή.
refused-bot-opponent = Τα bot δεν δέχονται προκλήσεις. Με το /play παίζεις με τον Καφετζή.
refused-own-challenge = Η πρόκληση είναι δική σου. Περίμενε απάντηση ή πάρε την πίσω.
refused-not-challenged = Η πρόκληση είναι για άλλον. Κάνε τη δική σου με το /challenge.
refused-not-your-challenge = Μόνο όποιος έκανε την πρόκληση μπορεί να την πάρει πίσω.
refused-challenge-closed = Η πρόκληση δεν ισχύει πια.
refused-too-many = Έχεις ήδη { $most } ανοιχτούς αγώνες ή προκλήσεις εδώ, που είναι το όριο. Δες το /matches.
refused-opponent-gone = Ο αντίπαλος σβήστηκε από τα αρχεία, οπότε δεν γίνεται ρεβάνς.
refused-rematch-exists = Υπάρχει ήδη ρεβάνς: { $link }
refused-not-playing = Δεν παίζεις σε αυτόν τον αγώνα. Ξεκίνα δικό σου με το /challenge ή το /play.
refused-not-your-turn = Δεν είναι ακόμη η σειρά σου.
refused-old-board = Αυτό το τάβλι είναι παλιό, οπότε δεν άλλαξε τίποτα. Πήγαινε στο πιο πρόσφατο ή γράψε /board.
refused-match-over = Ο αγώνας έχει τελειώσει.
refused-game-over = Η παρτίδα έχει ήδη τελειώσει, οπότε δεν παράτησες τίποτα.
refused-no-match = Δεν έχεις αγώνα σε εξέλιξη εδώ. Ξεκίνα έναν με το /play ή το /challenge.
refused-no-such-match = Δεν έχω τέτοιον αγώνα εδώ. Διάλεξε έναν από τις προτάσεις.
refused-none-finished = Δεν έχεις τελειώσει ακόμη αγώνα εδώ.
refused-not-finished = Αυτός ο αγώνας δεν έχει παιχτεί ως το τέλος.
refused-no-hints = Υποδείξεις δίνονται μόνο στους αγώνες με τον Καφετζή. Όταν τελειώσει αυτός, γράψε /review.
refused-no-such-season = Δεν υπάρχει ακόμη τέτοια σεζόν. Είμαστε στη σεζόν { $current }.
refused-season-begun = Η σεζόν { $current } έχει ήδη αρχίσει.
refused-never-played = { $name } δεν έχει παίξει ακόμη εδώ.
refused-managers-only = Χρειάζεται το δικαίωμα «Διαχείριση διακομιστή».
refused-cannot-attach = Εδώ δεν επιτρέπεται να στέλνω αρχεία. Ζήτα το σε κανάλι όπου επιτρέπεται.
refused-unknown-button = Αυτή η έκδοση του bot δεν ξέρει αυτό το κουμπί.
refused-no-touch-board = Το τάβλι αφής είναι κλειστό σε αυτό το bot. Παίξε με τα κουμπιά.
refused-link-dead = Ο σύνδεσμος έληξε ή είναι κομμένος. Πάτα «Άνοιξε το τάβλι» στον αγώνα, στο Discord, για να πάρεις καινούργιο.
refused-board-full = Το τάβλι αφής είναι γεμάτο αυτή τη στιγμή. Θα ξαναδοκιμάσει μόνο του· τα κουμπιά στο Discord δουλεύουν.
refused-too-many-pages = Έχεις ανοιχτές πάνω από { $most } σελίδες, γι' αυτό σταμάτησε αυτή. Ανανέωσέ την για να παίξεις εδώ.
refused-not-yours-to-open = Αυτός ο αγώνας δεν ανοίγει από εδώ. Πάτα «Άνοιξε το τάβλι» στο τελευταίο του μήνυμα στο Discord.
refused-servers-only = Αυτή η εντολή είναι για διακομιστές. Εδώ μπορείς να παίξεις με τον Καφετζή, με το /play.
refused-slow-down = Πολλά μαζί. Ξαναδοκίμασε σε { $seconds ->
        [one] ένα δευτερόλεπτο
       *[other] { $seconds } δευτερόλεπτα
    }.
refused-reviews-pending = Περιμένεις ήδη { $most } αναλύσεις. Ξαναδοκίμασε όταν ετοιμαστεί η μία.
refused-reviews-full = Περιμένουν πολλές αναλύσεις αυτή τη στιγμή. Ξαναδοκίμασε σε λίγα λεπτά.
refused-match-damaged = Το αρχείο αυτού του αγώνα έχει χαλάσει, γι' αυτό τον έβαλα στην άκρη. Όποιος φιλοξενεί το bot θα βρει λεπτομέρειες στο αρχείο καταγραφής.
which-match = Ποιον αγώνα εννοείς;
saved-not-shown = Όλα αποθηκεύτηκαν, αλλά το Discord δεν δέχτηκε το τάβλι. { $status ->
        [playing] Θα ξαναδοκιμάσω, ή γράψε /board.
       *[other] Θα ξαναδοκιμάσω.
    }
sorry = Συγγνώμη, κάτι πήγε στραβά. Οι αγώνες σου είναι ασφαλείς: ξαναδοκίμασε ή γράψε /board.
sorry-storage = Συγγνώμη, αυτή τη στιγμή δεν μπορώ να αποθηκεύσω. Δεν χάθηκε τίποτα: ξαναδοκίμασε σε λίγο.
sorry-discord = Συγγνώμη, το Discord δεν δέχτηκε την απάντησή μου. Ξαναδοκίμασε.
cancelled = Δεν άλλαξε τίποτα.

## Matches and resigning

listed-your-turn = ▶️ Παίζεις εσύ · { $rival } · { $game } · { $link }
listed-their-turn = ⏳ Παίζει { $rival } · { $game } · { $link }
listed-invited = ✉️ { $rival } σε προκαλεί · { $game } · { $link }
listed-inviting = ✉️ Προκάλεσες { $rival } · { $game } · { $link }
listed-more = … και { $count } ακόμη.
resign-cost = Αν παρατήσεις την παρτίδα, { $rival } παίρνει { $points ->
        [one] **1 πόντο**.
       *[other] **{ $points } πόντους**, διπλό, γιατί δεν έχεις μαζέψει κανένα πούλι.
    }
resign-decides = Αυτό αρκεί για να κερδίσει τον αγώνα.
resign-or-match = Ο αγώνας μετά συνεχίζεται. Αν παρατήσεις τον αγώνα, τελειώνει τώρα με ήττα σου.

## Standings

ladder-title = 🏆 **Κατάταξη** · σεζόν { $season }
ladder-empty = Δεν έχει τελειώσει ακόμη αγώνας μεταξύ παικτών. Ξεκίνα έναν με το /challenge.
ladder-empty-house = Κανείς δεν έχει τελειώσει αγώνα σε αυτό το επίπεδο. Ξεκίνα έναν με το /play.
ladder-own = { $name }, είσαι στη θέση { $rank }: { $figures }
ladder-unranked = { $name }, τελείωσε έναν αγώνα για να μπεις στη λίστα.
ladder-house = **Με τον Καφετζή** (νίκες–ήττες, εκτός βαθμολογίας)
stats-title = 📊 { $name } · σεζόν { $season }
stats-rating = Βαθμολογία **{ $rating }**, θέση { $rank } εδώ
stats-record = Αγώνες: { $record }
stats-gammons = Διπλά: { $won } υπέρ, { $lost } κατά
stats-winning = Σερί: { $count ->
        [one] μία νίκη
       *[other] { $count } νίκες
    }
stats-losing = Σερί: { $count ->
        [one] μία ήττα
       *[other] { $count } ήττες
    }
stats-unrated = Κανένας αγώνας με άλλον παίκτη ακόμη.
stats-versus = Αντίπαλος { $rival }: { $record }
stats-doubles = Διπλές ζαριές: { $doubles } στις { $rolls }· τα τίμια ζάρια δίνουν περίπου { $expected }
stats-errors = Δείκτης λαθών **{ $rate }** ({ $grade }) σε { $count ->
        [one] έναν αναλυμένο αγώνα
       *[other] { $count } αναλυμένους αγώνες
    }
stats-chart = { $name }: βαθμολογία { $count ->
        [one] στον τελευταίο αγώνα
       *[other] σε { $count } αγώνες
    }

## Hints and reviews

hint-title = 💡 Οι καλύτερες κινήσεις στον αγώνα { $id }:
hint-wins = νίκη { $win }
hint-gammons = διπλό: { $gammon } υπέρ, { $lose } κατά
review-progress = 🔍 Κοιτάζω κάθε ζαριά… { $bar } { $share }
review-queued = 🔍 Η ανάλυσή σου περιμένει τη σειρά της.
review-late = 🔍 Η ανάλυση αργεί. Θα σε ειδοποιήσω σε αυτό το κανάλι μόλις ετοιμαστεί.
review-ready = 🔍 { $name }, η ανάλυση του αγώνα { $id } είναι έτοιμη.
review-nothing = Κανείς δεν έπαιξε σε αυτόν τον αγώνα, οπότε δεν υπάρχει κάτι για ανάλυση.
review-title = 🔍 **Ανάλυση του αγώνα { $id }**
review-errors = Δείκτης λαθών **{ $rate }** ({ $grade }) σε { $count ->
        [one] μία απόφαση
       *[other] { $count } αποφάσεις
    }
review-luck = Τύχη **{ $luck }** · χαμένα από λάθη { $lost }
review-flawless = Δεν έγινε κανένα σοβαρό λάθος.
review-scale = Δείκτης λαθών: χιλιοστά του πόντου που χάνονται ανά απόφαση· όσο μικρότερος τόσο καλύτερα. Τύχη και λάθη: πιθανότητα νίκης στον αγώνα, αθροιστικά.
review-chart = { $name }: πιθανότητα νίκης
review-game = Παρτίδα { $number }
review-mistake = 🔍 **Λάθος { $page } από { $pages }**
review-played = { $name } έφερε { $roll } και έπαιξε **{ $play }**.
review-best = Το καλύτερο ήταν **{ $play }**.
review-cost = Κόστος: { $loss } του πόντου, ή { $cost } στην πιθανότητα νίκης στον αγώνα.
picture-played = Παίχτηκε
picture-best = Καλύτερο
grade-expert = μάστορας
grade-strong = δυνατός
grade-good = καλός
grade-casual = μέτριος
grade-beginner = αρχάριος
verdict-forfeit = { $winner } κέρδισε με παραίτηση ή στον χρόνο, περισσότερο παρά με τα ζάρια ή την τέχνη.
verdict-skill = { $winner } κέρδισε με την τέχνη, κόντρα στα ζάρια.
verdict-both = { $winner } έπαιξε καλύτερα και είχε και καλύτερα ζάρια.
verdict-dice = { $winner } κέρδισε με τα ζάρια, αν και έκανε τα βαρύτερα λάθη.
verdict-neither = { $winner } κέρδισε χωρίς να έχει ούτε καλύτερα ζάρια ούτε καλύτερο παιχνίδι.
judge-bgsage = { $games }: έκρινε η μηχανή bgsage.
judge-network = { $games }: έκρινε το δικό μας δίκτυο, που μπορεί να κάνει λάθος.
because = Η καλύτερη κίνηση { $reasons }.
because-hit = χτυπά πούλι
because-pin = πλακώνει πούλι
because-keep-pin = κρατά το πλάκωμα
because-makes = { $count ->
        [one] κάνει πόρτα στο { $points }
       *[other] κάνει πόρτες στα { $points }
    }
because-keeps = { $count ->
        [one] κρατά την πόρτα στο { $points }
       *[other] κρατά τις πόρτες στα { $points }
    }
because-bears-off = { $count ->
        [one] μαζεύει ένα πούλι παραπάνω
       *[other] μαζεύει { $count } πούλια παραπάνω
    }
because-brings-home = { $count ->
        [one] φέρνει ένα πούλι στην περιοχή
       *[other] φέρνει { $count } πούλια στην περιοχή
    }
because-safer = είναι πιο ασφαλής: { $danger ->
        [pin] πλακώνεται
       *[hit] χτυπιέται
    } με { $best } από τις 36 ζαριές, αντί για { $played }
because-bolder = Η καλύτερη κίνηση ρισκάρει για καλύτερη θέση: { $danger ->
        [pin] πλακώνεται
       *[hit] χτυπιέται
    } με { $best } από τις 36 ζαριές, αντί για { $played }.
because-placement = Οι δύο κινήσεις είναι το ίδιο ασφαλείς· η καλύτερη στήνει πιο σωστά τα πούλια για την επόμενη ζαριά.

## Records

exported = Ορίστε ο αγώνας { $id }. Μπορεί να τον ελέγξει οποιοσδήποτε με το `portes verify`.
dice-passed =
    ✅ Ξανάπαιξα τον αγώνα: κάθε κίνηση είναι έγκυρη, και οι { $count } ζαριές βγαίνουν από το μυστικό, που έχει αποτύπωμα `{ $hash }`.
    Σύγκρινέ το με αυτό της πρόκλησης. Για έλεγχο χωρίς εμένα, γράψε /export.
    -# Αυτό δείχνει ότι τα ζάρια ήταν ορισμένα από την αρχή. Δεν δείχνει ότι όποιος φιλοξενεί το bot δεν κοίταξε το μυστικό.
dice-failed = ❌ Ο αγώνας { $id }, όπως είναι αποθηκευμένος, δεν περνά τον έλεγχο. Πες το σε όποιον φιλοξενεί το bot· η αιτία είναι στο αρχείο καταγραφής.

## Settings and privacy

settings =
    ⚙️ **Ρυθμίσεις**
    Νήματα: { $threads }
    Πόντοι αγώνα: { $length }
    Ρολόι: { $clock }
    Γλώσσα: { $language }
    Σεζόν: { $season }
season-ask = Να αρχίσει η σεζόν { $season }; Όλοι ξεκινούν πάλι από το 1500. Οι παλιές σεζόν μένουν ορατές στο /leaderboard.
season-started = Η σεζόν { $season } άρχισε.
forget-ask =
    Το όνομα και το αναγνωριστικό σου στο Discord θα σβηστούν από όλα τα αρχεία μου, σε κάθε διακομιστή. Η βαθμολογία σου χάνεται οριστικά· οι αντίπαλοί σου κρατούν τα αποτελέσματά τους. { $count ->
        [0] Δεν αναιρείται.
        [one] Ο ανοιχτός αγώνας ή η πρόκλησή σου εγκαταλείπεται. Δεν αναιρείται.
       *[other] Οι { $count } ανοιχτοί αγώνες και προκλήσεις σου εγκαταλείπονται. Δεν αναιρείται.
    }
forget-done = Έγινε: δεν σε ξέρω πια. Όσα μηνύματα έχουν ήδη σταλεί στο Discord μένουν όπως είναι.
privacy =
    🔒 **Τα δεδομένα σου**
    Κρατώ το αναγνωριστικό και το όνομά σου στο Discord, τις προτιμήσεις σου για το τάβλι, και τους αγώνες σου: κινήσεις, ζάρια, αποτελέσματα, αναλύσεις και το πού παίζονται. Δεν μπορώ να διαβάσω τα μηνύματά σου.
    Το /forget σβήνει την ταυτότητά σου όποτε θέλεις. Τα αρχεία ενός διακομιστή σβήνονται 30 μέρες αφού με αφαιρέσει.
    Όλες οι λεπτομέρειες είναι στο `docs/hosting.md`, στον κώδικα του bot. Για οτιδήποτε άλλο, ρώτα όποιον το φιλοξενεί.

## Rules

rules-portes =
    🎲 **Πόρτες**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα. Όποιος τα μαζέψει πρώτος παίρνει 1 πόντο (μονό), ή 2 (διπλό) αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Παίζεις ό,τι παίζεται.
    • Δύο πούλια μαζί κάνουν **πόρτα**, που είναι κλειστή για τον άλλον.
    • Πέφτοντας σε μονό πούλι το **χτυπάς**, και πρέπει να ξαναμπεί πριν κουνηθεί άλλο.
    • Το μάζεμα αρχίζει όταν όλα σου τα πούλια είναι στην περιοχή σου.
rules-tavla =
    🎲 **Τάβλα**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα, όπως στις Πόρτες: δύο πούλια κάνουν πόρτα, και το μονό χτυπιέται. Υπάρχουν δύο ακόμη περιορισμοί.
    • Πούλι που χτυπά μέσα στην περιοχή σου δεν προχωρά άλλο στην ίδια ζαριά.
    • Στο μάζεμα δεν επιτρέπεται να χάνεις βήματα.
rules-plakoto =
    🎲 **Πλακωτό**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα. Ο πρώτος παίρνει 1 πόντο, ή 2 αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Παίζεις ό,τι παίζεται.
    • Πέφτοντας σε μονό πούλι το **πλακώνεις** 🔒 μέχρι να φύγεις.
    • Δύο πούλια, ή ένα πλάκωμα, κάνουν πόρτα. Με πλακωμένο πούλι δεν μαζεύεις.
    • Το τελευταίο σου πούλι στο 24 είναι η **μάνα**. Αν πιαστεί, χάνεις διπλό μόλις ο άλλος αδειάσει το δικό του 24. Αν πιαστούν και οι δύο, είναι ισοπαλία.
rules-fevga =
    🎲 **Φεύγα**
    Και οι δύο τρέχουν με την ίδια φορά, από το 24 στην **περιοχή** τους, 6 ως 1, και μαζεύουν. Ο πρώτος παίρνει 1 πόντο, ή 2 αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Παίζεις ό,τι παίζεται.
    • Ένα πούλι κάνει πόρτα. Κανένα δεν χτυπιέται.
    • Το πρώτο σου πούλι πρέπει να φτάσει στο 11 πριν φύγει δεύτερο από το 24.
    • Δεν κρατάς όλες τις θέσεις 24 ως 19, ούτε εξάπορτο ακριβώς μπροστά από στοίβα με όλα τα πούλια του άλλου.
rules-tavli =
    🎲 **Τάβλι**
    Ο πλήρης αγώνας: **Πόρτες**, **Πλακωτό** και **Φεύγα** με τη σειρά, με κοινό σκορ.
    Κάθε παρτίδα δίνει 1 πόντο (μονό), ή 2 (διπλό) αν ο χαμένος δεν έχει μαζέψει κανένα πούλι, και ο νικητής ξεκινά την επόμενη. Η ισοπαλία δεν δίνει πόντους. Δεν υπάρχει κύβος διπλασιασμού.
rules-buttons = **Τα κουμπιά**
    Τα ζάρια πέφτουν μόνα τους. Το `13/7` πάει ένα πούλι από το 13 στο 7· το `*` είναι χτύπημα ή πλάκωμα, το `(2)` δύο φορές, το `bar` χτυπημένο πούλι και το `off` μάζεμα. Η **Αναίρεση** ισχύει ως την **Επιβεβαίωση**.
    Κάθε πλευρά μετρά τις θέσεις από τη δική της περιοχή. Το πούλι με την τελεία μόλις ήρθε από τον διακεκομμένο κύκλο.

## The touch board. The page fills in the values, so only $count, from 0 to 15, can choose a form.

web-board = Τάβλι
web-terms = { $game } · παρτίδα { $number } · στους { $length }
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
web-game-over = Τέλος παρτίδας { $number }
web-undo = { button-undo }
web-confirm = { button-confirm }
web-skip = Προσπέρασε
web-next-game = Επόμενη παρτίδα
web-menu = Μενού
web-close = Κλείσιμο
web-sound = Ήχοι
web-dice-hash = Τα ζάρια είναι σφραγισμένα: { $hash }
web-other-matches = Οι άλλοι αγώνες σου
web-listed-yours = #{ $id } { $rival } · { $game } · σειρά σου
web-listed-theirs = #{ $id } { $rival } · { $game }
web-next-match = Επόμενος αγώνας, όπου είναι σειρά σου: { $rival }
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
web-replay = Ξαναδές τον
web-scrub = Ζαριά
web-first = Πρώτη ζαριά
web-previous = Προηγούμενη ζαριά
web-next = Επόμενη ζαριά
web-last = Τελευταία ζαριά
web-end-replay = Τέλος επανάληψης
web-point = Θέση { $point }
web-bar = Χτυπημένα
web-far-bar = Χτυπημένα απέναντι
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
web-undone = Η κίνηση πάρθηκε πίσω.

# Greek, model-written and not yet read by a native speaker. docs/contributing.md says how to
# correct it. A Greek name needs an article, which has a gender. The house gets its article and its
# case through WHO(). A person's gender is not known, so their name stands bare:
# «alice έφερε», «για alice». Write for the ear, short first.
#
# One word for one thing: αγώνας (match), παρτίδα (game), μονό and διπλό (what a game is won by),
# στα χαρτιά (by forfeit), σφραγίδα (the dice hash), αποτύπωμα (the record's digest), παρών
# (check-in), βοήθεια (hint), σέρβερ (but διακομιστής in the names of Discord's own menus).

language-name = Ελληνικά
language-automatic = Η γλώσσα του σέρβερ

demo-welcome =
    🧪 Αυτό το Discord είναι ψεύτικο, για δοκιμή. Πιο πάνω βλέπεις πώς καλωσορίζω κάθε νέο σέρβερ: πάτα **Τα δικά μου** και **Ρυθμίσεις**, ή κόψε δρόμο από εδώ.
    Έκανες πρόκληση; Άλλαξε το **Viewing as** για να τη δεχτείς.

## Commands

command-challenge = Προκάλεσε έναν φίλο, ή όποιον θέλει, σε αγώνα
command-play = Παίξε τώρα με τον Καφετζή, το bot του μαγαζιού
command-move = Γράψε την κίνησή σου αντί να πατήσεις κουμπιά
command-board = Φέρε ξανά το τάβλι σου, σε εικόνα ή κείμενο
command-resign = Παράτησε την παρτίδα ή όλο τον αγώνα (ρωτάει πρώτα)
command-matches = Δες τους αγώνες σου, πρώτα όσους σε περιμένουν
command-leaderboard = Δες ποιος προηγείται στον σέρβερ
command-stats = Δες τα αποτελέσματα, τη βαθμολογία και τα ζάρια ενός παίκτη
command-hint = Δες τις καλύτερες κινήσεις, μόνο με τον Καφετζή
command-review = Δες τα λάθη και την τύχη ενός αγώνα που τελείωσε
command-export = Πάρε έναν τελειωμένο αγώνα σε αρχείο .mat, με το μυστικό των ζαριών
command-rules = Μάθε το παιχνίδι και τα κουμπιά
command-settings = Κανόνισε πώς παίζονται οι αγώνες εδώ
command-forget = Σβήσε τα στοιχεία σου από παντού (ρωτάει πρώτα)

option-opponent = Ποιον προκαλείς· αν το αφήσεις κενό, δέχεται όποιος θέλει
option-length = Στους πόσους πόντους
option-opening = Τι γίνεται με τα δύο ζάρια που δείχνουν ποιος ξεκινά
option-clock = Πόσο χρόνο έχουν οι παίκτες
option-game = Ποιο παιχνίδι· αν δεν διαλέξεις, το συνηθισμένο του σέρβερ
option-level = Πόσο καλά παίζει ο Καφετζής· μέτριος, αν δεν διαλέξεις
option-private = Με True τον αγώνα τον βλέπεις μόνο εσύ, και δεν μετρά στην κατάταξη
option-play = Για παράδειγμα 13/7 8/7, μπάρα/22 ή 6/έξω
option-style = Εικόνα ή κείμενο· θα το θυμάμαι
option-mirror = Μαζεύεις αριστερά· θα το θυμάμαι
option-confirm = Με False η ζαριά κλείνει με την τελευταία κίνηση, χωρίς Επιβεβαίωση· θα το θυμάμαι
option-ladder-game = Μέτρα μόνο τους αγώνες αυτού του παιχνιδιού
option-ladder-house = Δες ποιος κερδίζει τον Καφετζή σε αυτό το επίπεδο
option-season = Μια προηγούμενη σεζόν
option-member = Ποιου παίκτη· τα δικά σου, αν δεν διαλέξεις
option-versus = Δες και πώς τα πάει με αυτόν τον παίκτη
option-match = Ποιος αγώνας· ο τελευταίος, αν δεν διαλέξεις
option-rules-game = Ποιο παιχνίδι να εξηγήσω
option-threads = Κάθε αγώνας στο δικό του νήμα
option-default-length = Πόντοι για τη νίκη, αν δεν διαλέξουν οι παίκτες
option-default-clock = Το ρολόι, αν δεν διαλέξουν οι παίκτες
option-language = Η γλώσσα για το τάβλι και την κατάταξη
option-new-season = Όλοι από την αρχή· η παλιά σεζόν δεν σβήνεται (ρωτάει πρώτα)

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
choice-live = Γρήγορο: 2 λεπτά η κίνηση
choice-rapid = Ράπιντ: 12″ η κίνηση και απόθεμα 2 λεπτά ο πόντος
choice-blitz = Μπλιτς: 8″ η κίνηση και απόθεμα 20″ ο πόντος (τάβλι αφής)
choice-daily = Χαλαρό: 2 μέρες η κίνηση
choice-none = Χωρίς ρολόι
choice-reroll = Όποιος ξεκινά ξαναρίχνει
choice-keep = Όποιος ξεκινά παίζει τα πρώτα ζάρια
level-beginner = αρχάριος
level-casual = μέτριος
level-strong = δυνατός
level-expert = μάστορας
clock-live = 2 λεπτά η κίνηση
clock-rapid = ράπιντ (12″ η κίνηση + 2′ ο πόντος)
clock-blitz = μπλιτς (8″ η κίνηση + 20″ ο πόντος)
clock-daily = 2 μέρες η κίνηση
clock-none = χωρίς ρολόι
opening-keep = όποιος ξεκινά παίζει τα πρώτα ζάρια
style-picture = Εικόνα
style-text = Κείμενο
on = ναι
off = όχι
house = Καφετζής ({ $level })
anyone = όποιος θέλει
forgotten = Πρώην παίκτης
notation-bar = μπάρα
notation-off = έξω
mother = μάνα
terms = { $game } · { $length ->
        [one] στον { $length } πόντο
       *[other] στους { $length } πόντους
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
        [r22] δυάρες
        [r33] τριάρες
        [r44] ντόρτια
        [r55] πεντάρες
        [r66] εξάρες
        [r21] ασσόδυο
       *[other] { $high }-{ $low }
    }

## Buttons

button-accept = Δέχομαι
button-decline = Δεν δέχομαι
button-withdraw = Την παίρνω πίσω
button-undo = Αναίρεση
button-confirm = Επιβεβαίωση
button-more = Άλλες κινήσεις
button-more-matches = Άλλοι αγώνες
button-rematch = Ρεβάνς
button-review = Ανάλυση
button-check-dice = Έλεγχος ζαριών
button-details = Λεπτομέρειες
button-resign-game = Παρατάω την παρτίδα
button-resign-match = Παρατάω τον αγώνα
button-play-on = Συνεχίζω
button-previous = Προηγούμενο
button-next = Επόμενο
button-mistakes = Τα χειρότερα λάθη
button-cancel = Άκυρο
button-forget = Ξέχασέ με
button-new-season = Πάμε για νέα σεζόν
button-privacy = Τα στοιχεία σου
button-open = Άνοιξε το τάβλι
button-go-to-board = Παίξε στο τάβλι
button-launch = Άνοιξέ το στο Discord
button-watch = Δες τον αγώνα
button-go-there = Πάμε εκεί
button-hint = Δώσε μου βοήθεια
button-demo-touch = Παίξε στο τάβλι αφής
button-demo-buttons = Παίξε με κουμπιά
button-demo-friend = Προκάλεσε κάποιον

## Challenges

card-offered = 🎲 { $white } προκαλεί { $black }!
card-open = 🎲 { $white } ψάχνει αντίπαλο. Κάθεται { $black }!
card-on = 🎲 Παίζουν { $white } – { $black }.
card-expires = Η πρόκληση λήγει { $when }.
card-private = Τον βλέπεις μόνο εσύ. Αν τον χάσεις από μπροστά σου: `/board`.
card-elsewhere = Παίζουν στο { $channel }: εδώ δεν αρχίζουν πια αγώνες.
card-declined = { $black } είπε όχι στην πρόκληση από { $white }.
card-withdrawn = { $whom ->
        [nobody] { $white } πήρε πίσω την πρόκληση.
       *[someone] { $white } πήρε πίσω την πρόκληση για { $black }.
    }
card-expired = { $whom ->
        [nobody] { $white } έψαχνε αντίπαλο, μα δεν έκατσε κανείς.
       *[someone] Η πρόκληση από { $white } για { $black } έληξε.
    }
dice-hash = Αγώνας #{ $id } · τα ζάρια σφραγίστηκαν: `{ $hash }`

## The board

board-to-play = { $name }, σειρά σου: έφερες **{ $roll }**
board-reserves = ⏱️ Απόθεμα: { $white } · { $black }
board-needs-page = Το μπλιτς παίζεται στο τάβλι αφής.
refused-needs-touch-board = Το μπλιτς θέλει το τάβλι αφής, που εδώ δεν είναι ανοιχτό. Διάλεξε `clock:rapid`.
board-deadline = ⏳ Ο χρόνος τελειώνει { $when }.
board-reminder = ⏰ **Ο χρόνος τελειώνει { $when }**. Αν δεν παίξεις, χάνεις { $stake ->
        [match] **όλο τον αγώνα**.
       *[game] την παρτίδα.
    }
board-draft = Ως τώρα: **{ $play }**. Πάτα την επόμενη κίνηση.
board-turned = Παίζει { $name }, και το τάβλι γύρισε. Η τελευταία κίνηση είναι με τους αριθμούς που βλέπεις τώρα.
board-score-stood = Σταμάτησαν στο:
board-is-in-thread = Παίζεται σε νήμα. [Πήγαινε στο τάβλι]({ $link })
board-draft-complete = Παίζεις **{ $play }**. Πάτα Επιβεβαίωση.
board-help = Τα πούλια σου είναι τα { $mine } και πάνε από το 24 προς το 1. { $finish ->
        [nothing] Πάτα τις κινήσεις σου
       *[confirm] Πάτα τις κινήσεις σου και μετά Επιβεβαίωση
    }: το `{ $source }/{ $target }` πάει ένα πούλι από το { $source } στο { $target }.
gist-portes = Τα μονά πούλια χτυπιούνται.
gist-tavla = Τα μονά πούλια χτυπιούνται· αν χτυπήσεις μέσα στην περιοχή σου, μένεις εκεί.
gist-plakoto = Τα μονά πούλια πλακώνονται. Πρόσεχε τη μάνα, το τελευταίο σου πούλι στο 24.
gist-fevga = Και ένα μόνο πούλι κάνει πόρτα. Δεύτερο πούλι βγάζεις αφού το πρώτο φτάσει στο 11.
board-more-rules = Περισσότερα στο /rules.
board-house-thinking = Ο Καφετζής το σκέφτεται λίγο παραπάνω. Θα παίξει μόνος του.
board-abandoned = 30 μέρες δεν έπαιξε κανείς. Ο αγώνας τελείωσε και δεν μετρά.
board-retired = Το τάβλι πήγε [εδώ]({ $link }).
board-retired-in-private = Υπάρχει πιο καινούργιο τάβλι.
board-is-at = Έγινε. [Πήγαινε στο τάβλι]({ $link })
link = [άνοιξε]({ $link })
board-bar = χτυπημένα
board-off = μαζεμένα
board-alt = { $game }, κάθε πλευρά με τη δική της αρίθμηση. Άσπρα, { $white }: { $mine }. Μαύρα, { $black }: { $theirs }. Ζάρια: { $dice }.
board-key = + ήρθε εδώ, - έφυγε από εδώ
banner-to-play = παίζει
banner-winner = νίκη
banner-winner-by-forfeit = νίκη στα χαρτιά
preferences-saved = Το κράτησα για το επόμενο τάβλι σου.
link-to-play =
    🎲 Ορίστε το τάβλι σου για τον αγώνα { $id }. Άγγιξε ή σύρε τα πούλια. Δουλεύουν και τα κουμπιά εδώ.
    -# Ο σύνδεσμος παίζει για σένα για { $hours } ώρες. Μην τον δώσεις πουθενά. Όποιος θέλει να βλέπει, πατά «Άνοιξε το τάβλι».
link-to-play-there =
    🎲 Ορίστε το τάβλι σου για τον αγώνα { $id }. Άγγιξε ή σύρε τα πούλια.
    -# Ο σύνδεσμος παίζει για σένα για { $hours } ώρες. Μην τον δώσεις πουθενά.
link-to-watch =
    👀 Πάρε καρέκλα και δες τον αγώνα { $id }.
    -# Ο σύνδεσμος ανοίγει και τους δικούς σου αγώνες για { $hours } ώρες. Μην τον δώσεις πουθενά.

story-opened = Έριξαν από ένα ζάρι: ⚪ { $white } – { $black } ⚫. { WHO($starter) ->
        [house] Ξεκινά ο { $starter }.
       *[person] Ξεκινά { $starter }.
    }
story-played = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έφερε { $roll }: { $play }.
story-forced = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έφερε { $roll }: { $play }, αναγκαστικά.
story-no-move = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έφερε { $roll } και δεν είχε κίνηση.
story-to-play = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έφερε { $roll } και παίζει.
story-your-turn = Σειρά σου, έφερες { $roll }.
story-rating = { $name }: { $old } → { $new }
story-hit = { $count ->
        [one] Χτύπησε πούλι!
       *[other] Χτύπησε { $count } πούλια!
    }
story-pin = { $count ->
        [one] Πλάκωσε πούλι!
       *[other] Πλάκωσε { $count } πούλια!
    }
story-headline = { $game } · { $number }η παρτίδα · { $length ->
        [one] στον { $length } πόντο
       *[other] στους { $length } πόντους
    }
story-rotation = { $rotation }: { $game }
story-rotation-next = { $rotation }: { $game }, μετά { $following }
story-run-stuck = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } δεν είχε κίνηση σε { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-run-forced = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έπαιξε αναγκαστικά { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-run-played = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έπαιξε { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-mother-alone = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }
    } έχει τη μάνα ξεσκέπαστη.
story-mother-pinned = { WHO($name) ->
        [house] Ο Καφετζής
       *[person] { $name }
    } έχει τη μάνα πιασμένη! Χάνει διπλό μόλις { WHO($rival) ->
        [house] ο Καφετζής
       *[person] { $rival }
    } αδειάσει την αφετηρία.
story-one-die = Ξεκίνα με το { $die }.
story-one-die-blocked = Ξεκίνα με το { $die }: για το { $idle } δεν υπάρχει ακόμα ανοιχτή θέση.
story-one-die-bar = Ξεκίνα με το { $die }: το χτυπημένο πούλι δεν μπαίνει με το { $idle }, γιατί εκεί έχει πόρτα.
story-one-die-incomplete = Ξεκίνα με το { $die }: αν αρχίσεις με το { $idle }, δεν βγαίνει όλη η ζαριά.
story-ended-in = { $number }η παρτίδα: { $how }.
story-worth-the-match = Η παρτίδα άξιζε όσο ο αγώνας.
story-won = { $game }, { $number }η παρτίδα: { $points ->
        [one] μονό
       *[other] διπλό
    } για { WHO($winner) ->
        [house] τον Καφετζή
       *[person] { $winner }
    } (+{ $points }), { $how }.
story-draw = { $game }, { $number }η παρτίδα: ισοπαλία, { $how }.
ended-borne-off = { $margin ->
        [single] τα μάζεψε όλα
        [backgammon] τριπλό: { $loser } δεν μάζεψε πούλι κι έχει ακόμα ένα πίσω
       *[other] { WHO($loser) ->
            [house] ο Καφετζής
           *[person] { $loser }
        } δεν μάζεψε ούτε ένα
    }
ended-mother = { WHO($loser) ->
        [house] έπιασε τη μάνα του Καφετζή
       *[person] έπιασε τη μάνα
    }
ended-both-mothers = πιάστηκαν και οι δύο μάνες
ended-deadlock = κανείς δεν έχει κίνηση
ended-resigned = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] { $loser }
    } τα παράτησε
ended-resigned-match = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] { $loser }
    } παράτησε τον αγώνα
ended-clock = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] { $loser }
    } ξέμεινε από χρόνο
ended-reserve = { $loser } ξέμεινε από χρόνο
ended-clock-twice = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] { $loser }
    } ξέμεινε από χρόνο δύο φορές στη σειρά, και πάει ο αγώνας

match-won = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } πήρε τον αγώνα { $won }–{ $lost } κόντρα { WHO($loser) ->
        [house] στον Καφετζή
       *[person] σε { $loser }
    }.
match-won-on-time = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } πήρε τον αγώνα κόντρα { WHO($loser) ->
        [house] στον Καφετζή
       *[person] σε { $loser }
    }, από χρόνο.
match-won-by-resignation = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } πήρε τον αγώνα κόντρα { WHO($loser) ->
        [house] στον Καφετζή
       *[person] σε { $loser }
    }, που τα παράτησε.
match-rating = { $name } { $old } → **{ $new }** ({ $change })
match-unrated = Με τον Καφετζή δεν παίζεις για βαθμολογία.
practice-uncounted = Η προπόνηση δεν μετρά στην κατάταξη.
result-unrated = Δεν μετρά στη βαθμολογία.
match-assisted = Έπεσε βοήθεια, οπότε η νίκη δεν μετρά στην κατάταξη.
match-digest = Αποτύπωμα των κινήσεων: `{ $digest }`

## Why a play was refused or cut short

cause-unreadable = Το { $text } δεν το πιάνω. Γράψε κάτι σαν `13/7 8/7`, `μπάρα/22` ή `6/έξω`.
cause-backwards = Το { $move } δεν πάει μπροστά. Τα πούλια πάνε από τους μεγάλους αριθμούς στους μικρούς.
cause-no-checker = Δεν έχεις πούλι για το { $move }.
cause-closed = Το { $move } δεν περνά: έχει πόρτα.
cause-not-home = { $pins ->
        [yes] Για να μαζέψεις, τα θες όλα μέσα, από το 6 ως το 1, και κανένα πλακωμένο.
       *[no] Για να μαζέψεις, τα θες όλα μέσα, από το 6 ως το 1.
    }
cause-higher-first = Πρώτα τα πίσω πούλια: με μεγαλύτερο ζάρι μαζεύεις μόνο από την πιο ψηλή σου θέση.
cause-wrong-dice = Αυτά δεν βγαίνουν με { $dice }.
cause-other-roll = Έγραψες ζαριά { $stated }, αλλά έφερες { $dice }.
cause-incomplete = Ζάρι που παίζεται δεν το αφήνεις.
cause-higher-die = Όταν παίζεται μόνο το ένα ζάρι, παίζεις το μεγάλο.
cause-blocked = Η υπόλοιπη ζαριά πέφτει σε κλειστές θέσεις.
cause-bar = Αν δεν μπει πρώτα το χτυπημένο πούλι, δεν παίζει κανένα άλλο.
cause-hit-and-run = Πούλι που χτυπά μέσα στην περιοχή του δεν προχωρά άλλο στην ίδια ζαριά.
cause-wasted-pips = Στο μάζεμα δεν χαραμίζεις βήματα.
cause-pinned = Το πλακωμένο πούλι δεν κουνιέται, ούτε σε αφήνει να μαζέψεις.
cause-first-checker = Δεύτερο πούλι δεν φεύγει από το 24 πριν το πρώτο φτάσει στο 11 ή πιο πέρα.
cause-first-six = Δεν κάνει να κρατάς όλες τις θέσεις από το 24 ως το 19.
cause-full-block = Δεν κάνει να αφήσεις εξάπορτο μπροστά σε όλα τα πούλια του αντιπάλου.
cause-two-routes = Εννοείς { $first } ή { $second }; Γράψε ποιο.

## Refusals and apologies

refused-yourself = Με τον εαυτό σου δεν γίνεται. Παίξε με τον Καφετζή: /play.
refused-bot-opponent = Τα bot δεν δέχονται προκλήσεις. Παίξε με τον Καφετζή: /play.
refused-own-challenge = Η πρόκληση είναι δική σου. Περίμενε απάντηση ή πάρε την πίσω.
refused-not-challenged = Η πρόκληση είναι για άλλον. Κάνε τη δική σου με το /challenge.
refused-not-your-challenge = Την πρόκληση την παίρνει πίσω μόνο όποιος την έκανε.
refused-challenge-closed = Η πρόκληση δεν ισχύει πια.
refused-too-many = Έχεις ήδη { $most } αγώνες ή προκλήσεις εδώ, δεν χωράει άλλο. Δες το /matches.
refused-opponent-gone = Ο αντίπαλός σου έσβησε τα στοιχεία του. Ρεβάνς δεν έχει.
refused-rematch-exists = Υπάρχει ήδη ρεβάνς: { $link }
refused-practice-exists = Η ρεβάνς άρχισε ήδη. Δες τη με `/board`.
refused-not-playing = Δεν παίζεις σε αυτόν τον αγώνα. Ξεκίνα δικό σου με το /challenge ή το /play.
refused-not-your-turn = Δεν είναι ακόμα η σειρά σου.
refused-old-board = Αυτό το τάβλι είναι παλιό, δεν άλλαξε τίποτα. Πήγαινε στο τελευταίο ή γράψε /board.
refused-match-over = Ο αγώνας τελείωσε.
refused-game-over = Η παρτίδα τελείωσε ήδη. Δεν παράτησες τίποτα.
refused-stakes-changed = ⚠️ Στο μεταξύ άλλαξε το τι χάνεις. Δεν τα παράτησες ακόμα.
refused-no-match = Δεν παίζεις κανέναν αγώνα εδώ. Ξεκίνα έναν με /play ή /challenge.
refused-no-such-match = Δεν έχω τέτοιον αγώνα εδώ. Διάλεξε από τη λίστα.
refused-none-finished = Δεν έχεις τελειώσει ακόμα αγώνα.
refused-not-finished = Αυτός ο αγώνας δεν παίχτηκε ως το τέλος.
refused-no-hints = Βοήθεια έχει μόνο όταν παίζεις με τον Καφετζή. Μόλις τελειώσετε, γράψε /review.
refused-no-such-season = Δεν υπάρχει ακόμα τέτοια σεζόν. Είμαστε στη σεζόν { $current }.
refused-season-begun = Η σεζόν { $current } άρχισε ήδη.
refused-never-played = { $name } δεν έχει παίξει ακόμα εδώ.
refused-versus-yourself = Διάλεξε δύο διαφορετικούς παίκτες.
refused-managers-only = Αυτό θέλει το δικαίωμα «Διαχείριση διακομιστή».
refused-cannot-attach = Εδώ δεν με αφήνουν να στέλνω αρχεία. Ζήτα το σε κανάλι που με αφήνουν.
refused-unknown-button = Αυτό το κουμπί δεν το ξέρω σε αυτή την έκδοση.
refused-no-touch-board = Το τάβλι αφής είναι κλειστό σε αυτό το bot. Παίξε με τα κουμπιά.
refused-no-activity = Εδώ το τάβλι δεν ανοίγει μέσα στο Discord. Πάτα τον σύνδεσμο δίπλα στο κουμπί.
refused-link-dead = Ο σύνδεσμος έληξε ή είναι κομμένος. Πάτα «Άνοιξε το τάβλι» στον αγώνα, στο Discord, για να πάρεις καινούργιο.
refused-board-full = Το τάβλι αφής γέμισε. Θα ξαναδοκιμάσει μόνο του· τα κουμπιά στο Discord δουλεύουν.
refused-too-many-pages = Έχεις ανοιχτές πάνω από { $most } σελίδες, γι' αυτό σταμάτησε αυτή. Ανανέωσέ την για να παίξεις εδώ.
refused-not-yours-to-open = Αυτός ο αγώνας δεν ανοίγει από εδώ. Πάτα «Άνοιξε το τάβλι» στο τελευταίο του μήνυμα στο Discord.
refused-servers-only = Αυτό γίνεται μόνο σε σέρβερ που έχει το bot. Εδώ έχεις το /challenge και το /play.
refused-slow-down = Πιο σιγά! Ξαναδοκίμασε σε { $seconds ->
        [one] ένα δευτερόλεπτο
       *[other] { $seconds } δευτερόλεπτα
    }.
refused-reviews-pending = Περιμένεις ήδη { $most } αναλύσεις. Ξαναδοκίμασε όταν ετοιμαστεί η μία.
refused-reviews-full = Έχει ουρά για ανάλυση. Ξαναδοκίμασε σε λίγα λεπτά.
refused-match-damaged = Το αρχείο του αγώνα χάλασε, και τον έβαλα στην άκρη. Όποιος τρέχει το bot θα δει στην καταγραφή του τι έγινε.
which-match = Ποιον αγώνα εννοείς;
saved-not-shown = Τα κράτησα όλα, αλλά το Discord δεν πήρε το τάβλι. { $status ->
        [playing] Θα ξαναδοκιμάσω, ή γράψε /board.
       *[other] Θα ξαναδοκιμάσω.
    }
sorry = Συγγνώμη, κάτι μου στράβωσε. Οι αγώνες σου δεν έπαθαν τίποτα: ξαναδοκίμασε ή γράψε /board.
sorry-storage = Συγγνώμη, τώρα δεν μπορώ να σώσω τίποτα. Δεν χάθηκε κάτι: ξαναδοκίμασε σε λίγο.
sorry-discord = Συγγνώμη, το Discord δεν δέχτηκε την απάντησή μου. Ξαναδοκίμασε.
cancelled = Δεν άλλαξε τίποτα.

## Matches and resigning

label-your-turn = σειρά σου
label-their-turn = περιμένεις
label-to-play = { WHO($name) ->
        [house] παίζει ο Καφετζής
       *[person] παίζει { $name }
    }
label-invited = σε προκαλεί
label-inviting = χωρίς απάντηση
label-won = νίκη
label-lost = ήττα
label-won-early = νίκη στα χαρτιά
label-lost-early = ήττα στα χαρτιά
label-winner-early = νίκη στα χαρτιά: { $name }
label-private = ιδιωτικός
label-hours-left = { $count ->
        [one] μένει { $count } ώρα
       *[other] μένουν { $count } ώρες
    }
label-time-left = μένουν { $time }
label-minutes-left = { $count ->
        [one] μένει { $count } λεπτό
       *[other] μένουν { $count } λεπτά
    }
next-match = ▶️ Σε περιμένει κι άλλος αγώνας: { $match }
listed-more = … και { $count } ακόμα.
resign-cost = Αν παρατήσεις την παρτίδα, χάνεις { $points ->
        [one] **μονό**
       *[other] **διπλό**, αφού δεν μάζεψες πούλι
    }: { $rival } +{ $points }.
resign-decides = Έτσι χάνεις και τον αγώνα.
resign-or-match = Ο αγώνας συνεχίζεται. Αν τον παρατήσεις όλο, τον χάνεις εδώ.
resign-rated = **Ο αγώνας μετρά**: αν τον χάσεις, πέφτει η βαθμολογία σου.

## Standings

ladder-title = 🏆 **Κατάταξη** · σεζόν { $season }
ladder-empty = Δεν έχει τελειώσει ακόμα αγώνας που να μετρά. Ξεκίνα έναν με το /challenge.
ladder-empty-over = Εκείνη τη σεζόν δεν τελείωσε κανένας αγώνας.
ladder-empty-house = Κανείς δεν έχει τελειώσει αγώνα σε αυτό το επίπεδο. Ξεκίνα έναν με το /play.
ladder-own = { $name }, είσαι στη θέση { $rank }: { $figures }
ladder-own-over = { $name }, βγήκες στη θέση { $rank }: { $figures }
ladder-unranked = { $name }, τέλειωσε έναν αγώνα που μετρά και μπήκες στη λίστα.
ladder-house = **Με τον Καφετζή** (νίκες–ήττες, εκτός βαθμολογίας)
stats-title = 📊 { $name } · σεζόν { $season }
stats-rating = Βαθμολογία **{ $rating }**, { $rank }η θέση εδώ
stats-record = Αγώνες που μετρούν: { $record }
stats-gammons = Διπλά: πήρε { $won }, έφαγε { $lost }
stats-winning = Σερί: { $count ->
        [one] μία νίκη
       *[other] { $count } νίκες
    }
stats-losing = Σερί: { $count ->
        [one] μία ήττα
       *[other] { $count } ήττες
    }
stats-unrated = Στη σεζόν { $season } δεν έχει τελειώσει ακόμα αγώνα με άλλον παίκτη. Οι επισκέπτες δεν μετράνε.
stats-versus = { WHO($rival) ->
        [house] Αντίπαλος ο { $rival }: { $record }
       *[person] Με { $rival }: { $record }
    }
stats-doubles = Διπλές: { $doubles } σε { $rolls ->
        [one] μία ζαριά
       *[other] { $rolls } ζαριές
    }· τα τίμια ζάρια φέρνουν γύρω στις { $expected }
stats-errors = Δείκτης λαθών **{ $rate }** ({ $grade }) σε { $count ->
        [one] έναν αγώνα
       *[other] { $count } αγώνες
    } με ανάλυση
stats-chart = { $name }: βαθμολογία { $count ->
        [one] στον τελευταίο αγώνα
       *[other] σε { $count } αγώνες
    }

## Hints and reviews

hint-title = 💡 Οι καλύτερες κινήσεις στον αγώνα { $id }:
hint-ask = 💡 Αν πάρεις βοήθεια, η νίκη δεν θα μετρήσει στην κατάταξη. Η ήττα θα μετρήσει.
hint-assisted = Αν κερδίσεις, δεν μετρά στην κατάταξη.
hint-wins = νίκη { $win }
hint-draws = ισοπαλία { $draw }
hint-gammons = διπλό: { $gammon } υπέρ, { $lose } κατά
review-progress = 🔍 Κοιτάζω κάθε ζαριά… { $bar } { $share }
review-queued = 🔍 Η ανάλυσή σου περιμένει τη σειρά της.
review-late = 🔍 Η ανάλυση αργεί. Θα σε φωνάξω εδώ μόλις βγει.
review-late-in-private = 🔍 Η ανάλυση αργεί. Ξαναζήτα τη με /review σε λίγα λεπτά.
review-ready = 🔍 { $name }, βγήκε η ανάλυση του αγώνα { $id }.
review-nothing = Δεν έπαιξε κανείς, τι να αναλύσω;
review-title = 🔍 **Ανάλυση του αγώνα { $id }**
review-errors = Δείκτης λαθών **{ $rate }** ({ $grade }) σε { $count ->
        [one] μία απόφαση
       *[other] { $count } αποφάσεις
    }
review-luck = Τύχη **{ $luck }** · τα λάθη κόστισαν { $lost }
review-flawless = Κανένα σοβαρό λάθος.
review-scale = Δείκτης λαθών: πόσα χιλιοστά του πόντου χάνεις σε κάθε απόφαση. Όσο πιο λίγα, τόσο καλύτερα. Τύχη και λάθη: πόσο άλλαξαν, όλα μαζί, τις πιθανότητες για τον αγώνα.
review-chart = Πιθανότητες νίκης για { WHO($name) ->
        [house] τον Καφετζή
       *[person] { $name }
    }
review-game = Παρτίδα { $number }
review-mistake = 🔍 **Λάθος { $page } από { $pages }**
review-cost = Κόστισε { $loss } πόντους, ή { $cost } στις πιθανότητες για τον αγώνα.
grade-expert = μάστορας
grade-strong = δυνατός
grade-good = καλός
grade-casual = μέτριος
grade-beginner = αρχάριος
verdict-forfeit = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } κέρδισε στα χαρτιά, όχι τόσο από ζάρι ή παίξιμο.
verdict-skill = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } κέρδισε με το παίξιμο, κόντρα στο ζάρι.
verdict-both = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } έπαιξε καλύτερα, είχε και ζάρι.
verdict-dice = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }
    } κέρδισε με το ζάρι, κι ας έκανε τα πιο βαριά λάθη.
judge-bgsage = { $games }: κρίνει η μηχανή bgsage.
judge-network = { $games }: κρίνει το δικό μας δίκτυο, που κάνει και λάθη.

## Records

exported = Ορίστε ο αγώνας { $id }. Για να τον ελέγξεις χωρίς εμένα, στήσε το Portes και τρέξε:
exported-compare = Δες πρώτα ότι η σφραγίδα (`--hash`) είναι ίδια με της κάρτας του αγώνα.
dice-passed =
    ✅ Ξανάπαιξα τον αγώνα: όλες οι κινήσεις στέκουν, και { $count ->
        [one] η μοναδική ζαριά βγαίνει
       *[other] οι { $count } ζαριές βγαίνουν
    } από το μυστικό με σφραγίδα `{ $hash }`.
    Δες αν είναι ίδια με της πρόκλησης. Θες να το ελέγξεις χωρίς εμένα; Γράψε /export.
    -# Άρα τα ζάρια ήταν κλειδωμένα από την αρχή. Αν κρυφοκοίταξε το μυστικό όποιος τρέχει το bot, αυτό δεν φαίνεται.
dice-failed = ❌ Ο αγώνας { $id }, όπως τον έχω, δεν περνά τον έλεγχο. Πες το σε όποιον τρέχει το bot: το γιατί είναι στην καταγραφή του.
details-title = Αγώνας #{ $id }
details-sealed = Οι ζαριές βγαίνουν από ένα σφραγισμένο μυστικό. Θα το δεις εδώ στο τέλος.
details-revealed = Οι ζαριές βγήκαν από αυτό το μυστικό.
details-hash = Σφραγίδα των ζαριών: `{ $hash }`
details-secret = Μυστικό: `{ $secret }`
details-salt = Πρόσθετος κωδικός: `{ $salt }`
details-how = Θες να τα ελέγξεις; Γράψε /export.

## Settings and privacy

season-ask = Να αρχίσει η σεζόν { $season }; Όλοι ξεκινούν πάλι από το 1500. Τις παλιές τις βλέπεις στο /leaderboard.
season-started = Η σεζόν { $season } άρχισε.
forget-ask =
    Θα σβήσω το όνομά σου και το Discord id σου από ό,τι κρατάω, σε κάθε σέρβερ. Η βαθμολογία σου χάνεται για πάντα· οι αντίπαλοί σου κρατούν τα αποτελέσματά τους. { $count ->
        [0] Δεν γυρίζει πίσω.
        [one] Παρατάς και τον αγώνα ή την πρόκληση που έχεις. Δεν γυρίζει πίσω.
       *[other] Παρατάς και ό,τι έχεις ανοιχτό: { $count } αγώνες ή προκλήσεις. Δεν γυρίζει πίσω.
    }
forget-done = Έγινε, δεν σε ξέρω πια. Ό,τι γράφτηκε ήδη στο Discord μένει.
privacy =
    🔒 **Τα στοιχεία σου**
    Κρατάω το id και το όνομά σου στο Discord, τις προτιμήσεις και τις άδειές σου, τη θέση σου σε αναμονή ή τουρνουά, και όποιον περιορισμό σου έβαλε διαχειριστής. Από τους αγώνες σου: κινήσεις, ζάρια, αποτελέσματα, αναλύσεις και πού παίζονται. Επίσης όποιον αγώνα φέρεις σε αρχείο, με τα δύο ονόματα. Και ποια προβλήματα έλυσες ή έχασες, μαζί με το σερί σου. Τα μηνύματά σου δεν μπορώ να τα διαβάσω· μετράω μόνο πόσα σκέπασαν ένα τάβλι.
    Όταν ανοίγεις το τάβλι αφής, θυμάμαι για μία μέρα ότι το άνοιξες, από πού και για ποιον αγώνα. Το κλειδί του μένει στη συσκευή σου.
    Με /forget σβήνεις τα στοιχεία σου όποτε θες. Αν με βγάλουν από έναν σέρβερ, σε 30 μέρες σβήνω ό,τι είχα από εκεί.
    Τα λέει όλα το `docs/hosting.md`, στον κώδικα του bot. Για ό,τι άλλο, ρώτα όποιον το τρέχει.

## Rules

rules-portes =
    🎲 **Πόρτες**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα. Όποιος τα μαζέψει πρώτος παίρνει 1 πόντο (μονό), ή 2 (διπλό) αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Ζάρι που παίζεται δεν το αφήνεις.
    • Δύο πούλια μαζί κάνουν **πόρτα**, που είναι κλειστή για τον άλλον.
    • Μονό πούλι του αντιπάλου το **χτυπάς**: βγαίνει στην **μπάρα**, και αν δεν ξαναμπεί, εκείνος δεν παίζει άλλο.
    • Το μάζεμα αρχίζει όταν όλα σου τα πούλια είναι στην περιοχή σου.
rules-tavla =
    🎲 **Τάβλα**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα, όπως στις Πόρτες: δύο πούλια κάνουν πόρτα, και το μονό χτυπιέται. Αλλάζουν δύο πράγματα.
    • Πούλι που χτυπά μέσα στην περιοχή σου δεν προχωρά άλλο στην ίδια ζαριά.
    • Στο μάζεμα δεν χαραμίζεις βήματα.
rules-plakoto =
    🎲 **Πλακωτό**
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα. Όποιος τελειώσει πρώτος παίρνει 1 πόντο (μονό), ή 2 (διπλό) αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Ζάρι που παίζεται δεν το αφήνεις.
    • Μονό πούλι του αντιπάλου το **πλακώνεις** 🔒, και δεν κουνιέται μέχρι να φύγεις.
    • Δύο πούλια, ή ένα πλάκωμα, κάνουν πόρτα. Με πλακωμένο πούλι δεν μαζεύεις.
    • Το τελευταίο σου πούλι στο 24 είναι η **μάνα**. Αν πιαστεί, χάνεις διπλό μόλις ο άλλος σηκώσει τη δική του. Αν πιαστούν και οι δύο, είναι ισοπαλία.
rules-fevga =
    🎲 **Φεύγα**
    Και οι δύο τρέχουν με την ίδια φορά, από το 24 στην **περιοχή** τους, 6 ως 1, και μαζεύουν. Όποιος τελειώσει πρώτος παίρνει 1 πόντο (μονό), ή 2 (διπλό) αν ο άλλος δεν έχει μαζέψει κανένα.
    • Κάθε ζάρι κινεί ένα πούλι· οι διπλές ζαριές παίζονται τέσσερις φορές. Ζάρι που παίζεται δεν το αφήνεις.
    • Ένα πούλι κάνει πόρτα. Κανένα δεν χτυπιέται.
    • Το πρώτο σου πούλι πρέπει να φτάσει στο 11 πριν φύγει δεύτερο από το 24.
    • Δεν κάνει να πιάσεις όλες τις θέσεις από το 24 ως το 19, ή να κάνεις εξάπορτο ακριβώς μπροστά στη θέση όπου ο άλλος έχει όλα του τα πούλια.
rules-tavli =
    🎲 **Τάβλι**
    Το κανονικό: **Πόρτες**, **Πλακωτό** και **Φεύγα** με τη σειρά, με κοινό σκορ.
    Κάθε παρτίδα δίνει 1 πόντο (μονό), ή 2 (διπλό) αν ο χαμένος δεν έχει μαζέψει κανένα πούλι, και ο νικητής ξεκινά την επόμενη. Η ισοπαλία δεν δίνει πόντους. Βίδο δεν έχει.
rules-buttons = **Τα κουμπιά**
    Τα ζάρια πέφτουν μόνα τους. Το `13/7` πάει ένα πούλι από το 13 στο 7· το `*` είναι χτύπημα ή πλάκωμα, το `(2)` δύο φορές, το `μπάρα` χτυπημένο πούλι και το `έξω` μάζεμα. Με την **Αναίρεση** παίρνεις πίσω μια κίνηση, όσο δεν έχεις πατήσει **Επιβεβαίωση**.
    Όποιος παίζει έχει την περιοχή του κάτω, και οι κινήσεις γράφονται με τους αριθμούς που βλέπεις στην εικόνα. Τα βέλη δείχνουν την τελευταία κίνηση. Με το /board διαλέγεις πλευρά για το μάζεμα, ή παίζεις χωρίς Επιβεβαίωση.

# Greek, model-written and not yet read by a native speaker. docs/contributing.md says how to
# correct it. A Greek name needs an article, which has a gender. The house gets its article and its
# case through WHO(). A person's gender is not known, so their name stands as a label, by a colon.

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
option-clock = Πόσο χρόνο έχουν οι παίκτες
option-game = Ποιο παιχνίδι· αν δεν διαλέξεις, το συνηθισμένο του διακομιστή
option-level = Πόσο καλά παίζει ο Καφετζής· μέτριος, αν δεν διαλέξεις
option-play = Για παράδειγμα 13/7 8/7, μπάρα/22 ή 6/έξω
option-style = Εικόνα ή κείμενο· η επιλογή σου μένει
option-mirror = Μάζεμα στα αριστερά· η επιλογή σου μένει
option-confirm = Με «όχι» η ζαριά παίζεται αμέσως, χωρίς Επιβεβαίωση· η επιλογή σου μένει
option-ladder-game = Μέτρα μόνο τους αγώνες αυτού του παιχνιδιού
option-ladder-house = Δείξε τα αποτελέσματα με αυτό το επίπεδο του Καφετζή
option-season = Μια προηγούμενη σεζόν
option-member = Ποιου παίκτη· τα δικά σου, αν δεν διαλέξεις
option-versus = Πρόσθεσε τα μεταξύ τους αποτελέσματα με αυτόν τον παίκτη
option-match = Ποιος αγώνας· ο τελευταίος, αν δεν διαλέξεις
option-rules-game = Ποιο παιχνίδι να εξηγήσω
option-threads = Κάθε αγώνας στο δικό του νήμα
option-default-length = Πόντοι για τη νίκη, αν δεν διαλέξουν οι παίκτες
option-default-clock = Το ρολόι, αν δεν διαλέξουν οι παίκτες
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
button-resign-game = Παρατάω την παρτίδα
button-resign-match = Παρατάω τον αγώνα
button-play-on = Συνεχίζω
button-previous = Προηγούμενο
button-next = Επόμενο
button-mistakes = Τα χειρότερα λάθη
button-cancel = Άκυρο
button-forget = Ξέχασέ με
button-new-season = Έναρξη νέας σεζόν
button-privacy = Τα δεδομένα σου
button-open = Άνοιξε το τάβλι
button-go-to-board = Παίξε στο τάβλι
button-launch = Άνοιγμα μέσα στο Discord
button-watch = Δες τον αγώνα
button-go-there = Πάμε εκεί
button-hint = Δείξε την υπόδειξη
button-demo-touch = Παίξε στο τάβλι αφής
button-demo-buttons = Παίξε με κουμπιά
button-demo-friend = Προκάλεσε κάποιον

## Challenges

card-offered = 🎲 Πρόκληση: { $white } – { $black }!
card-open = 🎲 { $white }: ψάχνει αντίπαλο. Μπαίνει { $black }!
card-on = 🎲 Ο αγώνας άρχισε: { $white } – { $black }.
card-expires = Η πρόκληση λήγει { $when }.
card-declined = Η πρόκληση { $white } – { $black } δεν έγινε δεκτή.
card-withdrawn = { $whom ->
        [nobody] { $white }: πήρε πίσω την ανοιχτή πρόκληση.
       *[someone] Η πρόκληση { $white } – { $black } ακυρώθηκε.
    }
card-expired = { $whom ->
        [nobody] { $white }: η ανοιχτή πρόκληση έληξε χωρίς απάντηση.
       *[someone] Η πρόκληση { $white } – { $black } έληξε.
    }
dice-hash = Αγώνας #{ $id } · τα ζάρια σφραγίστηκαν: `{ $hash }`

## The board

board-to-play = { $name }: σειρά σου, έφερες **{ $roll }**
board-reserves = ⏱️ Απόθεμα: { $white } · { $black }
board-needs-page = Το μπλιτς παίζεται στο τάβλι αφής.
refused-needs-touch-board = Το μπλιτς θέλει το τάβλι αφής, που εδώ δεν είναι ανοιχτό. Διάλεξε `clock:rapid`.
board-deadline = ⏳ Ο χρόνος τελειώνει { $when }.
board-reminder = ⏰ **Ο χρόνος τελειώνει { $when }**. Αν δεν παίξεις, χάνεις { $stake ->
        [match] **όλο τον αγώνα**.
       *[game] την παρτίδα.
    }
board-draft = Ως τώρα: **{ $play }**. Πάτα την επόμενη κίνηση.
board-turned = Το τάβλι γύρισε προς όποιον παίζει ({ $name }), και η τελευταία κίνηση γράφεται με τους αριθμούς που δείχνει τώρα.
board-score-stood = Το σκορ όταν σταμάτησε:
board-is-in-thread = Παίζεται σε νήμα. [Πήγαινε στο τάβλι]({ $link })
board-draft-complete = Η κίνησή σου: **{ $play }**. Πάτα Επιβεβαίωση για να παιχτεί.
board-help = Τα πούλια σου είναι τα { $mine } και πάνε από το 24 προς το 1. { $finish ->
        [nothing] Πάτα τις κινήσεις σου
       *[confirm] Πάτα τις κινήσεις σου και μετά Επιβεβαίωση
    }: το `{ $source }/{ $target }` πάει ένα πούλι από το { $source } στο { $target }.
gist-portes = Τα μονά πούλια χτυπιούνται. Περισσότερα στο /rules.
gist-tavla = Τα μονά πούλια χτυπιούνται· αν χτυπήσεις μέσα στην περιοχή σου, μένεις εκεί. Περισσότερα στο /rules.
gist-plakoto = Τα μονά πούλια πλακώνονται. Πρόσεχε τη μάνα, το τελευταίο σου πούλι στο 24. Περισσότερα στο /rules.
gist-fevga = Και ένα μόνο πούλι κάνει πόρτα. Δεύτερο πούλι βγάζεις αφού το πρώτο φτάσει στο 11. Περισσότερα στο /rules.
board-house-thinking = Ο Καφετζής το σκέφτεται λίγο παραπάνω. Θα παίξει, δεν χρειάζεται να κάνεις κάτι.
board-abandoned = Κανείς δεν έπαιξε για 30 μέρες, οπότε ο αγώνας τελείωσε χωρίς να μετρήσει.
board-retired = Το τάβλι μεταφέρθηκε [εδώ]({ $link }).
board-is-at = Έγινε. [Πήγαινε στο τάβλι]({ $link })
link = [άνοιγμα]({ $link })
board-bar = χτυπημένα
board-off = μαζεμένα
board-alt = { $game }, κάθε πλευρά με τη δική της αρίθμηση. Άσπρα, { $white }: { $mine }. Μαύρα, { $black }: { $theirs }. Ζάρια: { $dice }.
banner-to-play = παίζει
banner-winner = νίκη
preferences-saved = Το κράτησα για το επόμενο τάβλι σου.
link-to-play =
    🎲 Να το τάβλι σου για τον αγώνα { $id }. Εκεί αγγίζεις ή σέρνεις τα πούλια· τα κουμπιά εδώ δουλεύουν κανονικά.
    -# Ο σύνδεσμος παίζει για λογαριασμό σου για { $hours } ώρες, γι' αυτό μην τον δώσεις σε κανέναν. Όποιος θέλει να βλέπει, πατά «Άνοιξε το τάβλι».
link-to-watch =
    👀 Μπορείς να παρακολουθήσεις τον αγώνα { $id } στο τάβλι.
    -# Ο σύνδεσμος ανοίγει και τους δικούς σου αγώνες εδώ για { $hours } ώρες, γι' αυτό μην τον δώσεις σε κανέναν.

story-opened = Έριξαν από ένα ζάρι: ⚪ { $white } – { $black } ⚫. { WHO($starter) ->
        [house] Ξεκινά ο { $starter }.
       *[person] Ξεκινά: { $starter }.
    }
story-played = { WHO($name) ->
        [house] Ο { $name } έφερε { $roll } και έπαιξε { $play }.
       *[person] { $name }: έφερε { $roll } και έπαιξε { $play }.
    }
story-forced = { WHO($name) ->
        [house] Ο { $name } έφερε { $roll } και έπαιξε αναγκαστικά { $play }.
       *[person] { $name }: έφερε { $roll } και έπαιξε αναγκαστικά { $play }.
    }
story-no-move = { WHO($name) ->
        [house] Ο { $name } έφερε { $roll } και δεν είχε κίνηση.
       *[person] { $name }: έφερε { $roll } και δεν είχε κίνηση.
    }
story-to-play = { WHO($name) ->
        [house] Ο { $name } έφερε { $roll } και παίζει.
       *[person] { $name }: έφερε { $roll } και παίζει.
    }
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
       *[person] { $name }:
    } δεν είχε κίνηση σε { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-run-forced = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }:
    } έπαιξε αναγκαστικά { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-run-played = { WHO($name) ->
        [house] Ο { $name }
       *[person] { $name }:
    } έπαιξε { $count ->
        [one] μία ζαριά.
       *[other] { $count } ζαριές.
    }
story-mother-alone = { WHO($name) ->
        [house] Η μάνα του Καφετζή έμεινε μόνη και κινδυνεύει.
       *[person] { $name }: η μάνα έμεινε μόνη και κινδυνεύει.
    }
story-mother-pinned = { WHO($name) ->
        [house] Πιάστηκε η μάνα του Καφετζή!
       *[person] { $name }: πιάστηκε η μάνα!
    } Η παρτίδα χάνεται διπλή μόλις { WHO($rival) ->
        [house] ο Καφετζής σηκώσει τη δική του.
       *[person] η άλλη πλευρά ({ $rival }) σηκώσει τη δική της.
    }
story-one-die = Ξεκίνα με το { $die }.
story-one-die-blocked = Ξεκίνα με το { $die }: για το { $idle } δεν υπάρχει ακόμη ανοιχτή θέση.
story-one-die-bar = Ξεκίνα με το { $die }: το χτυπημένο πούλι δεν μπαίνει με το { $idle }, γιατί εκεί έχει πόρτα.
story-one-die-incomplete = Ξεκίνα με το { $die }: αν αρχίσεις με το { $idle }, δεν βγαίνει όλη η ζαριά.
story-ended-in = { $number }η παρτίδα: { $how }.
# The article loses its ν before δεύτερη, δέκατη and δωδέκατη.
story-won = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }:
    } πήρε { $points ->
        [one] μονή
       *[other] διπλή
    } { $number ->
        [2] τη
        [10] τη
        [12] τη
        [13] τη
        [14] τη
        [15] τη
        [16] τη
        [17] τη
        [18] τη
        [19] τη
       *[other] την
    } { $number }η παρτίδα ({ $game }, +{ $points }), αφού { $how }.
story-draw = Η { $number }η παρτίδα ({ $game }) βγήκε ισοπαλία: { $how }.
ended-borne-off = { $margin ->
        [single] μάζεψε όλα τα πούλια
       *[other] { WHO($loser) ->
            [house] ο Καφετζής δεν μάζεψε ούτε ένα πούλι
           *[person] η άλλη πλευρά ({ $loser }) δεν μάζεψε ούτε ένα πούλι
        }
    }
ended-mother = { WHO($loser) ->
        [house] έπιασε τη μάνα του Καφετζή
       *[person] έπιασε τη μάνα
    }
ended-both-mothers = πιάστηκαν και οι δύο μάνες
ended-deadlock = κανείς δεν έχει κίνηση
ended-resigned = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] η άλλη πλευρά ({ $loser })
    } τα παράτησε
ended-resigned-match = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] η άλλη πλευρά ({ $loser })
    } παράτησε τον αγώνα
ended-clock = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] η άλλη πλευρά ({ $loser })
    } ξέμεινε από χρόνο
ended-reserve = τελείωσε ο χρόνος για { $loser }
ended-clock-twice = { WHO($loser) ->
        [house] ο Καφετζής
       *[person] η άλλη πλευρά ({ $loser })
    } ξέμεινε από χρόνο δεύτερη συνεχόμενη φορά, και έτσι έχασε τον αγώνα

match-won = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }:
    } { WHO($loser) ->
        [house] κέρδισε τον Καφετζή με { $won }–{ $lost } και πήρε τον αγώνα.
       *[person] κέρδισε τον αγώνα με { $won }–{ $lost } (αντίπαλος: { $loser }).
    }
match-won-on-time = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }:
    } { WHO($loser) ->
        [house] κέρδισε τον αγώνα με τον Καφετζή λόγω χρόνου.
       *[person] κέρδισε τον αγώνα λόγω χρόνου (αντίπαλος: { $loser }).
    }
match-won-by-resignation = { WHO($winner) ->
        [house] Ο { $winner }
       *[person] { $winner }:
    } { WHO($loser) ->
        [house] κέρδισε τον αγώνα με τον Καφετζή λόγω εγκατάλειψης.
       *[person] κέρδισε τον αγώνα λόγω εγκατάλειψης (αντίπαλος: { $loser }).
    }
match-rating = { $name } { $old } → **{ $new }** ({ $change })
match-unrated = Οι αγώνες με τον Καφετζή δεν αλλάζουν τη βαθμολογία.
match-assisted = Ζητήθηκε υπόδειξη, οπότε νίκη σε αυτόν τον αγώνα δεν μετρά στην κατάταξη.
match-digest = Αποτύπωμα των κινήσεων: `{ $digest }`

## Why a play was refused or cut short

cause-unreadable = Δεν καταλαβαίνω το { $text } ως κίνηση. Γράψε κάτι σαν `13/7 8/7`, `μπάρα/22` ή `6/έξω`.
cause-backwards = Το { $move } δεν πάει μπροστά. Τα πούλια πάνε από τους μεγάλους αριθμούς στους μικρούς.
cause-no-checker = Δεν έχεις πούλι για το { $move }.
cause-closed = Ο δρόμος για το { $move } είναι κλειστός από πόρτα του αντιπάλου.
cause-not-home = Για το μάζεμα πρέπει όλα τα πούλια να είναι από το 6 ως το 1, και κανένα πλακωμένο.
cause-wrong-dice = Αυτές οι κινήσεις δεν ταιριάζουν με τη ζαριά { $dice }.
cause-other-roll = Έγραψες ζαριά { $stated }, αλλά έφερες { $dice }.
cause-incomplete = Μένει ζάρι που παίζεται, οπότε πρέπει να παιχτεί.
cause-higher-die = Παίζεται μόνο το ένα ζάρι, οπότε πρέπει να παιχτεί το μεγαλύτερο.
cause-blocked = Η υπόλοιπη ζαριά πέφτει σε κλειστές θέσεις.
cause-bar = Αν δεν μπει πρώτα το χτυπημένο πούλι, δεν παίζει κανένα άλλο.
cause-hit-and-run = Πούλι που χτυπά μέσα στην περιοχή του δεν προχωρά άλλο στην ίδια ζαριά.
cause-wasted-pips = Στο μάζεμα η ζαριά πρέπει να παιχτεί χωρίς να χαθούν βήματα.
cause-pinned = Το πλακωμένο πούλι δεν κουνιέται, και όσο μένει πλακωμένο δεν γίνεται μάζεμα.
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
refused-opponent-gone = Η άλλη πλευρά ζήτησε να σβηστεί από τα αρχεία, οπότε δεν γίνεται ρεβάνς.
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
refused-never-played = { $name }: δεν έχει παίξει ακόμη εδώ.
refused-versus-yourself = Διάλεξε δύο διαφορετικούς παίκτες για σύγκριση.
refused-managers-only = Χρειάζεται το δικαίωμα «Διαχείριση διακομιστή».
refused-cannot-attach = Εδώ δεν επιτρέπεται να στέλνω αρχεία. Ζήτα το σε κανάλι όπου επιτρέπεται.
refused-unknown-button = Αυτή η έκδοση του bot δεν ξέρει αυτό το κουμπί.
refused-no-touch-board = Το τάβλι αφής είναι κλειστό σε αυτό το bot. Παίξε με τα κουμπιά.
refused-no-activity = Εδώ το τάβλι δεν ανοίγει μέσα στο Discord. Πάτα τον σύνδεσμο δίπλα στο κουμπί.
refused-link-dead = Ο σύνδεσμος έληξε ή είναι κομμένος. Πάτα «Άνοιξε το τάβλι» στον αγώνα, στο Discord, για να πάρεις καινούργιο.
refused-board-full = Το τάβλι αφής είναι γεμάτο αυτή τη στιγμή. Θα ξαναδοκιμάσει μόνο του· τα κουμπιά στο Discord δουλεύουν.
refused-too-many-pages = Έχεις ανοιχτές πάνω από { $most } σελίδες, γι' αυτό σταμάτησε αυτή. Ανανέωσέ την για να παίξεις εδώ.
refused-not-yours-to-open = Αυτός ο αγώνας δεν ανοίγει από εδώ. Πάτα «Άνοιξε το τάβλι» στο τελευταίο του μήνυμα στο Discord.
refused-servers-only = Αυτή η εντολή είναι για διακομιστές. Εδώ μπορείς να παίξεις με τον Καφετζή, με το /play.
refused-slow-down = Πιο σιγά! Ξαναδοκίμασε σε { $seconds ->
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

label-your-turn = σειρά σου
label-their-turn = περιμένεις
label-to-play = { WHO($name) ->
        [house] παίζει ο Καφετζής
       *[person] παίζει: { $name }
    }
label-invited = σε προκαλεί
label-inviting = χωρίς απάντηση
label-won = νίκη
label-lost = ήττα
label-won-early = νίκη με διακοπή
label-lost-early = ήττα με διακοπή
label-hours-left = { $count ->
        [one] μένει { $count } ώρα
       *[other] μένουν { $count } ώρες
    }
label-minutes-left = { $count ->
        [one] μένει { $count } λεπτό
       *[other] μένουν { $count } λεπτά
    }
next-match = ▶️ Σε περιμένει κι άλλος αγώνας: { $match }
listed-more = … και { $count } ακόμη.
resign-cost = Αν παρατήσεις την παρτίδα, { WHO($rival) ->
        [house] ο { $rival }
       *[person] η άλλη πλευρά ({ $rival })
    } παίρνει { $points ->
        [one] **1 πόντο**.
       *[other] **{ $points } πόντους**, γιατί δεν έχεις μαζέψει κανένα πούλι.
    }
resign-decides = Έτσι χάνεις και τον αγώνα.
resign-or-match = Μετά ο αγώνας συνεχίζεται. Αν τον παρατήσεις ολόκληρο, τελειώνει εδώ με ήττα σου.

## Standings

ladder-title = 🏆 **Κατάταξη** · σεζόν { $season }
ladder-empty = Δεν έχει τελειώσει ακόμη αγώνας που να μετρά. Ξεκίνα έναν με το /challenge.
ladder-empty-over = Εκείνη τη σεζόν δεν τελείωσε κανένας αγώνας.
ladder-empty-house = Κανείς δεν έχει τελειώσει αγώνα σε αυτό το επίπεδο. Ξεκίνα έναν με το /play.
ladder-own = { $name }: είσαι στη θέση { $rank }: { $figures }
ladder-own-over = { $name }: τερμάτισες στη θέση { $rank }: { $figures }
ladder-unranked = { $name }: τελείωσε έναν αγώνα που μετρά, για να μπεις στη λίστα.
ladder-house = **Με τον Καφετζή** (νίκες–ήττες, εκτός βαθμολογίας)
stats-title = 📊 { $name } · σεζόν { $season }
stats-rating = Βαθμολογία **{ $rating }**, { $rank }η θέση στον διακομιστή
stats-record = Αγώνες με βαθμολογία: { $record }
stats-gammons = Διπλές παρτίδες: { $won } υπέρ, { $lost } κατά
stats-winning = Σερί: { $count ->
        [one] μία νίκη
       *[other] { $count } νίκες
    }
stats-losing = Σερί: { $count ->
        [one] μία ήττα
       *[other] { $count } ήττες
    }
stats-unrated = Στη σεζόν { $season } δεν έχει τελειώσει ακόμη αγώνα με άλλον παίκτη.
stats-versus = { WHO($rival) ->
        [house] Αντίπαλος ο { $rival }: { $record }
       *[person] Αντίπαλος { $rival }: { $record }
    }
stats-doubles = Διπλές ζαριές: { $doubles } σε { $rolls ->
        [one] μία
       *[other] { $rolls }
    }· τα τίμια ζάρια φέρνουν περίπου { $expected }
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
hint-ask = 💡 Αν δεις υπόδειξη, η νίκη σε αυτόν τον αγώνα δεν θα μετρήσει στην κατάταξη. Η ήττα θα μετρήσει κανονικά.
hint-assisted = Νίκη σε αυτόν τον αγώνα δεν θα μετρήσει στην κατάταξη.
hint-wins = νίκη { $win }
hint-draws = ισοπαλία { $draw }
hint-gammons = διπλό: { $gammon } υπέρ, { $lose } κατά
review-progress = 🔍 Κοιτάζω κάθε ζαριά… { $bar } { $share }
review-queued = 🔍 Η ανάλυσή σου περιμένει τη σειρά της.
review-late = 🔍 Η ανάλυση αργεί. Θα σε ειδοποιήσω σε αυτό το κανάλι μόλις ετοιμαστεί.
review-ready = 🔍 { $name }: η ανάλυση του αγώνα { $id } είναι έτοιμη.
review-nothing = Κανείς δεν έπαιξε σε αυτόν τον αγώνα, οπότε δεν υπάρχει κάτι για ανάλυση.
review-title = 🔍 **Ανάλυση του αγώνα { $id }**
review-errors = Δείκτης λαθών **{ $rate }** ({ $grade }) σε { $count ->
        [one] μία απόφαση
       *[other] { $count } αποφάσεις
    }
review-luck = Τύχη **{ $luck }** · κόστος λαθών { $lost }
review-flawless = Δεν έγινε κανένα σοβαρό λάθος.
review-scale = Δείκτης λαθών: χιλιοστά του πόντου που χάνονται ανά απόφαση· όσο μικρότερος τόσο καλύτερα. Τύχη και κόστος λαθών: πόσο άλλαξαν, συνολικά, την πιθανότητα νίκης στον αγώνα.
review-chart = { WHO($name) ->
        [house] Πιθανότητα νίκης του Καφετζή
       *[person] { $name }: πιθανότητα νίκης
    }
review-game = Παρτίδα { $number }
review-mistake = 🔍 **Λάθος { $page } από { $pages }**
review-cost = Κόστισε { $loss } του πόντου, δηλαδή { $cost } από την πιθανότητα νίκης στον αγώνα.
grade-expert = μάστορας
grade-strong = δυνατός
grade-good = καλός
grade-casual = μέτριος
grade-beginner = αρχάριος
verdict-forfeit = { WHO($winner) ->
        [house] Ο { $winner } κέρδισε λόγω εγκατάλειψης ή χρόνου, όχι τόσο από ζάρι ή τεχνική.
       *[person] { $winner }: κέρδισε λόγω εγκατάλειψης ή χρόνου, όχι τόσο από ζάρι ή τεχνική.
    }
verdict-skill = { WHO($winner) ->
        [house] Ο { $winner } κέρδισε με την τεχνική, κόντρα στο ζάρι.
       *[person] { $winner }: κέρδισε με την τεχνική, κόντρα στο ζάρι.
    }
verdict-both = { WHO($winner) ->
        [house] Ο { $winner } έπαιξε καλύτερα, είχε και ζάρι.
       *[person] { $winner }: έπαιξε καλύτερα, είχε και ζάρι.
    }
verdict-dice = { WHO($winner) ->
        [house] Ο { $winner } κέρδισε με το ζάρι, κι ας έκανε τα πιο βαριά λάθη.
       *[person] { $winner }: κέρδισε με το ζάρι, κι ας έκανε τα πιο βαριά λάθη.
    }
judge-bgsage = { $games }: ανάλυση από τη μηχανή bgsage.
judge-network = { $games }: ανάλυση από το δικό μας νευρωνικό δίκτυο, που μπορεί να κάνει λάθος.

## Records

exported = Ορίστε ο αγώνας { $id }. Για να τον ελέγξεις χωρίς εμένα, στήσε το Portes και τρέξε:
dice-passed =
    ✅ Ξανάπαιξα τον αγώνα: κάθε κίνηση είναι έγκυρη, και { $count ->
        [one] η μοναδική ζαριά βγαίνει
       *[other] οι { $count } ζαριές βγαίνουν
    } από το μυστικό, που έχει αποτύπωμα `{ $hash }`.
    Σύγκρινέ το με αυτό της πρόκλησης. Για έλεγχο χωρίς εμένα, γράψε /export.
    -# Αυτό δείχνει ότι τα ζάρια ήταν ορισμένα από την αρχή. Δεν δείχνει ότι όποιος φιλοξενεί το bot δεν κοίταξε το μυστικό.
dice-failed = ❌ Ο αγώνας { $id }, όπως είναι αποθηκευμένος, δεν περνά τον έλεγχο. Πες το σε όποιον φιλοξενεί το bot· η αιτία είναι στο αρχείο καταγραφής.

## Settings and privacy

settings =
    ⚙️ **Ρυθμίσεις**
    Νήματα: { $threads }
    Παιχνίδι: { $game }
    Πόντοι για τη νίκη: { $length }
    Ρολόι: { $clock }
    Γλώσσα: { $language }
    Οι αγώνες ξεκινούν: { $channels }
    Οι ανοιχτές προκλήσεις ειδοποιούν: { $role }
    Πρόβλημα της ημέρας: { $puzzle }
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
    Κρατώ το αναγνωριστικό και το όνομά σου στο Discord, τις προτιμήσεις και τις άδειές σου, τη θέση σου σε αναμονή ή τουρνουά, όποιον περιορισμό σου έβαλε η διαχείριση, και τους αγώνες σου: κινήσεις, ζάρια, αποτελέσματα, αναλύσεις και το πού παίζονται. Κρατώ επίσης ποια προβλήματα έλυσες ή έχασες, και το σερί σου στο πρόβλημα της ημέρας. Τα μηνύματά σου δεν μπορώ να τα διαβάσω· μετρώ μόνο πόσα έχουν σκεπάσει ένα τάβλι.
    Όταν ανοίγεις το τάβλι αφής, κρατώ για μία μέρα ότι το άνοιξες, από πού και για ποιον αγώνα. Το κλειδί του μένει στη συσκευή σου.
    Το /forget σβήνει την ταυτότητά σου όποτε θέλεις. Τα αρχεία ενός διακομιστή σβήνονται 30 μέρες αφού με αφαιρέσει.
    Όλες οι λεπτομέρειες είναι στο `docs/hosting.md`, στον κώδικα του bot. Για οτιδήποτε άλλο, ρώτα όποιον το φιλοξενεί.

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
    Φέρε τα 15 πούλια σου από το 24 στην **περιοχή** σου, 6 ως 1, και μάζεψέ τα, όπως στις Πόρτες: δύο πούλια κάνουν πόρτα, και το μονό χτυπιέται. Υπάρχουν δύο ακόμη περιορισμοί.
    • Πούλι που χτυπά μέσα στην περιοχή σου δεν προχωρά άλλο στην ίδια ζαριά.
    • Στο μάζεμα δεν επιτρέπεται να χάνεις βήματα.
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
    • Απαγορεύεται να πιάσεις όλες τις θέσεις από το 24 ως το 19, ή να κάνεις εξάπορτο ακριβώς μπροστά στη θέση όπου ο άλλος έχει όλα του τα πούλια.
rules-tavli =
    🎲 **Τάβλι**
    Ο πλήρης αγώνας: **Πόρτες**, **Πλακωτό** και **Φεύγα** με τη σειρά, με κοινό σκορ.
    Κάθε παρτίδα δίνει 1 πόντο (μονό), ή 2 (διπλό) αν ο χαμένος δεν έχει μαζέψει κανένα πούλι, και ο νικητής ξεκινά την επόμενη. Η ισοπαλία δεν δίνει πόντους. Δεν υπάρχει κύβος διπλασιασμού.
rules-buttons = **Τα κουμπιά**
    Τα ζάρια ρίχνονται αυτόματα. Το `13/7` πάει ένα πούλι από το 13 στο 7· το `*` είναι χτύπημα ή πλάκωμα, το `(2)` δύο φορές, το `μπάρα` χτυπημένο πούλι και το `έξω` μάζεμα. Με την **Αναίρεση** παίρνεις πίσω μια κίνηση, όσο δεν έχεις πατήσει **Επιβεβαίωση**.
    Όποιος παίζει έχει την περιοχή του κάτω, και οι κινήσεις γράφονται με τους αριθμούς που βλέπεις στην εικόνα. Τα βέλη δείχνουν την τελευταία κίνηση. Με το /board διαλέγεις πλευρά για το μάζεμα, ή παίζεις χωρίς Επιβεβαίωση.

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

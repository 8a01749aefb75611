# Model-written, like el.ftl, and not yet read by a native speaker.

## Commands

command-tournament = Τουρνουά: νοκ άουτ, πρωτάθλημα ή ελβετικό
command-tournament-create = Άνοιξε τουρνουά σε αυτό το κανάλι (θέλει Διαχείριση διακομιστή)
command-tournament-show = Δες το ταμπλό ή τη βαθμολογία ενός τουρνουά
command-tournament-list = Δες τα τουρνουά του διακομιστή
command-tournament-cancel = Ακύρωσε ένα τουρνουά (θέλει Διαχείριση διακομιστή· ρωτάει πρώτα)
command-tournament-move = Φέρε εδώ ένα τουρνουά και τους επόμενους αγώνες του (θέλει Διαχείριση διακομιστή)

option-tournament-name = Πώς λέγεται το τουρνουά
option-tournament-format = Ποιος παίζει με ποιον· νοκ άουτ, αν δεν διαλέξεις
option-tournament-game = Ποιο παιχνίδι· το συνηθισμένο του διακομιστή, αν δεν διαλέξεις
option-tournament-start = Π.χ. «σε 2 ώρες», «Παρασκευή 20:30 Αθήνα» ή «2026-12-31 20:30 +2». Χωρίς ζώνη ώρας μετράει η UTC
option-tournament-role = Ένας ρόλος για την πρώτη θέση
option-tournament-which = Ποιο τουρνουά, με το όνομα ή τον αριθμό του

choice-knockout = Νοκ άουτ: όποιος χάνει φεύγει (ως 64 παίκτες)
choice-league = Πρωτάθλημα: όλοι με όλους (ως 16)
choice-swiss = Ελβετικό: λίγοι γύροι, με αντιπάλους στους ίδιους βαθμούς (ως 64)

## Buttons

button-join = Μπαίνω
button-leave = Αποχωρώ
button-start = Έναρξη
button-check-in = Δηλώνω παρουσία
button-start-now = Έναρξη τώρα
button-come-back = Γύρισα
button-as-text = Ως κείμενο
button-leave-for-good = Αποχωρώ από το τουρνουά
button-cancel-tournament = Ακύρωση του τουρνουά
button-keep-tournament = Να μείνει
button-demo-tournament = Μπες σε τουρνουά
demo-tournament = Κύπελλο Καφενείου

## The card

format-knockout = Νοκ άουτ
format-league = Πρωτάθλημα
format-swiss = Ελβετικό
stage-open = δέχεται συμμετοχές
stage-check-in = δήλωση παρουσίας
stage-running = σε εξέλιξη
stage-finished = τελείωσε
stage-cancelled = ακυρώθηκε
tournament-number = Τουρνουά #{ $id }
tournament-players = Παίκτες: { $count } (ως { $most })
tournament-count = { $count ->
        [one] { $count } παίκτης
       *[other] { $count } παίκτες
    }
tournament-role = Η πρώτη θέση παίρνει τον ρόλο { $role }.
tournament-by-hand = Ξεκινά όταν ένας διαχειριστής πατήσει «Έναρξη».
tournament-starts = Ξεκινά { $date } ({ $when }).
tournament-too-few = Στην έναρξη δεν βρέθηκαν δύο παίκτες, οπότε περιμένει να πατήσει «Έναρξη» ένας διαχειριστής.
tournament-cancelled = Το τουρνουά ακυρώθηκε.
tournament-unshown = Το τουρνουά ακυρώθηκε, γιατί μια ολόκληρη εβδομάδα δεν μπορούσα να αναρτήσω τους αγώνες του.
tournament-ended = 🏆 Το τουρνουά { $name } τελείωσε!
tournament-no-champion = Δεν έμεινε κανείς να το κερδίσει, οπότε ο τίτλος δεν δίνεται.
tournament-alt = Το ταμπλό ή η βαθμολογία του τουρνουά { $name }. Το κουμπί «Ως κείμενο» τα λέει με λόγια.
check-in-at-start = Πρώτα θα σε φωνάξω να δηλώσεις παρουσία.
check-in-before = { $minutes } λεπτά νωρίτερα θα σε φωνάξω να δηλώσεις παρουσία.
check-in-until = Η δήλωση παρουσίας κλείνει { $when }. Θα παίξουν μόνο όσοι έχουν ✅. Προλαβαίνεις κι αν δεν έχεις γραφτεί.
check-in-call = ⏰ { $name }: δηλώστε παρουσία! Ξεκινάμε το αργότερο { $when }, χωρίς όσους λείπουν.

## Rounds and tables

round-of = Γύρος { $number } από { $rounds }
round-last = Φάση των { $count }
round-quarter-finals = Προημιτελικοί
round-semi-finals = Ημιτελικοί
round-final = Τελικός
fixture-bye = χωρίς αντίπαλο
fixture-rests = ρεπό
fixture-walkover = άνευ αγώνα
fixture-stopped = διακόπηκε
fixture-nobody = δεν έγινε
entrant-out = εκτός
ties-league = Η νίκη δίνει 1 βαθμό. Στην ισοβαθμία μετρούν όσα είναι στην παρένθεση: οι μεταξύ σας νίκες (ΜΤ), οι βαθμοί όσων νίκησες (SB), η διαφορά πόντων. Μετά, η αρχική σειρά.
ties-swiss = Η νίκη, ή ένας γύρος χωρίς αντίπαλο, δίνει 1 βαθμό. Στην ισοβαθμία μετρούν όσα είναι στην παρένθεση: οι βαθμοί των αντιπάλων σου (BH), οι βαθμοί όσων νίκησες (SB), η διαφορά πόντων. Μετά, η αρχική σειρά.
heading-points = Β.
heading-mutual = ΜΤ
heading-buchholz = BH
heading-sonneborn = SB

## Answers

which-tournament = Ποιο τουρνουά;
entered-open = Γράφτηκες στο τουρνουά { $name }.
entered-check-in = Δήλωσες παρουσία. Μείνε κοντά: θα σε ειδοποιήσω για τον αγώνα σου.
entered-again = Παίζεις στους γύρους που δεν έχουν βγει ακόμη.
entry-withdrawn = Αποχώρησες από το τουρνουά.
check-in-begun = Η δήλωση παρουσίας άνοιξε. Το τουρνουά ξεκινά μόλις δηλώσουν όλοι, ή σε πέντε λεπτά.
tournament-begun = Το τουρνουά ξεκίνησε. Οι αγώνες του εμφανίζονται ανά λίγα δευτερόλεπτα.
tournament-moved = Το τουρνουά συνεχίζεται σε αυτό το κανάλι. Όσοι αγώνες παίζονται μένουν εκεί που είναι, και οι παίκτες τους μπορούν να τους φέρουν με το /board.
tournament-leave-ask = Αποχωρείς από το τουρνουά { $name }; Αν παίζεις αγώνα του, τον χάνεις, και δεν μπορείς να ξαναμπείς.
tournament-cancel-ask = Να ακυρωθεί το τουρνουά { $name }; Όσοι αγώνες του παίζονται σταματούν χωρίς αποτέλεσμα, και δεν το κερδίζει κανείς. Αυτό δεν παίρνεται πίσω.
start-in-utc = Δεν έγραψες ζώνη ώρας, οπότε πήρα την UTC. Με το δικό σου ρολόι ξεκινά { $date }. Αν είναι λάθος, δώσε `/tournament cancel` και φτιάξ’ το ξανά με ζώνη, όπως `20:30 Αθήνα` ή `20:30 +2`.

role-given = Η πρώτη θέση πήρε τον ρόλο { $role }.
role-gone = Ο ρόλος της πρώτης θέσης δεν υπάρχει πια, οπότε δεν μπορώ να τον δώσω.
role-grown = Δεν δίνω τον ρόλο { $role }, γιατί απέκτησε κι άλλα δικαιώματα από τότε που ορίστηκε. Μπορεί να τον δώσει ένας διαχειριστής.
role-needs-permission = Δεν μπορώ να δώσω τον ρόλο { $role } χωρίς το δικαίωμα Διαχείριση ρόλων. Μπορεί να τον δώσει ένας διαχειριστής.
role-too-high = Δεν μπορώ να δώσω τον ρόλο { $role } αν ο δικός μου δεν είναι πιο πάνω, στις Ρυθμίσεις διακομιστή → Ρόλοι. Μπορεί να τον δώσει ένας διαχειριστής.
role-left = Το μέλος που κέρδισε έφυγε από τον διακομιστή, οπότε ο ρόλος { $role } δεν δίνεται.
role-refused = Το Discord δεν με άφησε να δώσω τον ρόλο { $role }. Μπορεί να τον δώσει ένας διαχειριστής.

refused-no-such-tournament = Δεν υπάρχει τέτοιο τουρνουά εδώ. Το `/tournament list` δείχνει όσα υπάρχουν.
refused-no-tournaments = Δεν έχει γίνει ακόμη τουρνουά εδώ. Όποιος έχει Διαχείριση διακομιστή ανοίγει ένα με το `/tournament create`.
refused-too-many-tournaments = Ένας διακομιστής έχει ως { $most } τουρνουά μαζί. Περίμενε να τελειώσει κάποιο, ή δώσε `/tournament cancel`.
refused-tournament-name = Το τουρνουά θέλει ένα όνομα, ως { $most } ορατούς χαρακτήρες.
refused-tournament-cannot-post = Εδώ δεν θα μπορούσα να αναρτώ τους αγώνες. Πρέπει να είμαι μέλος του διακομιστή, με Προβολή καναλιού και Αποστολή μηνυμάτων σε αυτό το κανάλι.
refused-tournament-full = Το τουρνουά γέμισε: χωράει { $most } παίκτες.
refused-tournament-started = Το τουρνουά έχει ήδη ξεκινήσει.
refused-tournament-over = Αυτό το τουρνουά έχει τελειώσει.
refused-not-entered = Δεν παίζεις σε αυτό το τουρνουά.
refused-too-few-entrants = Το τουρνουά θέλει τουλάχιστον δύο παίκτες.
refused-too-few-checked-in = Πρέπει πρώτα να δηλώσουν παρουσία τουλάχιστον δύο παίκτες.
refused-check-in-open = Η δήλωση παρουσίας έχει ήδη ανοίξει.
refused-check-in-closed = Η δήλωση παρουσίας δεν είναι ανοιχτή τώρα.
refused-role-fixed = Αυτός ο ρόλος ανήκει σε όλους ή σε εφαρμογή, οπότε δεν δίνεται. Διάλεξε άλλον.
refused-role-not-yours = Βάζεις για έπαθλο μόνο ρόλο που μπορείς να δώσεις κι εσύ. Χρειάζεσαι Διαχείριση ρόλων, και έναν δικό σου ρόλο πιο πάνω από αυτόν.
refused-start-unreadable = Δεν καταλαβαίνω την ώρα έναρξης. Γράψε κάτι σαν `σε 2 ώρες`, `20:30 Αθήνα`, `Παρασκευή 20:30 Αθήνα` ή `2026-12-31 20:30 +2`, ή βάλε μια χρονοσήμανση του Discord.
refused-start-impossible = Δεν υπάρχει τέτοια ημερομηνία ή ώρα. Η ημερομηνία γράφεται έτος-μήνας-μέρα, όπως `2026-12-31 20:30`.
refused-start-zone = Δεν ξέρω τη ζώνη ώρας «{ $zone }». Γράψε `Αθήνα`, μια μεγάλη πόλη στα αγγλικά, όπως `London`, ή τη διαφορά από την UTC, όπως `+2`.
refused-start-past = Αυτή η ώρα έχει περάσει. Χωρίς ζώνη ώρας, όπως `Αθήνα` ή `+2`, μετράει η UTC.
refused-start-far = Ένα τουρνουά ξεκινά το πολύ σε { $days } μέρες από τώρα.

## Words that may be typed in a start time, with spaces between them

start-fillers = σε στις στη την το και
start-today = σήμερα απόψε
start-tomorrow = αύριο
start-minutes = λ λεπτό λεπτά
start-hours = ω ώρα ώρες
start-days = μέρα μέρες ημέρα ημέρες

# Model-written, like el.ftl, and not yet read by a native speaker.

## Commands

command-tournament = Τουρνουά: νοκ άουτ, πρωτάθλημα ή ελβετικό
command-tournament-create = Άνοιξε τουρνουά σε αυτό το κανάλι (για διοργανωτές)
command-tournament-show = Δες το ταμπλό ή τη βαθμολογία ενός τουρνουά
command-tournament-list = Δες τα τουρνουά του διακομιστή
command-tournament-cancel = Ακύρωσε ένα τουρνουά (για διοργανωτές· ρωτάει πρώτα)
command-tournament-move = Φέρε εδώ ένα τουρνουά και τους επόμενους αγώνες του (για διοργανωτές)
command-tournament-edit = Άλλαξε ένα τουρνουά πριν ξεκινήσει (για διοργανωτές)
command-tournament-remove = Βγάλε παίκτη από τουρνουά (για διοργανωτές· ρωτάει πρώτα)

option-tournament-name = Πώς λέγεται το τουρνουά
option-tournament-format = Ποιος παίζει με ποιον· νοκ άουτ, αν δεν διαλέξεις
option-tournament-game = Ποιο παιχνίδι· το συνηθισμένο του διακομιστή, αν δεν διαλέξεις
option-tournament-start = Π.χ. «σε 2 ώρες», «αύριο 9 το βράδυ» ή «25/7 20:30 Αθήνα». Το βλέπεις πρώτα εσύ
option-new-format = Ποιος παίζει με ποιον
option-new-game = Ποιο παιχνίδι
option-new-length = Στους πόσους πόντους
option-new-clock = Πόσο χρόνο έχει κάθε ζαριά
option-no-start = Με True φεύγει η ώρα, και περιμένει το «Έναρξη»
option-no-prize = Με True φεύγει ο ρόλος της πρώτης θέσης
option-removed-player = Ποιον να βγάλω
option-tournament-role = Ένας ρόλος για την πρώτη θέση
option-tournament-which = Ποιο τουρνουά, με το όνομα ή τον αριθμό του

choice-knockout = Νοκ άουτ: όποιος χάνει φεύγει (ως 64 παίκτες)
choice-league = Πρωτάθλημα: όλοι με όλους (ως 16)
choice-swiss = Ελβετικό: λίγοι γύροι, με αντιπάλους στους ίδιους βαθμούς (ως 64)

## Buttons

button-join = Συμμετοχή
button-leave = Αποχωρώ
button-start = Έναρξη
button-check-in = Δηλώνω παρουσία
button-start-now = Έναρξη τώρα
button-my-match = Ο αγώνας μου
button-come-back = Επιστρέφω
button-join-late = Μπαίνω τώρα
button-run-again = Πάμε ξανά
button-open-tournament = Άνοιξέ το
button-change-tournament = Άλλαξέ το
button-remove-entrant = Να βγει
button-as-text = Ως κείμενο
button-leave-for-good = Αποχωρώ από το τουρνουά
button-cancel-tournament = Ακύρωση του τουρνουά
button-keep-tournament = Να μην ακυρωθεί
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
tournament-role = Έπαθλο: ο ρόλος { $role }.
tournament-by-hand = Ξεκινά όταν ο διοργανωτής πατήσει «Έναρξη».
tournament-starts = Ξεκινά { $date } ({ $when }).
tournament-too-few = Δεν βρέθηκαν δύο παίκτες. Περιμένει το «Έναρξη» από διοργανωτή.
tournament-missed = ⏰ Το { $name } δεν ξεκίνησε: δεν βρέθηκαν δύο παίκτες. Οι συμμετοχές μένουν. Ο διοργανωτής πατά **Έναρξη** αργότερα, ή βάζει νέα ώρα με `/tournament edit`.
tournament-changed = 📣 Αλλαγή στο πρόγραμμα:
check-in-called-off = Η δήλωση παρουσίας ακυρώνεται. Οι συμμετοχές μένουν.
entrant-was-removed = ⚖️ { $organiser } έβγαλε από το { $name }: { $player }
tournament-cancelled = Το τουρνουά ακυρώθηκε.
tournament-unshown = Το τουρνουά ακυρώθηκε, γιατί μια ολόκληρη εβδομάδα δεν μπορούσα να αναρτήσω τους αγώνες του.
tournament-ended = 🏆 Το τουρνουά { $name } τελείωσε!
tournament-no-champion = Δεν έμεινε κανείς να το κερδίσει, οπότε ο τίτλος δεν δίνεται.
tournament-alt = Το ταμπλό ή η βαθμολογία του τουρνουά { $name }. Το κουμπί «Ως κείμενο» τα λέει με λόγια.
check-in-at-start = Πρώτα θα σε ειδοποιήσω να δηλώσεις παρουσία.
check-in-before = { $minutes } λεπτά νωρίτερα θα σε ειδοποιήσω να δηλώσεις παρουσία.
check-in-until = Η δήλωση παρουσίας κλείνει { $when }. Θα παίξουν μόνο όσοι έχουν ✅. Μπορείς να δηλώσεις παρουσία ακόμη κι αν δεν έχεις γραφτεί.
check-in-call = ⏰ { $name }: δηλώστε παρουσία! Κλείνουμε το αργότερο { $when }. Χρειάζονται τουλάχιστον δύο.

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
entrant-left = έφυγε
entrant-void = έχει άκυρο αγώνα
fixture-forfeit = στα χαρτιά
mark-forfeit = Χ
key-struck = σβησμένο όνομα: έφυγε
void-in-tournament = Ο άκυρος αγώνας δεν μετρά στη βαθμολογία του διακομιστή, μετρά όμως στο τουρνουά.
ties-league = Η νίκη δίνει 1 βαθμό. Στην ισοβαθμία μετρούν όσα είναι στην παρένθεση: οι μεταξύ σας νίκες (ΜΤ), οι βαθμοί όσων νίκησες (SB), η διαφορά πόντων. Μετά, η αρχική κατάταξη.
ties-swiss = Η νίκη, ή ένας γύρος χωρίς αντίπαλο, δίνει 1 βαθμό. Στην ισοβαθμία μετρούν όσα είναι στην παρένθεση: οι βαθμοί των αντιπάλων σου (BH), οι βαθμοί όσων νίκησες (SB), η διαφορά πόντων. Μετά, η αρχική κατάταξη.
heading-points = Βαθ.
heading-mutual = ΜΤ
heading-buchholz = BH
heading-sonneborn = SB

## Answers

link-to-card = [η κάρτα του]({ $link })
which-tournament = Ποιο τουρνουά;
entered-open = Γράφτηκες στο τουρνουά { $name }.
entered-check-in = Δήλωσες παρουσία. Μη φύγεις: θα σε ειδοποιήσω για τον αγώνα σου.
entered-again = Ξαναπαίζεις από τον επόμενο γύρο.
entered-late = Μπαίνεις από τον επόμενο γύρο, με 0 βαθμούς.
entered-too-few = Είσαι στη λίστα, αλλά το { $name } δεν ξεκίνησε: δεν βρέθηκαν δύο. Περιμένουμε τον διοργανωτή.
situation-paired = Ο αγώνας σου στήνεται. Θα σε φωνάξω.
situation-through = Πέρασες. Θα σε φωνάξω για τον επόμενο αγώνα.
situation-resting = Σε αυτόν τον γύρο έχεις ρεπό. Θα σε φωνάξω όταν έχεις αγώνα.
situation-waiting = Είσαι μέσα, και περιμένεις τον επόμενο γύρο. Θα σε φωνάξω όταν έχεις αγώνα.
situation-done = Δεν έχεις άλλον αγώνα. Το βάθρο βγαίνει μόλις τελειώσουν οι άλλοι.
situation-beaten = Αποκλείστηκες, δεν έχεις άλλον αγώνα εδώ. Για άλλη παρτίδα: `/lobby`.
situation-absent = Έλειψες από αγώνα και βγήκες. Μπορείς να γυρίσεις για τον επόμενο γύρο.
situation-dropped = Έλειψες από αγώνα και βγήκες. Δεν έμεινε άλλος για να γυρίσεις.
situation-left = Έφυγες από το τουρνουά, και δεν ξαναμπαίνεις.
situation-removed = Ο διοργανωτής σε έβγαλε από το τουρνουά.
situation-late = Δεν είσαι στο τουρνουά. Προλαβαίνεις από τον επόμενο γύρο, με 0 βαθμούς.
situation-unchecked = Ξεκίνησε χωρίς εσένα: παίζουν μόνο όσοι δήλωσαν παρουσία. Για άλλα: `/tournament list`.
situation-outside = Ξεκίνησε χωρίς εσένα. Για άλλα: `/tournament list`.
entry-withdrawn = Αποχώρησες από το τουρνουά.
check-in-begun = Η δήλωση παρουσίας άνοιξε. Ξεκινάμε μόλις δηλώσουν όλοι, ή σε πέντε λεπτά αν είναι τουλάχιστον δύο.
tournament-start-ask = Να ξεκινήσει τώρα το { $name };
asked-anew = ⚠️ Κάτι άλλαξε από τότε που ρώτησα, και δεν έκανα τίποτα.
plan-open-ask = Να το ανοίξω; Ως τώρα το βλέπεις μόνο εσύ.
plan-edit-ask = Να το αλλάξω έτσι; Ως τώρα το βλέπεις μόνο εσύ.
plan-own-time = Η ώρα είναι με το δικό σου ρολόι.
again-note = Όλοι γράφονται από την αρχή. Μετά αλλάζει με `/tournament edit`.
again-without-role = Ο ρόλος της πρώτης θέσης μένει έξω, γιατί δεν μπορείς να τον δώσεις.
tournament-opened = Άνοιξε.
tournament-edited = Άλλαξε.
tournament-unannounced = Δεν μπόρεσα να το γράψω στο κανάλι του τουρνουά. Πες το εσύ στους παίκτες.
remove-ask = Να βγει { $player } από το { $name }; Θα το δουν όλοι, και δεν ξαναμπαίνει.
remove-no-medal = Δεν παίρνει μετάλλιο.
remove-resigns = Χάνει τον αγώνα #{ $id }.
leave-resigns = Χάνεις τον αγώνα #{ $id }.
stakes-rated = Μετρά στη βαθμολογία.
stakes-unrated = Δεν μετρά στη βαθμολογία.
award-rated = Αν δώσεις τη νίκη, μετρά στη βαθμολογία.
award-unrated = Αν δώσεις τη νίκη, δεν μετρά στη βαθμολογία.
end-sends = Χωρίς αποτέλεσμα: { $outcome }, { $reason }.
goes-through = { $name } περνά στον επόμενο γύρο
wins-the-final = { $name } παίρνει το τουρνουά
through-by-score = γιατί προηγείται
through-by-seed = γιατί ξεκίνησε πιο ψηλά στην κατάταξη
tournament-early-ask = Το τουρνουά { $name } έχει ανακοινωθεί για { $date }. Να ξεκινήσει τώρα; Εκείνη η ώρα παύει να ισχύει.
tournament-is-slow = Κάθε ζαριά έχει 2 μέρες, οπότε θα κρατήσει μέρες ή εβδομάδες. Για μία βραδιά, βάλε `clock:rapid`.
board-awaited-in-tournament = 👋 Περιμένουμε το **{ $how }** από: { $names }. Όποιος δεν έρθει { $when } βγαίνει από το τουρνουά.
aborted-by-absence-in-tournament = Ο αγώνας δεν γίνεται λόγω απουσίας: { $names }. Όποιος ήρθε περνά άνευ αγώνα, και όποιος έλειψε βγαίνει. Σε πρωτάθλημα ή ελβετικό, με το **Επιστρέφω** στην κάρτα του τουρνουά παίζει στους επόμενους γύρους.
tournament-begun = Το τουρνουά ξεκίνησε. Οι αγώνες του εμφανίζονται ανά λίγα δευτερόλεπτα.
tournament-moved = Το τουρνουά συνεχίζεται σε αυτό το κανάλι. Όσοι αγώνες παίζονται μένουν εκεί που είναι, και οι παίκτες τους μπορούν να τους φέρουν με το /board.
tournament-leave-ask = Φεύγεις από το { $name }; Δεν παίρνεις μετάλλιο και δεν ξαναμπαίνεις.
tournament-cancel-ask = Να ακυρωθεί το { $name } ({ $stage }); Οι αγώνες σταματούν χωρίς αποτέλεσμα, και δεν το παίρνει κανείς. Δεν γυρίζει πίσω.
tournament-cancel-early-ask = Να ακυρωθεί το { $name }; Δεν έχει ξεκινήσει. Δεν γυρίζει πίσω.
start-in-utc = Δεν είπες ζώνη ώρας, και πήρα UTC. Βάλε πόλη, όπως `20:30 Αθήνα`, και θα τη θυμάμαι.
start-in-zone = Τη διάβασα στη ζώνη του διακομιστή, `{ $zone }`.
start-zone-kept = Αν προχωρήσεις, η `{ $zone }` γίνεται η ζώνη ώρας του διακομιστή.

role-given = Ο ρόλος { $role } απονεμήθηκε.
role-gone = Ο ρόλος της πρώτης θέσης δεν υπάρχει πια, οπότε δεν μπορώ να τον δώσω.
role-grown = Δεν δίνω τον ρόλο { $role }, γιατί απέκτησε κι άλλα δικαιώματα από τότε που ορίστηκε. Μπορεί να τον δώσει ένας διαχειριστής.
role-needs-permission = Δεν μπορώ να δώσω τον ρόλο { $role } χωρίς το δικαίωμα Διαχείριση ρόλων. Μπορεί να τον δώσει ένας διαχειριστής.
role-too-high = Δεν μπορώ να δώσω τον ρόλο { $role } αν ο δικός μου δεν είναι πιο πάνω, στις Ρυθμίσεις διακομιστή → Ρόλοι. Μπορεί να τον δώσει ένας διαχειριστής.
role-left = Το μέλος που κέρδισε έφυγε από τον διακομιστή, οπότε ο ρόλος { $role } δεν δίνεται.
role-refused = Το Discord δεν με άφησε να δώσω τον ρόλο { $role }. Μπορεί να τον δώσει ένας διαχειριστής.

refused-no-such-tournament = Δεν υπάρχει τέτοιο τουρνουά εδώ. Το `/tournament list` δείχνει όσα υπάρχουν.
refused-no-tournaments = Δεν έχει γίνει ακόμη τουρνουά εδώ. Ο διοργανωτής ανοίγει ένα με `/tournament create`.
refused-organisers-only = Θέλει τον ρόλο { $role }, ή Διαχείριση διακομιστή.
refused-question-outdated = Κάτι άλλαξε από τότε που ρώτησα, και δεν έκανα τίποτα.
refused-proposal-gone = Αυτή η ερώτηση απαντήθηκε ή πάλιωσε.
refused-edit-what = Πες τι να αλλάξω, π.χ. `start` ή `clock`.
refused-edit-which = Είναι ανοιχτά πολλά τουρνουά. Διάλεξε ένα με το `tournament`.
refused-edit-contradicts = Ζήτησες να μπει και να φύγει το ίδιο πράγμα. Διάλεξε ένα.
refused-format-too-small = Αυτό το σύστημα χωράει { $most }, και γράφτηκαν { $count }.
refused-no-such-entrant = Δεν παίζει σε αυτό το τουρνουά.
refused-entrant-removed = Ο διοργανωτής σε έβγαλε από το τουρνουά, και δεν ξαναμπαίνεις.
refused-role-deleted = Αυτός ο ρόλος δεν υπάρχει πια.
refused-too-many-tournaments = Ένας διακομιστής μπορεί να έχει έως { $most } τουρνουά ταυτόχρονα. Περίμενε να τελειώσει κάποιο, ή δώσε `/tournament cancel`.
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
refused-start-unreadable = Δεν την έπιασα την ώρα. Γράψε κάτι σαν `σε 2 ώρες`, `αύριο 9 το βράδυ` ή `25/7 20:30 Αθήνα`.
refused-start-no-hour = Τι ώρα; Βάλε και ώρα, π.χ. `20:30`.
refused-start-which-half = { $hour } το πρωί ή το βράδυ; Γράψ’ το κι αυτό.
refused-start-span = Αυτές είναι δύο ώρες. Γράψε μόνο πότε αρχίζει. Για ζώνη ώρας, γράψε `UTC-10`.
refused-start-impossible = Δεν βρίσκω τέτοια μέρα ή ώρα. Ξαναδές την ημερομηνία και τη μέρα, π.χ. `25/7 20:30`.
refused-start-zone = Το «{ $zone }» δεν το ξέρω για μέρα ή ζώνη ώρας. Γράψε `Αθήνα`, μια μεγάλη πόλη στα αγγλικά, ή κάτι σαν `+2`.
refused-start-past = Αυτή η ώρα πέρασε. Αν εννοείς άλλη ζώνη, γράψ’ την: `Αθήνα` ή `+2`.
refused-start-far = Ένα τουρνουά ξεκινά το πολύ σε { $days } μέρες από τώρα.

## What dateparser lacks in a start time. Each line has spellings, and what they are read as.

start-words =
    το, τα, τη, την, του, της, η, και, αυτή, αυτό, ερχόμενη, ερχόμενο →
    σε → in
    στις, στη, στην → at
    επόμενη, επόμενο → next
    έως, ως, μέχρι, με → to
    μία, ένα → 1
    δύο → 2
    τρεις, τρία → 3
    μισή → 0.5
    μιάμιση → 1.5
    και μισή → :30
    και τέταρτο → :15
    λ, λεπτό, λεπτά → minutes
    ω, ώρα, ώρες → hours
    μέρα, μέρες, ημέρα, ημέρες → days
    βδομάδα, βδομάδες, εβδομάδα, εβδομάδες → weeks
    σήμερα → today
    αύριο → tomorrow
    μεθαύριο → 2 days
    απόψε → today night
    πρωί, πμ → morning
    μεσημέρι → noon
    απόγευμα, μμ → afternoon
    βράδυ, νύχτα → night
    σαββατόβραδο → Σάββατο night
    μεσάνυχτα, 12 τα μεσάνυχτα → 12 night

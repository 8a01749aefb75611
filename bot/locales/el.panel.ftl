# Model-written. The welcome, /portes, /help, and the panel of settings.

## The panel

command-portes = Ξεκίνα από εδώ: παίξε, δες τι σε περιμένει, φτιάξε τις προτιμήσεις σου
home-welcome = 👋 Γεια σας! Έφερα τα τάβλια.
home-title = 🎲 **Τάβλι: Πόρτες, Πλακωτό, Φεύγα, Τάβλα**
home-shared =
    Παίξε με τον Καφετζή, βρες αντίπαλο ή μάθε σε πέντε λεπτά.
    -# Με /portes το ανοίγεις παντού. Οι Ρυθμίσεις είναι για διαχειριστές.
home-nothing = Δεν σε περιμένει τίποτα εδώ.
home-check-in = 🏆 Το { $name } αρχίζει όπου να 'ναι. Δώσε παρών!
home-more = … και { $count } ακόμα στο /matches
home-others = ⏳ Σε { $count ->
        [one] έναν αγώνα
       *[other] { $count } αγώνες
    } περιμένεις εσύ: /matches
home-puzzle = 🧩 Σε περιμένει το πρόβλημα της ημέρας.
home-queued = ☕ Περιμένεις αντίπαλο. Η αναμονή λήγει { $when }.
home-away = 🏖️ Η άδειά σου λήγει { $when }.
home-practice =
    🎲 **Παίξε με τον Καφετζή**
    Διάλεξε παιχνίδι, και μετά πόσο καλά να παίζει. Το τάβλι το βλέπεις μόνο εσύ.
    -# Με /play σε βλέπουν και οι άλλοι.
button-play = Παίξε
button-find = Βρες αντίπαλο
button-lesson = Μάθε
button-a-puzzle = Πρόβλημα
button-daily-puzzle = Το σημερινό πρόβλημα
button-my-panel = Τα δικά μου
button-preferences = Προτιμήσεις
button-help = Εντολές
button-set-up = Ρυθμίσεις
button-post-panel = Στείλε για καρφίτσωμα
button-go-back = Πίσω

## Preferences

preferences =
    🎛️ **Οι προτιμήσεις σου**, παντού
    Πάτα μία για να αλλάξει. Χωρίς Επιβεβαίωση, η ζαριά κλείνει με την τελευταία κίνηση. Η ειδοποίηση είναι για όταν σε προκαλούν.
preferences-days = Με άδεια, οι αργοί αγώνες σε περιμένουν· τα τουρνουά όχι. Μέρες που σου μένουν φέτος: { $count }.
button-board-picture = Τάβλι: εικόνα
button-board-text = Τάβλι: κείμενο
button-home-left = Μάζεμα: αριστερά
button-home-right = Μάζεμα: δεξιά
button-confirm-on = Επιβεβαίωση: ναι
button-confirm-off = Επιβεβαίωση: όχι
button-pings-on = Ειδοποίηση: ναι
button-pings-off = Ειδοποίηση: όχι
pick-away = Άδεια
pick-days = Λείπω { $count ->
        [one] μία μέρα
       *[other] { $count } μέρες
    } από τώρα
pick-back-now = Γύρισα

## Settings

settings-usual =
    ⚙️ **Ρυθμίσεις**
    Παιχνίδι: { $game }
    Πόντοι για τη νίκη: { $length }
    Ρολόι: { $clock }
    Νήματα: { $threads }
    Γλώσσα: { $language }
    Σεζόν: { $season }
settings-zone = Ζώνη ώρας: { $zone }
settings-places =
    1️⃣ Οι αγώνες ξεκινούν: { $channels }
    2️⃣ Πρόβλημα της ημέρας: { $puzzle }
    3️⃣ Οι ανοιχτές προκλήσεις φωνάζουν: { $role }
    4️⃣ Τουρνουά στήνουν: { $organisers }
settings-how = Τα μενού αλλάζουν τα 1 ως 4, με τη σειρά, και ισχύουν αμέσως. Άδειασε όποιο δεν θες.
settings-organisers = { $role } και οι διαχειριστές
settings-no-organisers = οι διαχειριστές
settings-puzzle-now = { $channel }, βγαίνει τώρα
settings-puzzle-next = { $channel }, το επόμενο { $when }
settings-saved = ✅ Έγινε.
settings-terms = Οι παίκτες μπορούν πάντα να διαλέξουν άλλο παιχνίδι, πόντους και ρολόι. Η γλώσσα είναι για όσα βλέπουν όλοι. Ό,τι διαλέγεις ισχύει αμέσως.
season-in-public = Τα μετάλλια θα τα πω σε αυτό το κανάλι.
season-kept = Δεν άρχισες νέα σεζόν. Τώρα ισχύουν αυτά.
pick-channels = 1. Κανάλια για αγώνες
pick-puzzle = 2. Κανάλι για το πρόβλημα
pick-role = 3. Ρόλος για τις προκλήσεις
pick-organisers = 4. Ρόλος διοργανωτών
pick-game = Παιχνίδι
pick-length = Πόντοι για τη νίκη
pick-clock = Ρολόι
pick-language = Γλώσσα
button-terms = Παιχνίδι, ρολόι…
button-ask-season = Νέα σεζόν
button-threads-on = Νήμα ανά αγώνα: ναι
button-threads-off = Νήμα ανά αγώνα: όχι
refused-organisers-everyone = Έτσι θα ακύρωνε τουρνουά ο καθένας. Διάλεξε ρόλο που τον δίνεις εσύ.

## Standings and privacy

ladder-apart = **Με προσωρινή βαθμολογία**
forget-tournaments = Φεύγεις οριστικά και από { $count ->
        [one] το τουρνουά σου.
       *[other] τα { $count } τουρνουά σου.
    }
forget-days = { $count ->
        [one] Η μία μέρα άδειας που πήρες φέτος μετράει
       *[other] Οι { $count } μέρες άδειας που πήρες φέτος μετράνε
    } ως την Πρωτοχρονιά, με ένα hash του id σου.
forget-again = ⚠️ Κάτι άλλαξε από τότε που σε ρώτησα. Δεν έσβησα τίποτα ακόμα.
privacy-forgotten = -# Μετά το /forget μένουν δύο πράγματα, με ένα hash του id σου: όποιος περιορισμός από διαχειριστή και, ως την Πρωτοχρονιά, πόσες μέρες άδεια πήρες.

## /help. Each command in these becomes one that can be tapped.

help-start =
    🚀 **Για αρχή**
    /portes · όλα από εδώ
    /learn · μάθε σε πέντε λεπτά
    /play · παίξε με τον Καφετζή
    /challenge · κάλεσε φίλο, όπου θες
    /lobby · βρες αντίπαλο
help-match =
    🎯 **Στον αγώνα**
    /board · φέρε το τάβλι
    /move · γράψε την κίνηση
    /hint · ρώτα τον Καφετζή
    /resign · παράτα τα
    /matches · οι αγώνες σου
    /rules · πώς παίζεται
    /away · πάρε άδεια
    /pings · να σε φωνάζω ή όχι
help-improve =
    📚 **Για να γίνεις μάστορας**
    /review · τα λάθη σου, και γιατί
    /puzzle · βρες την κίνηση
    /history · παλιοί αγώνες
    /analyse · όποια θέση θες
    /export · ο αγώνας σε αρχείο
help-club =
    🏆 **Η λέσχη**
    /tournament list · τα τουρνουά
    /leaderboard · ποιος προηγείται
    /stats · τα νούμερα ενός παίκτη
    /settings · οι ρυθμίσεις
    /manage matches · για διαχειριστές
    /forget · σβήσε τα στοιχεία σου
button-help-tournament = Εντολές τουρνουά
button-help-manage = Εντολές διαχειριστή

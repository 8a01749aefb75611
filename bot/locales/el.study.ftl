## Μελέτη στο τάβλι αφής.

exercise-analysis = Ανάλυση
web-reload = Δεν φόρτωσε. Ανανέωσε τη σελίδα.
web-study-remark = Σχόλιο
web-study-plays = Κινήσεις
web-study-best = Καλύτερες
web-study-try = Παίξε
web-study-game = { $number }η παρτίδα
web-study-chance = { $name }: { $chance } για τον αγώνα
web-study-thinking = Ο Καφετζής το σκέφτεται…
study-for-score = Για το σκορ
study-for-points = Για πόντους
web-study-wins = Νίκη
web-study-gammons = Διπλό ±
web-study-cost = Κόστος
web-study-option = { $play }: νίκη στην παρτίδα { $win }, διπλό { $gammon } υπέρ και { $lose } κατά, κόστος { $loss }.
web-study-played = Παίχτηκε
web-study-move = Παίξε τη ζαριά, να δεις τι κοστίζει η κίνησή σου.
web-study-own = { $play }: νίκη στην παρτίδα { $win }
web-study-again = Άγγιξε το τάβλι για άλλη δοκιμή.
web-study-no-move = Αυτή η ζαριά δεν παίζεται.
web-study-slip = Μικρό λάθος
web-study-mistake = Λάθος
web-study-blunder = Χοντρό λάθος

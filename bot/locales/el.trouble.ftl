## The page cannot get in

web-wrong-address = Λάθος διεύθυνση. Το τάβλι δουλεύει μόνο στο { $address }. Αν σε έφερε εδώ ο σύνδεσμός σου, πες το σε όποιον έχει το bot.
web-wrong-proxy = Η διεύθυνση είναι σωστή, { $address }, αλλά κάτι στον δρόμο την κρύβει από το bot. Πες το σε όποιον το έχει. Θα βρει την αιτία στο log.

## Signing in to the Activity

web-activity-instead = { $cause } Αλλιώς, πάτα «Άνοιξε το τάβλι» στον αγώνα σου και μπες από τον σύνδεσμο.
web-activity-origin = Το bot δεν δέχεται τη διεύθυνση αυτής της δραστηριότητας. Πες το σε όποιον το έχει.
web-activity-off = Το bot δεν είναι στημένο για να ανοίγει μέσα στο Discord. Πες το σε όποιον το έχει.
web-activity-secret = Το Discord δεν δέχεται το client secret του bot. Πες το σε όποιον έχει το bot.
web-activity-client = Το Discord σου δεν απάντησε. Κλείσε τη δραστηριότητα και άνοιξέ την ξανά.
web-activity-consent = Το Discord δεν έδωσε άδεια να δω το προφίλ σου. Ξαναδοκίμασε, κι αν σε ρωτήσει, δώσε την.
web-activity-code = Το Discord δεν δέχτηκε αυτή τη σύνδεση. Μπορεί να έληξε. Ξαναδοκίμασε.
web-activity-instance = Το Discord δεν σε βρίσκει σε αυτή τη δραστηριότητα. Κλείσε την και άνοιξέ την ξανά.
web-activity-discord = Το Discord δεν απαντά στο bot. Ξαναδοκίμασε σε λίγο.
web-activity-busy = Έπεσαν πολλές συνδέσεις μαζί. Ξαναδοκίμασε σε λίγο.
web-activity-bot = Το bot δεν μπόρεσε να σε βάλει τώρα. Ξαναδοκίμασε σε λίγο.

# Private practice, what waits behind Details, and questions that are bound to what they said.

## Private practice

option-private = Με True τον αγώνα τον βλέπεις μόνο εσύ, και δεν μετρά στην κατάταξη
card-private = Τον βλέπεις μόνο εσύ. Αν τον χάσεις από μπροστά σου: `/board`.
label-private = ιδιωτικός
practice-uncounted = Η προπόνηση δεν μετρά στην κατάταξη.
board-retired-in-private = Υπάρχει πιο καινούργιο τάβλι.
review-late-in-private = 🔍 Η ανάλυση αργεί. Ξαναζήτα τη με /review σε λίγα λεπτά.
refused-practice-exists = Η ρεβάνς άρχισε ήδη. Δες τη με `/board`.
link-to-play-in-private =
    🎲 Ορίστε το τάβλι σου για τον αγώνα { $id }. Άγγιξε ή σύρε τα πούλια.
    -# Ο σύνδεσμος παίζει για σένα για { $hours } ώρες. Μην τον δώσεις πουθενά.

## Cards and results

button-details = Λεπτομέρειες
details-title = Αγώνας #{ $id }
details-sealed = Οι ζαριές βγαίνουν από ένα σφραγισμένο μυστικό. Θα το δεις εδώ στο τέλος.
details-revealed = Οι ζαριές βγήκαν από αυτό το μυστικό.
details-hash = Σφραγίδα των ζαριών: `{ $hash }`
details-secret = Μυστικό: `{ $secret }`
details-salt = Πρόσθετος κωδικός: `{ $salt }`
details-how = Θες να τα ελέγξεις; Γράψε /export.
exported-compare = Δες πρώτα ότι το `--hash` είναι το ίδιο με της κάρτας του αγώνα.
card-elsewhere = Παίζουν στο { $channel }: εδώ δεν αρχίζουν πια αγώνες.
result-unrated = Δεν μετρά στη βαθμολογία.
banner-winner-by-forfeit = νίκη στα χαρτιά
label-winner-early = νίκη στα χαρτιά: { $name }
board-key = + ήρθε εδώ, - έφυγε από εδώ

## Resigning

resign-rated = **Ο αγώνας μετρά**: αν τον χάσεις, πέφτει η βαθμολογία σου.
refused-stakes-changed = ⚠️ Στο μεταξύ άλλαξε το τι χάνεις. Δεν τα παράτησες ακόμα.

## The queue

button-take = Παίζω με { $name }
lobby-busy = δεν μπορεί τώρα
refused-seek-gone = Δεν περιμένει πια με αυτούς τους όρους. Πάτα Ανανέωση.
refused-seek-busy = Τώρα δεν μπορεί. Μπες στην αναμονή με τους ίδιους όρους, και θα παίξετε μόλις αδειάσει.
refused-seek-rated = Θέλει αγώνα που να μετρά, κι εσύ παίζεις μόνο φιλικά με απόφαση της διαχείρισης.
refused-seek-nowhere = Δεν ξέρω κανάλι για αγώνες που να το βλέπετε και οι δύο. Κάνε /challenge σε ένα.

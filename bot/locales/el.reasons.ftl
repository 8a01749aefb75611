# Model-written. Why one play is better than another. Points are in the mover's numbers.

## Sentences. Each clause below follows "The better play".

why-one = Η καλύτερη κίνηση { $first }.
why-two = Η καλύτερη κίνηση { $first }. Και { $second }.
why-saves-gammon = Εδώ κοιτάς να γλιτώσεις το διπλό. Η καλύτερη κίνηση { $first }.
why-saves-triple = τρέχει να γλιτώσει το τριπλό: { $best ->
        [0] δεν αφήνει πούλι στην περιοχή του αντιπάλου ή στην μπάρα, ενώ η άλλη αφήνει { $played }
       *[other] αφήνει { $best } στην περιοχή του αντιπάλου ή στην μπάρα, αντί για { $played }
    }
why-placement = στήνει πιο σωστά τα πούλια για τις επόμενες ζαριές

## Ending the game

why-wins = μαζεύει το τελευταίο πούλι και κερδίζει
why-wins-by-mother = πιάνει τη μάνα και κερδίζει αμέσως διπλό
why-wins-by-leaving = αδειάζει την αφετηρία της με τη μάνα του αντιπάλου πιασμένη, και κερδίζει αμέσως διπλό
why-draws = πιάνει και την άλλη μάνα, και σώζει την παρτίδα με ισοπαλία
why-plays-on = συνεχίζει την παρτίδα, ενώ η άλλη τη λήγει ισόπαλη
why-stops-win = { $best ->
        [0] δεν αφήνει στον αντίπαλο καμία
       *[other] αφήνει στον αντίπαλο { $best }
    } από τις 36 ζαριές για να κερδίσει αμέσως, ενώ η άλλη αφήνει { $played }

## The mother

why-pins-mother = πιάνει τη μάνα του αντιπάλου
why-keeps-mother-pinned = κρατά πιασμένη τη μάνα του αντιπάλου
why-guards-mother = φυλάει τη μάνα: { $best ->
        [0] δεν την πιάνει καμία
        [one] την πιάνει { $best }
       *[other] την πιάνουν { $best }
    } από τις 36 ζαριές, αντί για { $played }
why-stays-with-mother = δεν αφήνει τη μάνα μόνη στο { $points }
why-moves-mother = σηκώνει τη μάνα από το { $points } πριν πιαστεί

## Hits, pins and shots

why-hits = { $count ->
        [one] χτυπά πούλι στο { $points }
       *[other] χτυπά { $count } πούλια, στα { $points }
    }
why-hits-more = χτυπά και δεύτερο πούλι, στο { $points }
why-hits-further = χτυπά στο { $points } αντί για το { $instead }, και ο αντίπαλος χάνει περισσότερο δρόμο
why-pins = { $count ->
        [one] πλακώνει νέο πούλι στο { $points }
       *[other] πλακώνει νέα πούλια στα { $points }
    }
why-pins-more = πλακώνει και δεύτερο πούλι, στο { $points }
why-pins-further = πλακώνει στο { $points } αντί για το { $instead }, πούλι που έχει περισσότερο δρόμο μπροστά του
why-keeps-pin = { $count ->
        [one] δεν ξεπλακώνει το πούλι στο { $points }
       *[other] δεν ξεπλακώνει τα πούλια στα { $points }
    }
why-safer = είναι πιο σίγουρη: { $best ->
        [0] δεν δίνει
       *[other] δίνει
    } { $danger ->
        [pin] πλάκωμα
       *[hit] χτύπημα
    } με { $best ->
        [0] καμία
       *[other] { $best }
    } από τις 36 ζαριές, αντί για { $played }
why-avoids-blot = δεν αφήνει μονό πούλι στο { $points }, όπου θα { $danger ->
        [pin] πλακωνόταν
       *[hit] χτυπιόταν
    } με { $played } από τις 36 ζαριές

## Points and walls

why-makes = { $count ->
        [one] κάνει πόρτα στο { $points }
       *[other] κάνει πόρτες στα { $points }
    }
why-makes-instead = κάνει πόρτα στο { $points } αντί για το { $instead }
why-keeps = { $count ->
        [one] κρατά την πόρτα στο { $points }
       *[other] κρατά τις πόρτες στα { $points }
    }
why-keeps-instead = κρατά την πόρτα στο { $points } και χαλάει εκείνη στο { $instead }
why-makes-anchor = κάνει πόρτα στο { $points }, μέσα στην περιοχή του αντιπάλου
why-keeps-anchor = κρατά την πόρτα στο { $points }, μέσα στην περιοχή του αντιπάλου
why-builds-wall = κάνει { $best ->
        [6] εξάπορτο
       *[other] { $best } πόρτες στη σειρά
    }, από το { $from } ως το { $to }
why-keeps-wall = κρατά { $best ->
        [6] το εξάπορτο
       *[other] τις { $best } πόρτες στη σειρά
    }, από το { $from } ως το { $to }

## Placing checkers

why-escapes = γλιτώνει ένα πίσω πούλι και το σιγουρεύει στο { $points }
why-runs = βγάζει ένα πίσω πούλι από την περιοχή του αντιπάλου, στο { $points }
why-steps-up = ανεβάζει ένα πίσω πούλι στο { $points }, πιο κοντά στην έξοδο
why-passes-wall = περνά πούλι πέρα από τις πόρτες που έχει ο αντίπαλος από το { $from } ως το { $to }
why-breaks-contact = ξεμπλέκει από τον αντίπαλο όσο προηγείται στο τρέξιμο
why-keeps-contact = μένει στον δρόμο του αντιπάλου, γιατί στο τρέξιμο είναι πίσω
why-clears = σηκώνει την τελευταία πόρτα, στο { $points }, όσο μπορεί
why-stays-in-play = δεν καίει πούλι στο { $points }, όπου δεν έχει πια πολλά να κάνει
why-unstacks = απλώνει καλύτερα τα πούλια: αφήνει { $best } στο { $points } αντί για { $played }
why-fewer-blots = { $best ->
        [0] δεν αφήνει κανένα μονό πούλι
        [one] αφήνει ένα μονό πούλι
       *[other] αφήνει { $best } μονά πούλια
    } στον δρόμο του αντιπάλου, ενώ η άλλη αφήνει { $played }
why-starts-point = βάζει πούλι στο { $points }, για να γίνει μετά πόρτα

## Fevga

why-frees-start = περνά το πρώτο πούλι, για να μπορούν να φύγουν και τα άλλα από το { $points }
why-takes = { $count ->
        [one] πιάνει το { $points }, πάνω στον δρόμο του αντιπάλου
       *[other] πιάνει τα { $points }, πάνω στον δρόμο του αντιπάλου
    }
why-takes-instead = πιάνει το { $points } αντί για το { $instead }
why-splits-wall = δεν αφήνει στον αντίπαλο το { $points }, που θα του έδινε { $played ->
        [6] εξάπορτο
       *[other] { $played } πόρτες στη σειρά
    }
why-blocks-rolls = κλείνει τον αντίπαλο: { $best } από τις 36 ζαριές του δεν παίζονται ολόκληρες, αντί για { $played }
why-keeps-room = κρατά χώρο για να παίζει: όπως είναι το τάβλι, { $best } από τις 36 επόμενες ζαριές παίζονται ολόκληρες, αντί για { $played }
why-leaves-start = βγάζει περισσότερα πούλια στο παιχνίδι: αφήνει { $best } στο { $points } αντί για { $played }

## Races

why-bears-off = μαζεύει { $best ->
        [one] ένα πούλι
       *[other] { $best } πούλια
    }, ενώ η άλλη { $played ->
        [0] κανένα
       *[other] { $played }
    }
why-finishes-sooner = τελειώνει το μάζεμα την επόμενη φορά με { $best } από τις 36 ζαριές, αντί για { $played }
why-starts-off-sooner = μαζεύει πούλι την επόμενη φορά με { $best } από τις 36 ζαριές, αντί για { $played }
why-brings-home = { $best ->
        [0] βάζει όλα τα πούλια στην περιοχή, ενώ η άλλη αφήνει έξω { $played }
       *[other] βάζει περισσότερα πούλια στην περιοχή: αφήνει έξω { $best } αντί για { $played }
    }
why-nears-home = δεν χάνει δρόμο: ως την περιοχή { $best ->
        [one] μένει 1 βήμα
       *[other] μένουν { $best } βήματα
    }, αντί για { $played }
why-crosses = περνά περισσότερα πούλια στο επόμενο τέταρτο του ταβλιού, προς την περιοχή
why-fills-gap = γεμίζει το κενό στο { $points }, για πιο στρωτό μάζεμα

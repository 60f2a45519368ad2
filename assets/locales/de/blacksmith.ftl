### The blacksmith. Model-translated from the English.

smith-title = DER SCHMIED
smith-balance = Prestige: { $rank } PR
smith-choose = Was möchtest du verstärken?
smith-about = Die Stufe bleibt am Platz, egal was du trägst und wie oft du neu anfängst.
smith-lifetime =
    Insgesamt: { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuche
    }, { $successes ->
        [one] { $successes } Erfolg
       *[other] { $successes } Erfolge
    }, { $failures ->
        [one] { $failures } Fehlschlag
       *[other] { $failures } Fehlschläge
    }
smith-enhance = Verstärken
smith-enhance-for = Verstärken für { $price }
smith-at-best = Besser geht's nicht
smith-any-key = Jede Taste
smith-continue = Weiter
smith-hidden = Der Schmied ist unterwegs
smith-found = Du hast den Schmied gefunden!
smith-found-story = Gib am Amboss Ränge aus und verstärke Ausrüstungsplätze für immer. Drück jederzeit { $key }.

smith-slot = PLATZ
smith-level = STUFE
smith-chance = CHANCE
smith-cost = KOSTEN
smith-max = MAX
smith-safe = sicher
smith-risk = Pech: -{ $levels }

smith-question = { $slot } +{ $from } → +{ $to } verstärken? ({ $chance } Chance, { $price } PR)
smith-if-works = BEI ERFOLG
smith-either-way = SO ODER SO
smith-if-fails = BEI FEHLSCHLAG
smith-slot-bonus = Platzbonus
smith-decline = Später ({ $key })
smith-strike = Hau drauf! ({ $key })

smith-steady = Ganz ruhig...
smith-strike-1 = Kling!
smith-strike-2 = Klong!
smith-strike-3 = KLONG!
smith-success = GELUNGEN!
smith-failure = DANEBEN!
smith-new-bonus = Werte +{ $percent }

odds-title = Echte Chancen
odds-hint = Chancen
odds-higher = Eine Stufe höher
odds-lower = Eine Stufe tiefer
odds-span = { $slot } +{ $from } bis +{ $to }, samt allen Rückschlägen
odds-none = Hier gibt es nichts mehr zu wagen.
odds-never = Dieser Amboss erreicht +{ $level } vielleicht nie: Eine Stufe davor kann nicht gelingen.
odds-typical = Übliche Kosten
odds-average = Kosten im Schnitt
odds-unlucky = Mit Pech (1 von 10)
odds-under = Unter { $percent }
odds-over = Über { $percent }
odds-with-yours = { $chance } mit deinen { $rank } PR

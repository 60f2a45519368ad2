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
smith-enhance-free = Gratis verstärken
smith-gift-only = Wähle einen Platz mit +0
smith-at-best = Besser geht's nicht
smith-any-key = Jede Taste
smith-continue = Weiter
smith-hidden = Der Schmied ist unterwegs
smith-wait = Mit deinem Rang findest du den Schmied im Schnitt nach { $time } Spielzeit.
smith-rank-needed = Die Suche beginnt ab Rang { $rank }: noch { $more }.
smith-found = Du hast den Schmied gefunden!
smith-found-story = Gib am Amboss Ränge aus und verstärke Ausrüstungsplätze für immer. Drück jederzeit { $key }.

smith-slot = PLATZ
smith-level = STUFE
smith-chance = CHANCE
smith-cost = KOSTEN
smith-max = MAX
smith-free = Gratis
smith-safe = sicher
smith-risk = Pech: -{ $levels }

smith-question = { $slot } +{ $from } → +{ $to } verstärken? ({ $chance } Chance, { $price } PR)
smith-question-free = { $slot } +{ $from } → +{ $to } verstärken? (sicher und gratis)
smith-gift = Das geht aufs Haus: Der Schmied dankt für die Nägel.
smith-strength-kept = Zahlen schwächt dich nie: Dein höchster Rang zählt.
smith-if-works = BEI ERFOLG
smith-either-way = SO ODER SO
smith-if-fails = BEI FEHLSCHLAG
smith-slot-bonus = Platzbonus
smith-decline = Später ({ $key })
smith-strike = Hau drauf! ({ $key })

smith-heat = Glut
smith-heat-gauge = Glut: { $heat }. Ein sicherer Schlag auf +{ $level } kostet { $price }.
smith-sure-strike = Sicherer Schlag ({ $heat } Glut)
smith-save-heat = Spar sie für die Top-Stufen: Mit { $heat } Glut ist jeder Schlag bis +{ $level } sicher.
smith-heat-covers = Nutze sie jetzt: Die Glut reicht hier für jede Stufe bis +{ $level }.
refused-strike-is-safe = Dieser Schlag gelingt immer und braucht keine Glut.
refused-too-little-heat = Ein sicherer Schlag kostet { $heat } Glut.

favour-asked = Der Schmied braucht Hilfe
favour-asked-story =
    Monster haben die Nägel stibitzt! Besiege { $count } Monster und hol sie zurück.
favour-done = Du hast alle Nägel gefunden!
favour-done-story = Der Schmied schuldet dir einen Gratisschlag. Drück { $key }.
favour-caption = EIN GEFALLEN
favour-title = Die Nägel des Schmieds
favour-left = Noch { $count } Monster
favour-owed = Drück { $key } für den Gratisschlag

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
odds-span-heat = { $slot } +{ $from } bis +{ $to }, Glut gespart, bis sie für den Rest reicht
odds-none = Hier gibt es nichts mehr zu wagen.
odds-never = Dieser Amboss erreicht +{ $level } vielleicht nie: Eine Stufe davor kann nicht gelingen.
odds-typical = Übliche Kosten
odds-average = Kosten im Schnitt
odds-unlucky = Mit Pech (1 von 10)
odds-under = Unter { $percent }
odds-over = Über { $percent }
odds-with-yours = { $chance } mit deinen { $rank } PR

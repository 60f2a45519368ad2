### Festivals. Model-translated from the English.

festival-tab = Fest
festival-locked = Bezahle erst irgendeinen Ausbau
festival-game = SPIEL
festival-giant = RIESENGAST
festival-keepsake = ANDENKEN
festival-about = Ist es bezahlt, feiert { $room }. Spielzeit: { $time }
festival-after = Danach: { $festival }
festival-on = Gerade läuft: { $festival }
festival-left = noch { $time }
festival-waiting =
    { $count ->
        [0] Bezahle das nächste, dann beginnt es gleich im Anschluss.
        [one] Ein weiteres ist bezahlt und wartet schon.
       *[other] { $count } weitere sind bezahlt und warten schon.
    }

festival-began = { $festival } beginnt!
festival-thanks = Danke an { $names }!
festival-thanks-many = Danke an { $names } und { $count } mehr!
festival-all-welcome = Alle sind willkommen!
festival-come = Feier mit: { $room }.
festival-queued = { $festival } ist bezahlt!
festival-queued-detail = Es geht los, sobald es an der Reihe ist.
festival-ended = { $festival } ist vorbei
festival-ended-detail = Am Ausbauer wird fürs nächste Fest gesammelt.
festival-parcel = Ein Päckchen: { $festival }
festival-parcel-detail = Die Nachbarn haben dir etwas aufgehoben.
festival-giant-here = { $giant } ist da! Spring drauf und mach mit

festival-begin = Nächstes Fest beginnen
festival-call = Seinen Riesen rufen

refused-festival-amount = Diesen Betrag nimmt der Ausbauer nicht.
refused-festival-closed = Noch wird für kein Fest gesammelt.
refused-festival-funded = Nichts wurde abgezogen. Dieses Fest ist gerade bezahlt worden.
refused-festival-missed = Knapp entwischt.
refused-festival-unknown = So ein Fest gibt es nicht.
refused-festival-sandbox = Das geht nur im Sandkasten.

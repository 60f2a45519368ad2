### Races through hoops. Model-translated from the English.

race-rules = Hüpf der Reihe nach durch alle { $hoops } Reifen. Kaugummi verboten!
race-start = Rennen starten
race-bronze = Bronze
race-silver = Silber
race-gold = Gold
race-medal = { $medal }: { $seconds } s
race-won = Geholt
race-lap = Jede Runde bringt { $least } bis { $most } Punkte.
race-daily = Eine Medaille bringt heute { points }.
race-daily-won = Den Tagespreis hast du schon.
race-best = Bestzeiten
race-own-best = Deine: { $time }
race-nobody = Noch war niemand im Ziel.
race-go = LOS!
race-give-up = Aufgeben
race-time-up = Die Zeit für dieses Rennen ist um.
race-result = { $medal }!
race-finished = Im Ziel
race-your-time = Du hast { $seconds } Sekunden gebraucht.

### The bakery and its route planner. Model-translated from the English.

bakery-title = Die Bäckerei
bakery-bake = Backen
bakery-click = Zum Backen klicken
bakery-hint-tabs = Gebäude oder Upgrades
bakery-buildings = Gebäude
bakery-upgrades =
    { $count ->
        [0] Upgrades
       *[other] Upgrades ({ $count })
    }
bakery-no-upgrades = Kauf mehr Gebäude, um Upgrades zu finden.
bakery-owned = { $count } im Besitz
bakery-next = DRAN
cookies-unit = Kekse
cookies-rate = { $amount } pro Sekunde
cookies-rate-each = je { $amount } pro Sekunde
cookies-baked = { $amount } Kekse gebacken

bakery-buy = Kaufen
bakery-buy-count = { $count } kaufen
bakery-buy-max = Max. kaufen
bakery-wait = in { $time }
bakery-bake-more = back mehr
lumps-level = Level { $from } → { $to }
lumps-none-owned = erst kaufen
lumps-for-level = für Level { $level }

lumps-title = Zuckerwürfel
lumps-locked = ab { $amount } Keksen
lumps-next = nächster in { $time }
lumps-held = { $count } Zuckerwürfel
lumps-count = { $count } Würfel
lumps-in-hand = { $count } im Vorrat

order-title = Tagesauftrag: { $points }
order-price = { $amount } Kekse liefern
order-short = Braucht { $amount } Kekse
order-filled = Geliefert. Morgen gibt's mehr

effect-multiply = { $building }: Ertrag ×{ $factor }.
effect-synergy = { $building } +{ $percent }{"\u00A0"}% je { $other }.
effect-global = Alle Gebäude +{ $percent }{"\u00A0"}%.
effect-click = Klicks ×{ $factor }.
effect-click-share = Klicks: +{ $percent }{"\u00A0"}% des Ertrags pro Sekunde.
effect-fingers = Fingerbonus: Jedes Gebäude stärkt Klicks.
effect-fingers-times = Fingerbonus ×{ $factor }.

bakery-news-lumps = Zuckerwürfel!
bakery-news-lumps-about = Sie reifen langsam und heben das Level von Gebäuden.
bakery-news-harvest = Zuckerwürfel geerntet: { $count }
bakery-news-level = { $building }: jetzt Level { $level }
bakery-news-spent = Zuckerwürfel ausgegeben: { $count }
bakery-news-order = Auftrag erfüllt
bakery-news-paid = Die Stadt zahlt { points }.
route-finished = Route geschafft
route-finished-about = Deine Bäckerei hat ihr Ziel erreicht.
route-stopped = Route gestoppt

route-title = Routenplaner
route-follow = Route folgen
route-goal = Ziel
route-nearer = Ein näheres Ziel
route-further = Ein ferneres Ziel
route-planning = Planung: { $percent }
route-none = Wähl ein Ziel und plane den schnellsten Weg.
route-plan-first = Plane erst eine Route.
route-behind = Du hinkst dieser Route hinterher
route-replan = Drück „Planen“ für neue Zeiten
route-goal-behind = So viele hast du schon gebacken.
route-goal-unreadable = Das ist kein Ziel. Gib eine Zahl ein, etwa 5000000, 5.000.000 oder 5e6.
route-too-far = Dieses Ziel erreicht keine Bäckerei.
route-no-planner = Der Planer konnte nicht starten.

route-finish = Mit dieser Route
route-idle = Ohne Käufe
route-own-goal = Dein Ziel: 5e9
route-clicks =
    { $count ->
        [one] { $count } Klick/s
       *[other] { $count } Klicks/s
    }
route-no-clicks = Ohne Klick
route-plan = Planen
routes-open = Routen

plot-title = Gebackene Kekse (log.)
plot-idle = gestrichelt: ohne Käufe
plot-start = jetzt

step-build = Kauf { $building } Nr. { $count }
step-upgrade = Kauf { $upgrade }
step-level = { $building }: Level { $from } → { $to }
step-reach = Erreiche { $amount } Kekse
step-harvest = Zuckerernte Nr. { $number }
step-now = jetzt
step-count =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
step-all = Alle
step-only-lumps = Nur Zucker
step-then = Dann { $rate } pro Sekunde, { $baked } gebacken.
step-lumps = Würfel: { $held } im Vorrat, { $spent } ausgegeben, wachsen ab { $time }.
step-levels = Level: { $levels }.

routes-title = Gespeicherte Routen
routes-name = Ein Name für die geplante Route
routes-path = Beliebiger Pfad einer .json-Datei
routes-save = Speichern
routes-copy = Text kopieren
routes-load = Laden
routes-delete = Löschen
routes-import = Import
routes-export = Export
routes-unplanned = Erst planen
routes-pathless = Pfad fehlt
routes-none = Noch keine Routen gespeichert.
routes-copied = Die Route ist in der Zwischenablage.
routes-saved = Gespeichert als { $path }
routes-deleted = { $name } gelöscht.
routes-no-folder = Es gibt keinen Ordner für Routen.
routes-bad-name = Benenne die Route mit Buchstaben, Ziffern, Leerzeichen, - oder _.
routes-taken = { $path } gibt es schon. Wähl einen anderen Namen.
routes-unwritten = { $path } lässt sich nicht schreiben: { $cause }
routes-undeleted = Löschen nicht möglich: { $cause }
routes-refused = Diese Route wurde abgelehnt: { $cause }

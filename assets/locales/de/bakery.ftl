### The bakery and its route planner. Model-translated from the English.

bakery-title = Die Bäckerei
bakery-bake = Backen
bakery-click = Zum Backen klicken
bakery-hint-tabs = Nächster Reiter
bakery-buildings = Gebäude
bakery-best = Lohnt sich
bakery-levels = Level
bakery-best-about = Oben steht, was seinen Preis am schnellsten wieder backt.
bakery-buildings-about = Jeder Kauf macht den nächsten teurer.
bakery-levels-about = Jedes Level bringt einem Gebäude { $percent }{"\u00A0"}% mehr. Oben lohnt sich ein Würfel am meisten.
bakery-more-to-come = Je mehr du backst, desto voller die Regale.
bakery-payback = Lohnt sich nach { $time }
bakery-click-gain = +{ $amount } pro Klick
bakery-no-gain = Bringt noch nichts
bakery-owned = { $count } im Besitz · eins mehr: +{ $amount }/s
bakery-next = DRAN
cookies-unit = Kekse
cookies-rate = { $amount } pro Sekunde
cookies-baked = { $amount } Kekse gebacken

bakery-buy = Kaufen
bakery-buy-count = { $count } kaufen
bakery-buy-max = Max. kaufen
bakery-wait = in { $time }
bakery-bake-more = back mehr
lumps-level = Level { $from } → { $to }

lumps-title = Zuckerwürfel
lumps-locked = ab { $amount } Keksen
lumps-next = nächster in { $time }
lumps-held = { $count } Zuckerwürfel
lumps-count = { $count } Würfel
lumps-in-hand = { $count } im Vorrat
lumps-gain = Bringt { $amount } pro Sekunde
lumps-share = Level { $level }: Gesamtertrag +{ $percent }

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
route-goal-unknown = Deine Route
route-conditions =
    { $count ->
        [one] { $count } Bedingung
       *[other] { $count } Bedingungen
    }
route-moves-left = Deine Bäckerei folgt einer Route. Schritte übrig: { $count }
route-note-unattended = Ganz ohne Klicks: Schalte „Route folgen“ ein, und deine Bäckerei kauft selbst, auch wenn du weg bist.
route-note-followed = Deine Bäckerei kauft selbst, auch wenn du weg bist. Klickst oder kaufst du, wird die Zeit neu berechnet.
route-note-clicks = Das rechnet mit { $clicks } Klicks pro Sekunde. „Route folgen“ plant neu, ganz ohne Klicks.
route-note-other = Mit eigenem Start und { $clicks } Klicks pro Sekunde. Folge ihr, um die Zeit deiner Bäckerei zu sehen.
route-note-save = Ab dem Spielstand, mit { $clicks } Klicks pro Sekunde. Deine eigene Bäckerei bleibt, wie sie ist.
route-note-met = Dieses Ziel ist schon erreicht.
route-note-lump = Der Würfel ist in { $time } reif.
route-note-levels = Sie gibt { $count } Zuckerwürfel aus, für +{ $amount } pro Sekunde.
route-nothing-bakes = Noch backt nichts von selbst. Klick den Keks, bis du dir ein Gebäude leisten kannst, dann erscheint eine Route.
route-needs-clicks = Bei diesem Start backt nichts. Gib ein paar Klicks pro Sekunde an.
route-too-few-upgrades = Das Ziel ist unmöglich: Es gibt nur { $count } Upgrades.
route-upgrades-forbidden = Das Ziel verlangt mehr Upgrades und verbietet, welche zu kaufen.
route-failed = Es gibt keine Route: { $cause }
route-planning = Planung: { $percent }
route-too-far = Dieses Ziel erreicht keine Bäckerei.
route-no-planner = Der Planer konnte nicht starten.

route-finish = Mit dieser Route
route-idle = Ohne Käufe
route-rival = CookieRouter
route-rate = Tempo am Ende
route-rate-figure = { $amount }/s
route-other-goal = Anderes Ziel
advanced-open = Erweitert
advanced-close = Regale
route-plan = Planen
routes-open = Routen

plot-title = Gebackene Kekse (log.)
plot-title-linear = Gebackene Kekse
plot-idle = gestrichelt: ohne Käufe
plot-start = jetzt

step-build = Kauf { $building } Nr. { $count }
step-builds = { $building } Nr. { $first }–{ $count }
step-upgrade = Kauf { $upgrade }
step-level = { $building }: Level { $from } → { $to }
step-harvest = Zuckerernte Nr. { $number }
step-harvests = Zuckerernten Nr. { $first }–{ $number }
step-title = Nächste Schritte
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
routes-path = Pfad einer Route oder eines Spielstands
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

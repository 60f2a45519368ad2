### The planner's goals, and what it reads from other programs. Model-translated from the English.

wish-ask = Worauf backst du hin? Wähl ein Ziel und sieh den schnellsten Weg.
wish-ask-save = Wähl ein Ziel für den Spielstand und sieh den schnellsten Weg.
wish-prize = Der nächste Preis
wish-prize-about = { points } für { $amount } Kekse
wish-double = Doppeltes Tempo
wish-building = Ein neues Gebäude
wish-lump = Mein erster Würfel
wish-lump-about = Zucker wächst ab { $amount } Keksen
wish-milestone = Nächster Meilenstein
wish-followed = Deine Route
wish-followed-about = noch { $time }
wish-followed-waiting = Wartet auf den Start

goal-total = { $amount } Kekse
goal-rate = { $amount } pro Sekunde mit Klicks
goal-building = { $count } × { $building }
goal-all-buildings = { $count } Gebäude
goal-each-building = { $count } von jedem Gebäude
goal-upgrades =
    { $count ->
        [one] { $count } Upgrade
       *[other] { $count } Upgrades
    }
goal-level = { $building } auf Level { $level }
goal-pace = { $clicks } Klicks/s · { $delay } s Pause
goal-pace-bare = { goal-pace } · ohne Upgrades

advanced-goal = Eigenes Ziel
advanced-categories = Kategorien
advanced-chain =
    { $count ->
        [0] Kette
       *[other] Kette ({ $count })
    }
advanced-import = Import
aim-title = Füll aus, was du willst. Die Route erfüllt alles.
aim-total = Kekse insgesamt
aim-example = 5e9 oder 5.000
aim-passive-rate = Pro Sekunde
aim-rate = Pro Sekunde, mit Klicks
aim-all-buildings = Gebäude insgesamt
aim-each-building = Von jedem Gebäude
aim-upgrades = Upgrades im Besitz
aim-building = Einzelne Gebäude
aim-owned = Wie viele davon
aim-level = Sein Level
aim-pace = Wie du spielst
aim-start = Start
aim-mine = Bäckerei
aim-fresh = Bei null
aim-save = Spielstand
aim-clicks = Klicks pro Sekunde
aim-delay = Sekunden je Kauf
aim-buy-upgrades = Upgrades kaufen
aim-previous = { $what }: zurück
aim-next = { $what }: weiter
aim-empty = Füll mindestens ein Feld des Ziels aus.
aim-unreadable = „{ $typed }“ geht nicht. Gib eine Zahl ein, etwa 5.000.000 oder 5e6.
aim-not-whole = „{ $typed }“ muss eine ganze Zahl sein.
aim-too-many-clicks = Deine Bäckerei zählt höchstens { $count } Klicks pro Sekunde.

category-about = Ziele aus Speedruns und deine eigenen. Sie starten bei null oder beim Spielstand, wenn du ihn gewählt hast.
category-name = Ein Name, um dein Ziel als Kategorie zu behalten
category-nameless = Name fehlt
category-taken = Eine Kategorie namens { $name } gibt es schon.
category-unstored = Die Kategorie wurde nicht gespeichert: { $cause }
chain-about = Eine Kette ist ein Ziel nach dem anderen. Jedes beginnt mit allem, womit das vorige endet.
chain-empty = Füge eigene Ziele oder Kategorien auf ihren Reitern hinzu.
chain-add = In die Kette
chain-added = Das ist Ziel { $number } der Kette.
chain-full = Eine Kette hat höchstens { $count } Ziele.
chain-remove = Entfernen
chain-plan = Kette planen

import-about = Ein Spielstand aus Cookie Clicker oder eine Route aus CookieRouter startet nur einen Plan. Deine Bäckerei bleibt, wie sie ist.
import-paste = Einfügen
import-file = Datei öffnen
import-save-how = Wähl in Cookie Clicker die Optionen und exportiere den Spielstand. Kopiere alles und füge es hier ein.
import-router-how = Oder bring eine Route aus CookieRouter mit und sieh, wie viel früher unsere fertig ist.
save-title = Spielstand aus Cookie Clicker
save-baked = Gebacken
save-bank = Im Vorrat
save-upgrades-read = Upgrades
save-left-out = Nicht dabei: { $things }. Die echten Zeiten weichen ab und sind meist kürzer.
save-prestige = Prestigelevel { $level }
save-kittens = Kätzchen
save-upgrades =
    { $count ->
        [one] { $count } Upgrade, das uns fehlt
       *[other] { $count } Upgrades, die uns fehlen
    }
save-dragon = die Auren des Drachen
save-wrinklers = Wrinkler
save-buffs = laufende Effekte
save-minigames = Minispiele
save-active-play = goldene Kekse, Verkäufe und Aufstiege
save-rates = Das Gelesene backt { $ours } pro Sekunde. Im Spiel waren es bis zu { $theirs }.
save-rate-unknown = Das Gelesene backt { $ours } pro Sekunde. Der Spielstand nennt sein Tempo nicht.
save-use-ratio = Ausgleichen: Tempo mal { $factor }
save-ratio-about = Das ist geschätzt: Der Wert im Spiel ist ein Höchstwert, und die Lücke würde unterwegs wachsen.
save-unknown = Das ist weder eine Route noch ein Spielstand aus Cookie Clicker. Exportiere ihn und kopiere alles.
save-mobile = Dieser Spielstand ist aus der Handyversion. Lesbar sind nur die aus dem Browser und von Steam.
save-too-old = Dieser Spielstand ist zu alt: Er stammt aus Version { $version }. Lade ihn im heutigen Cookie Clicker und exportiere ihn neu.
save-cut-short = Der Text ist abgeschnitten. Exportiere ihn neu und kopiere alles.
save-refused = Dieser Spielstand wurde abgelehnt: { $cause }
router-title =
    { $count ->
        [1] CookieRouter: { $name }
       *[other] CookieRouter: { $name } ({ $number } von { $count })
    }
router-claimed = Laut Datei
router-retimed = Hier nachgerechnet
router-ours = Unsere Route
router-lead = Unsere ist { $time } früher fertig ({ $percent }).
router-no-lead = Unsere ist nicht früher fertig.
router-whole-chain = Die ganze Kette: { $lead }
router-lacking = Upgrades, die uns fehlen, entfallen ({ $count }): { $names }
router-passed-over = Schritte, die schon getan sind oder nach dem Ziel kommen: { $count }
router-guessed = Die Datei nennt ihr Ziel nicht, es ist aus den Schritten errechnet. Korrigiere, was nicht stimmt.
router-category = Das ist das Ziel ihrer Kategorie. Korrigiere, was nicht stimmt.
router-retime = Neu berechnen
router-needs-save = Diese Route wurde ab einem Spielstand geplant. Füge erst den Spielstand ein, dann die Route.
router-other-economy = Diese Route ist für Version { $version } von Cookie Clicker, die andere Preise hat.

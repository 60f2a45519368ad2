### What is drawn over the room while playing. Model-translated from the English.

status-xp = { $xp } / { $needed } EP
status-rank-unit = PR
status-plain-server = Reiner SO2-Server: nur Stadt

goal-town = STADTZIEL
goal-pinned = GEMERKTES ZIEL
goal-next = ZIEL
goal-next-counted = ZIEL: { $reached } / { $needed }
zone-area = { $zone } { $area } VON { $areas }
zone-area-cleared = { $zone } { $area }/{ $areas }, BEZWUNGEN
zone-needs-rank = Kämpfe hier erst ab { $rank } PR
zone-to-boss = { $kills } / { $needed } bis zum Boss
zone-needs-stormbreaker = Bring den Sturmbrecher
zone-boss = Der Boss ist da!
dungeon-key = Schlüssel dabei
dungeon-no-key = Kein Schlüssel
dungeon-map = Bisher entdeckte Räume

chat-town = Stadt
chat-host = Gastgeber
chat-field = Sag etwas
chat-joined = { $name } ist jetzt dabei
chat-invested = { $name } hat { $points } in „{ $upgrade }“ investiert

use-gum = Kaugummi für { $price }
use-soda = Limo für { $price }
use-dungeon = Erkunden
use-dungeon-end = Erkundung beenden
use-shop = Einkaufen
use-warp = Warpen
use-music = Lied wählen
use-sign = Lesen
use-race = Rennen
use-admire = Bewundern
sign-coming = Demnächst
sign-richest = AM REICHSTEN
vending-bag-full = Dafür ist kein Platz in deiner Tasche.
vending-short =
    { $points ->
        [one] Dir fehlt { $points } Punkt.
       *[other] Dir fehlen { $points } Punkte.
    }

fight-crit = KRIT!
fight-immune = Immun
fight-xp = +{ $amount } EP
fight-lost = Diesmal verloren
fight-lost-advice = Nichts passiert. Wachs ein bisschen und versuch es noch mal.
fight-lost-immune = Nur der Sturmbrecher kann diesen Gegner verletzen.

news-level = Level { $level }!
news-equipped = Angelegt: { $virtue }
news-treasure = Ein Schatz!
news-dungeon-cleared = Verlies bezwungen!
news-goal-met = Ziel erreicht
news-admired = Wie schön
news-town-only = Das ist ein reiner SO2-Server. Hier gibt es nur die Stadt.
notice-dismiss = Prima!
secret-hint = Helden mit { $rank } PR oder mehr werden eines Tages fündig.

away-title = Willkommen zurück!
away-time = Du warst { $time } weg.
away-xp = { $amount } EP
away-levels = Level gewonnen: { $count }
away-lumps = Zuckerwürfel gereift: { $count }
away-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } an Prämien

ending-title = Der Sturm ist vorüber
ending-story = Die Wolken reißen auf, und tief unten leuchtet jede Laterne, die du bezahlt hast. Und das alles dank eines kleinen Schleims.
ending-thanks = Danke fürs Spielen
ending-goes-on = In den Städten, am Amboss und am Ofen geht's weiter

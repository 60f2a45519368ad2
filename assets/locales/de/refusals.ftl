### Why the server did not do as it was asked. Model-translated from the English.

refused-too-few-points =
    { $missing ->
        [one] Dafür fehlt noch { $missing } Punkt.
       *[other] Dafür fehlen noch { $missing } Punkte.
    }
refused-wallet-full =
    { $room ->
        [0] Die Börse ist voll.
        [one] In die Börse passt nur noch 1 Punkt.
       *[other] In die Börse passen nur noch { $room } Punkte.
    }
refused-points-owed = Deine Börse ist voll. Die Stadt hebt deinen Verdienst auf, bis wieder Platz ist.
refused-bag-full = Dafür ist kein Platz in deiner Tasche.
refused-not-held = Das ist nicht mehr in der Tasche.
refused-unwanted = Das kannst du dort nicht abgeben.

refused-astray = Du hast die Reise hierher nicht bezahlt. Geh nach Hause und komm per Warp wieder.
refused-chat-too-fast = Hol erst mal kurz Luft.
refused-race-void = Die Jury konnte diese Zeit nicht anerkennen.
refused-saving-failed = Der Server konnte nicht speichern und wurde beendet.

refused-level-too-low = Für den nächsten Rang brauchst du Level { $level }.
refused-vault-full =
    Dein Tresor fasst { $pieces } { $pieces ->
        [one] Ausrüstungsteil
       *[other] Ausrüstungsteile
    }.
refused-too-few-ranks = Das kostet { $ranks } PR.
refused-blacksmith-undiscovered = Du hast den Schmied noch nicht gefunden.
refused-slot-at-max = Stärker wird dieser Platz nicht.
refused-haven-undiscovered = Du hast die Zuflucht noch nicht gefunden.
refused-haven-no-such-room = So einen Raum hat die Zuflucht nicht.
refused-haven-needs-room = Bau zuerst den Raum „{ $thing }“.
refused-haven-room-finished = Dieser Raum ist schon fertig.
refused-stormbreaker = Der Sturmbrecher wird nur einmal geschmiedet, und nur in der Sturmesse.

refused-unknown-building = Es gibt kein Gebäude namens „{ $thing }“.
refused-unknown-upgrade = Es gibt kein Upgrade namens „{ $thing }“.
refused-too-few-cookies =
    { $missing ->
        [one] Dafür fehlt noch { $missing } Keks.
       *[other] Dafür fehlen noch { $missing } Kekse.
    }
refused-building-limit = In eine Bäckerei passen { $limit } Gebäude jeder Art. Das gilt auch für „{ $thing }“.
refused-already-owned = „{ $thing }“ hast du schon.
refused-needs-buildings = Für „{ $upgrade }“ brauchst du { $needed } × { $thing }.
refused-lumps-locked = Zuckerwürfel wachsen, sobald du { $cookies } Kekse gebacken hast.
refused-none-owned = Kauf erst „{ $thing }“, um das Level zu heben.
refused-too-few-lumps = Dieses Level kostet { $cost } Zuckerwürfel, und du hast { $available }.
refused-order-filled = Der heutige Auftrag ist erfüllt. Morgen gibt's einen neuen.
refused-route-too-long = Eine Route kann höchstens { $limit } Schritte haben.
refused-impossible-goal = Das Ziel dieser Route ist keine Keksmenge, die sich backen lässt.
refused-lumps-promised = Die Route hatte diese Zuckerwürfel für „{ $thing }“ aufgespart.
refused-perk-not-offered = Dieses Talent steht nicht zur Wahl.
refused-no-such-calling = So eine Berufung gibt es nicht.
refused-not-in-town = Das lässt sich nur in der Stadt ändern.
refused-spare-gone = Dieses Teil ist schon zu Punkten geworden.
refused-spire-shut = Der Sturmturm öffnet sich, sobald der letzte Boss besiegt ist.
refused-party-gone = Diese Gruppe ist voll oder schon weg.

### Rides, monuments, thanks to backers, and the card for coming back. Model-translated from the English.

## Rides

use-ride = Mitfahren
use-ride-off = Absteigen
refused-ride-closed = Hier gibt es kein solches Fahrgeschäft.
refused-ride-far = Geh erst näher heran.
refused-ride-full = Alle Plätze sind besetzt. Gleich wird einer frei.

## Thanks

civic-thanks = Danke an { $names }
civic-and = { $first } und { $last }
civic-more =
    { $count ->
        [one] { $count } weiteren Schleim
       *[other] { $count } weitere
    }
civic-town-complete = { $town } ist vollendet!
civic-town-story = Jeder Ausbau ist bezahlt, für alle und für immer.
civic-town-monument = Jeder Ausbau ist bezahlt. In der Straße steht jetzt ein Denkmal mit den Namen aller, die etwas beigesteuert haben.

## Monuments

monument-backers = Erbaut von
monument-points = Punkte
monument-own = Dein Anteil
monument-others = und { $count } mehr
monument-reading = Die Namen werden entziffert …
monument-nobody = Die Namen sind verwittert.
refused-no-such-town = Diese Stadt gibt es nicht.

## Coming back

away-wages =
    { $points ->
        [one] { $points } Punkt für kleine Arbeiten
       *[other] { $points } Punkte für kleine Arbeiten
    }
away-news = Während du weg warst
away-no-news = In der Stadt war alles ruhig.
away-more-funded =
    { $count ->
        [one] Und { $count } weiterer Ausbau
       *[other] Und { $count } weitere Ausbauten
    }
away-monument = Das Denkmal steht in der Straße.
away-missed = Verpasst: { $festival }
away-parcel = Die Nachbarn haben dir ein Päckchen aufgehoben.
away-letters =
    { $count ->
        [one] { $count } ungelesener Brief
       *[other] { $count } ungelesene Briefe
    }
away-letters-where = In jedem Briefkasten
away-plans = Das lohnt sich jetzt
away-no-plans = Nichts wartet auf dich. Die Felder sind immer offen.
away-festival-on = Läuft gerade: { $festival }
away-festival-next = Als Nächstes: { $festival }
away-festival-funded = Zu { $percent } bezahlt
away-fruit =
    { $count ->
        [one] { $count } reife Frucht an deinen Bäumen
       *[other] { $count } reife Früchte an deinen Bäumen
    }
away-quest-ready = Kann weitergehen: { $quest }
away-quest-offered = Neue Geschichte: { $quest }
away-resident = { $name }, { $room }
away-more-quests =
    { $count ->
        [one] Und { $count } weitere Geschichte
       *[other] Und { $count } weitere Geschichten
    }
away-requests =
    { $count ->
        [one] { $count } Bitte am Anschlagbrett
       *[other] { $count } Bitten am Anschlagbrett
    }
away-requests-ready = Bereit zum Abgeben: { $count }

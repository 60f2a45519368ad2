### Fishing. Model-translated from the English.

fishing-use = Angeln
fishing-title = Fangbuch
fishing-waiting = Warten, bis einer anbeißt...
fishing-bite = Ein Biss! Hol bei Grün ein.
fishing-escaped = Entwischt.
fishing-caught =
    { $count ->
        [1] { $fish }, { $centimetres } cm!
       *[other] Gleich zwei! { $fish }, { $centimetres } cm!
    }
fishing-unknown = Ein Fisch
fishing-reel = Einholen
fishing-reeling = Du holst ein...
fishing-open-log = Fangbuch
fishing-stop = Aufhören
fishing-walk-off = Aufhören
fishing-relax = Auch ohne dich gelingen { $percent }{"\u00A0"}% der Fänge.
fishing-log = { $found } von { $kinds } Arten gefangen
fishing-sell = Alle für { $points } verkaufen
fishing-nothing = Noch nichts zu verkaufen
fishing-record = { $count } gefangen, Rekord { $centimetres } cm
fishing-unsold = { $count } übrig, Wert je { $price }
fishing-not-caught = Noch nicht gefangen
fishing-lives-in = Heimat: { $room }
fishing-lives-anywhere = Lebt in jedem Teich

### Fishing. Model-translated from the English.

fishing-use = Angeln
fishing-title = Angeln
fishing-pond = Dein Schleim angelt auf einem Steg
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
fishing-relax = Oder lehn dich zurück: { $percent }{"\u00A0"}% der Fänge gelingen von selbst.
fishing-log = Fangbuch: { $found } von { $kinds } Arten
fishing-sell = Alle für { $points } verkaufen
fishing-nothing = Noch nichts zu verkaufen
fishing-record = { $count } gefangen, Rekord { $centimetres } cm
fishing-unsold = { $count } übrig, Wert je { $price }
fishing-not-caught = Noch nicht gefangen
fishing-lives-in = Heimat: { $room }
fishing-lives-anywhere = Lebt in jedem Teich

### The upgrader. Model-translated from the English.

upgrader-title = Ausbauer { $town }
upgrader-invest = Investieren
upgrader-hint-tabs = Kategorie
upgrader-town = Stadt
upgrader-warps = Warps
upgrader-empty = Hier gibt's nichts zu bauen.
upgrader-locked-name = Gesperrt: { $upgrade }
upgrader-finish = Bezahle erst „{ $upgrade }“
upgrader-finish-another = Bezahle erst einen anderen Ausbau
upgrader-built-by =
    { $count ->
        [one] Von einem Nachbarn gebaut
       *[other] Von { $count } Nachbarn gebaut
    }
upgrader-needed = Noch nötig
upgrader-funded = Bezahlt!
upgrader-done = Fertig
upgrader-about = Hier legen alle zusammen, und was bezahlt ist, bleibt.
upgrader-contributors = Größte Beiträge
upgrader-be-first = Mach du den Anfang!
upgrader-pin = Merken
upgrader-unpin = Lösen
upgrader-fund = Bezahle „{ $upgrade }“ am Ausbauer
upgrader-nothing-taken = Nichts wurde abgezogen. Vielleicht ist der Ausbau gerade fertig geworden.
upgrader-news-funded = „{ $upgrade }“ ist bezahlt!

upgrader-locked = Gesperrt
upgrader-finished = Fertig
upgrader-too-much = Mehr als nötig

upgrader-perk = Für alle, für immer: { $perk }
gift-more = Macht den Weg frei für mehr
gift-gum = Verkauft Kaugummi, mit dem du anders hüpfst
gift-soda = Verkauft Limos, die deinen Helden stärken
gift-music = Lässt alle die Lieder der Stadt wählen
gift-decoration = { $room } wird schöner
gift-day-song = Neues Taglied: { $song }
gift-night-song = Neues Nachtlied: { $song }
gift-warp = Neues Warpziel: { $room }
gift-goods = Neu im Laden: { $goods }
gift-stock = { $room }: täglich { $count } mehr von allem

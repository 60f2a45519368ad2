### The sandbox's room editor. Model-translated from the English.

editor-title = Raum-Editor
editor-short = Bauen
editor-own-sandbox = Räume lassen sich nur in einem Sandkasten auf diesem Computer bearbeiten.

editor-switch-room = Raum wechseln
editor-settings = Anpassen
editor-new-room = Neuer Raum
editor-overview = Ziehen oder das Mausrad drehen, um durch den Raum zu fahren
editor-choose-mod = Mod wählen
editor-saves-to = Speichert in
editor-saving = Wird gespeichert in
editor-saved = Gespeichert in
editor-play = Spielen

editor-select = Auswahl
editor-thing = Ding
editor-door = Tür
editor-platform = Plattform
editor-coin = Münze
editor-resident = Bewohner
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-snap = Raster

editor-advice = Klicke oder ziehe etwas, oder wähle unten etwas Neues. Mit F2 probierst du den Raum aus.
editor-advice-selected = Ziehe es, oder schiebe es mit den Pfeiltasten. Strg+C kopiert, Entf löscht, Strg+Z macht rückgängig.
editor-advice-place = Klicke dorthin, wo es stehen soll. Esc legt es weg.
editor-advice-many = Setze per Klick so viele, wie du magst. Grün zeigt, wohin ein Schleim hüpfen kann. Esc beendet das.
editor-advice-building = Dein Raum wird gebaut…
editor-advice-door = Klicke dorthin, wo die Tür nach „{ $room }“ stehen soll. Die Tür zurück entsteht von selbst.

editor-go-through = Hindurchgehen
editor-leads-to = Führt nach…
editor-make-door = Zur Tür machen
editor-picture = Bild…
editor-flip = Spiegeln
editor-smaller = Kleiner
editor-larger = Größer
editor-dress = Name, Aussehen und Sätze…
editor-worth = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
editor-less = Weniger wert
editor-more = Mehr wert
editor-copy = Kopieren
editor-delete = Löschen

editor-search = Suchen
editor-search-sprites = Auf Englisch suchen: tree, lamp, house, cat…
editor-no-match = Nichts heißt so.
editor-sprites = Wähle ein Bild
editor-rooms = In einen Raum gehen
editor-door-target = Wohin führt sie?
editor-mods = In welche Mod speichern?
editor-mods-about = Jede Änderung wird sofort in der Mod gespeichert. Wähle eine von deinen, oder beginne eine neue.
editor-new-mod = Neue Mod
editor-new-mod-name = Name einer neuen Mod
editor-first-mod = Meine Räume

editor-settings-title = Dieser Raum
editor-name = Name
editor-name-hint = Zum Beispiel Geheimer Garten
editor-unnamed-room = Mein Raum
editor-width = Breite
editor-screens = { $count ->
    [one] { $count } Bildschirm
   *[other] { $count } Bildschirme
}
editor-narrower = Schmaler
editor-wider = Breiter
editor-scenery = Kulisse
editor-make-room = Raum erschaffen
editor-delete-room = Raum löschen
editor-done = Fertig
editor-lines = Was er der Reihe nach sagt, ein Satz pro Zeile
editor-no-hat = Kein Hut
editor-no-outfit = Keine Kleidung

editor-names = Pudding, Klee, Keks, Holunder, Karamell, Kiesel, Waffel, Ahorn, Spross, Trüffel
editor-first-line = Was für ein schöner Ort!

editor-room-made = Dein Raum ist fertig, samt Tür zurück. Richte ihn ein und drücke dann Spielen.
editor-taken-in = Ihre Dateien wurden anderswo geändert. Das bleibt so, und Rückgängig beginnt hier von vorn.
editor-changed-outside = Nicht gespeichert: { $file } wurde anderswo geändert. Versuche es erneut, sobald das geladen ist.
editor-overruled = Nicht gespeichert: Darüber bestimmt eine später geladene Mod. Speichere stattdessen in diese.
editor-gone = Das ist nicht mehr da.
editor-would-break = Nicht gespeichert, denn die Mod würde nicht laden: { $problem }
editor-disk = { $file } lässt sich nicht speichern: { $cause }
editor-no-mods-folder = Es gibt keinen Mod-Ordner für eine neue Mod.

## Shopping by the handful, and tidying up

shop-buy-several = { $count } kaufen für { $price }
shop-sell-several = { $count } verkaufen für { $price }
shop-fewer = Eins weniger
shop-more = Eins mehr
shop-most = Max.
shop-mark = Markieren
shop-unmark = Abwählen
shop-mark-alike = Alle davon
shop-mark-named = { $goods } markieren
shop-not-yet = Noch nicht im Angebot
bag-sort = Sortieren
refused-no-such-kind = So ein Fach hat keine Tasche.

## The map

map-tab-towns = Städte
map-tab-friends = Freunde
map-hint-tabs = Städte/Freunde
map-choose = Wähl einen Ort
map-travel = Warp für { $fare }
map-travel-free = Gratis hinreisen
map-travel-closed = Hinreisen
map-you-are-here = Du bist hier
map-in-the-halls = Nicht aus den Hallen heraus
map-find = Nach Namen suchen
map-alone = Sonst ist niemand da.
map-nobody = Niemand mit diesem Namen ist da.
map-more-friends = Und { $count } weitere. Tipp einen Namen ein.
refused-no-way-there = Dorthin führt kein offener Weg.
refused-fare-changed = Die Reise kostet jetzt { $fare }.
refused-in-the-halls = In die Hallen reicht kein Warp.

## Over the room

boost-gum = Mit Kaugummi hüpfst und läufst du anders
chat-older = Ältere Zeilen: { $count }
chat-newer = Neuere Zeilen: { $count }

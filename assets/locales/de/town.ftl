### The bag, shops, warps, the music changer and the map. Model-translated from the English.

kind-items = Waren
kind-outfits = Kleidung
kind-accessories = Accessoires

unknown-room = Ort { $id }
unknown-outfit = Kleidung { $id }
unknown-item = Ware { $id }
unknown-accessory = Accessoire { $id }
unknown-tool = Werkzeug { $id }
unknown-goods-about = Etwas von weit her.

goods-boost = { $bonus } für { $time }
goods-lasts = Hält { $time }

bag-title = Deine Tasche
bag-hint-tabs = Art
bag-empty-slot = Leeres Fach
bag-empty-about = Ein leeres Fach. Die Läden der Stadt helfen da gern.
bag-worn = Getragen
bag-wear = Anziehen
bag-take-off = Ausziehen
bag-use = Benutzen
bag-keepsake = Zum Behalten oder Verkaufen
bag-no-hero = Kein Held auf diesem Server
bag-full = Deine Tasche ist voll
bag-received = Liegt in deiner Tasche. Drück { $key }.
tint-title = Farbe
tint-number = Farbe { $number }

shop-hint-tabs = Kauf/Verkauf
shop-tab-buy = Kaufen
shop-tab-sell = Verkaufen
shop-buy = Kaufen für { $price }
shop-sell = Verkaufen für { $price }
shop-sells-for = Bringt { $price }
shop-unwanted = Das will hier niemand
shop-sold-out = Bis morgen ausverkauft
shop-left = Heute noch { $count }
shop-in-stock = Vorrätig
shop-empty-shelf = Ein leeres Regal
shop-fund-more = Bezahle mehr Waren am Ausbauer
shop-just-sold-out = Das ist seit eben ausverkauft.
shop-failed = Dir fehlen Punkte oder Platz in der Tasche.

warp-title = Warpzentrum
warp-hint-tabs = Liste
warp-cities = Städte
warp-fields = Felder
warp-dungeons = Verliese
warp-none = Von hier gehen keine solchen Warps ab.
warp-unknown = Ziel { $slot }
warp-locked = Bezahle erst „{ $upgrade }“ am Ausbauer
warp-locked-unknown = Bezahle erst den Warp am Ausbauer
warp-needs-rank = Münzen für alle, Kämpfe ab { $rank } PR
warp-bounty = Monster bringen { $points } Punkte und mehr
warp-way-home = Der Heimweg ist immer umsonst
warp-go = Los für { $fare }

music-title = Musikbox
music-day = Am Tag
music-night = Bei Nacht
music-play = Abspielen
music-playing = Läuft gerade
music-unknown = Lied { $number }
music-fund = Bezahle das Lied am Ausbauer
music-unbuilt = Die Musikbox ist noch nicht gebaut.
music-unbuilt-about = Bezahle sie am Ausbauer.
music-cooling = Die Stadt genießt noch das letzte Lied.
music-cooling-about =
    Das Lied lässt sich { $hours ->
        [one] jede Stadtstunde
       *[other] alle { $hours } Stadtstunden
    } wechseln.
music-chosen = Lied gewählt
music-chosen-about = Es läuft zu seiner Tageszeit in der ganzen Stadt.
music-too-late = Jemand hat das Lied gerade gewechselt.

map-title = Die Welt
map-go-home = Gratis heimreisen
map-to-go = noch { $points }

map-built = { $done } von { $all } gebaut
map-locked = Bezahle den Warp
map-cleared = Bezwungen
map-needs-rank = Kämpfe ab { $rank } PR
map-area = Abschnitt { $area } von { $areas }
map-open = Offen

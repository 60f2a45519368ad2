### The bag, shops, warps, the music changer and the map.

## Tabs. At most 12 letters each.

kind-items = Items
kind-outfits = Outfits
kind-accessories = Accessories

## Things that only a plain SO2 server or a missing mod knows.

unknown-room = Room { $id }
unknown-outfit = Outfit { $id }
unknown-item = Item { $id }
unknown-accessory = Accessory { $id }
unknown-tool = Tool { $id }
unknown-goods-about = Something from far away.

# $bonus is as in "Damage +20%".
goods-boost = { $bonus } for { $time }
goods-lasts = Lasts { $time }

bag-title = Your Bag
bag-hint-tabs = Kind
bag-empty-slot = Empty pocket
bag-empty-about = An empty pocket. The shops in town can help with that.
bag-worn = Worn
bag-wear = Wear
bag-take-off = Take off
bag-use = Use
bag-keepsake = A keepsake, to keep or sell
bag-no-hero = There is no hero on this server
bag-full = Your bag is full
bag-received = It is in your bag. Press { $key }.
tint-title = Colour
tint-number = Colour { $number }

shop-hint-tabs = Buy or sell
shop-tab-buy = Buy
shop-tab-sell = Sell
shop-buy = Buy for { $price }
shop-sell = Sell for { $price }
shop-sells-for = Sells for { $price }
shop-unwanted = Nobody here wants it
shop-sold-out = Sold out until tomorrow
shop-left = { $count } left today
shop-in-stock = In stock
shop-empty-shelf = An empty shelf
shop-fund-more = Fund more goods at the upgrader
shop-just-sold-out = That has just sold out.
shop-failed = You lack the points, or the room in your bag.

warp-title = Warp Center
warp-hint-tabs = List
warp-cities = Cities
warp-fields = Fields
warp-dungeons = Dungeons
warp-none = No warps of this kind leave from here.
warp-unknown = Destination { $slot }
warp-locked = Fund { $upgrade } at the upgrader to open it
warp-locked-unknown = Fund its warp at the upgrader to open it
warp-needs-rank = Coins for all, and fights from { $rank } PR
# $points is text, such as "1.2 M".
warp-bounty = Monsters worth { $points } points and up
warp-way-home = The way home is always free
warp-go = Go for { $fare }

music-title = Music Changer
music-day = By day
music-night = By night
# At most 9 letters.
music-play = Play
# At most 12 letters.
music-playing = Playing now
music-unknown = Song { $number }
music-fund = Fund this song at the upgrader
music-unbuilt = The music changer is not built yet.
music-unbuilt-about = Fund it at the upgrader.
music-cooling = The town is still enjoying the last choice.
music-cooling-about =
    The song can be changed every { $hours ->
        [one] town hour
       *[other] { $hours } town hours
    }.
music-chosen = Song chosen
music-chosen-about = It plays all over town at its time of day.
music-too-late = Someone has just changed the song.

map-title = The World
map-go-home = Go home, free
map-to-go = { $points } to go

## Under a place's name on the map. At most 22 letters each.

map-built = { $done } of { $all } built
map-locked = Fund its warp
map-cleared = Cleared
map-needs-rank = Fights from { $rank } PR
map-area = Area { $area } of { $areas }
map-open = Open

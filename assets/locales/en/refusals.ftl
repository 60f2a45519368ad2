### Why the server did not do as it was asked. Each id is `refused-` and the code that the server sends.
### $thing and $upgrade are names from the content, already translated.

## Points and goods

refused-too-few-points =
    That takes { $missing } more { $missing ->
        [one] point
       *[other] points
    }.
refused-wallet-full =
    { $room ->
        [0] The wallet is full.
        [one] The wallet has room for only 1 more point.
       *[other] The wallet has room for only { $room } more points.
    }
refused-points-owed = Your wallet is full. The town keeps what you earn until there is room.
refused-bag-full = Your bag has no room for that.
refused-not-held = That is no longer in the bag.
refused-unwanted = That cannot be handed over there.

## The town

refused-astray = You did not pay your way here. Go home, and come back by warp.
refused-chat-too-fast = Catch your breath for a moment.
refused-race-void = The judges could not accept that time.
refused-saving-failed = The server could not save, and has stopped.

## The hero, the blacksmith and the Haven

refused-level-too-low = The next rank needs level { $level }.
refused-vault-full =
    Your Vault holds { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } of gear.
# PR stands for prestige ranks.
refused-too-few-ranks = That costs { $ranks } PR.
refused-blacksmith-undiscovered = You have not found the blacksmith yet.
refused-slot-at-max = That slot is as strong as it gets.
refused-haven-undiscovered = You have not found the Haven yet.
refused-haven-no-such-room = The Haven has no such room.
refused-haven-needs-room = Build the { $thing } first.
refused-haven-room-finished = That room is finished.
refused-stormbreaker = The Stormbreaker is forged once, and only in the Storm Forge.

## The bakery

refused-unknown-building = There is no building called "{ $thing }".
refused-unknown-upgrade = There is no upgrade called "{ $thing }".
refused-too-few-cookies =
    That takes { $missing } more { $missing ->
        [one] cookie
       *[other] cookies
    }.
refused-building-limit = A bakery has room for { $limit } of each building, { $thing } included.
refused-already-owned = You already have { $thing }.
refused-needs-buildings = { $upgrade } needs { $needed } × { $thing }.
refused-lumps-locked = Sugar lumps start to grow once you have baked { $cookies } cookies.
refused-none-owned = You have no { $thing } to level up.
refused-too-few-lumps =
    That level costs { $cost } sugar { $cost ->
        [one] lump
       *[other] lumps
    }, and you have { $available }.
refused-order-filled = Today's order is filled. There is a new one tomorrow.
refused-route-too-long = A route can have at most { $limit } moves.
refused-impossible-goal = That route's goal is not a number of cookies that can be baked.
refused-lumps-promised = The route was saving those sugar lumps for { $thing }.
refused-perk-not-offered = That perk is not on offer.
refused-no-such-calling = There is no such calling.
refused-not-in-town = That can be changed only in town.
refused-spare-gone = That piece has been turned into points.
refused-spire-shut = The Spire opens once the last boss has fallen.
refused-party-gone = That party is full, or has left.

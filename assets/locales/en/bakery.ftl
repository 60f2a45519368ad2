### The bakery and its route planner. $amount is text, such as "1.5 million".

bakery-title = The Bakery
bakery-bake = Bake
bakery-click = Click to bake
bakery-hint-tabs = Buildings or upgrades
bakery-buildings = Buildings
# $count is how many can be afforded.
bakery-upgrades =
    { $count ->
        [0] Upgrades
       *[other] Upgrades ({ $count })
    }
bakery-no-upgrades = Buy more buildings to find upgrades.
bakery-owned = { $count } owned
# A badge on what the route buys next. At most 7 letters.
bakery-next = NEXT
# Under the figure of cookies in the bank.
cookies-unit = cookies
cookies-rate = { $amount } per second
cookies-rate-each = { $amount } a second each
cookies-baked = { $amount } cookies baked

## On a price's button. At most 13 letters each.

bakery-buy = Buy
bakery-buy-count = Buy { $count }
bakery-buy-max = Buy max
bakery-wait = in { $time }
bakery-bake-more = bake more
lumps-level = Level { $from } → { $to }
lumps-none-owned = none owned
lumps-for-level = for level { $level }

## Sugar lumps, which ripen slowly and level up buildings.

lumps-title = Sugar lumps
lumps-locked = grow from { $amount } baked
lumps-next = next in { $time }
lumps-held =
    { $count ->
        [one] { $count } sugar lump
       *[other] { $count } sugar lumps
    }
lumps-count =
    { $count ->
        [one] { $count } lump
       *[other] { $count } lumps
    }
lumps-in-hand = { $count } in hand

## The daily order, which pays points for cookies.

order-title = Daily order: { $points }
order-price = Hand over { $amount } cookies
order-short = Takes { $amount } cookies
order-filled = Filled. There is another tomorrow

## What an upgrade does.

effect-multiply = { $building } output ×{ $factor }.
effect-synergy = { $building } +{ $percent }% per { $other }.
effect-global = All buildings +{ $percent }%.
effect-click = Clicks ×{ $factor }.
effect-click-share = Clicks gain { $percent }% of a second's output.
effect-fingers = Fingers bonus: clicks gain from every building.
effect-fingers-times = Fingers bonus ×{ $factor }.

## News.

bakery-news-lumps = Sugar lumps!
bakery-news-lumps-about = They ripen slowly, and level up buildings.
bakery-news-harvest = Sugar lump harvest: { $count }
bakery-news-level = { $building } is level { $level }
bakery-news-spent = Sugar lumps spent: { $count }
bakery-news-order = Order filled
bakery-news-paid = The town pays { points }.
route-finished = Route finished
route-finished-about = Your bakery has reached its goal.
route-stopped = Route stopped

## The planner. A route is the quickest order of purchases to a goal.

route-title = Route planner
route-follow = Follow route
route-goal = Goal
route-nearer = A nearer goal
route-further = A further goal
route-planning = Planning: { $percent }
route-none = Choose a goal, and plan the fastest way there.
route-plan-first = Plan a route first.
route-behind = You have fallen behind this route
route-replan = Press Plan for fresh times
route-goal-behind = You have baked that many already.
route-goal-unreadable = That is no goal. Type a number, such as 5000000, 5,000,000 or 5e6.
route-too-far = That goal is further than any bakery can reach.
route-no-planner = The planner could not start.

## Its cards and buttons. The first two have at most 17 letters, the next 15, and the rest 10.

route-finish = On this route
route-idle = Buying nothing
route-own-goal = Own goal: 5e9
route-clicks = { $count } clicks/s
route-no-clicks = No clicks
route-plan = Plan
routes-open = Routes

## Its plot. The first two share a line of 60 letters.

plot-title = Cookies baked (log scale)
plot-idle = dashed: buying nothing
plot-start = now

## Its steps. Each has one line of about 35 letters.

step-build = Buy { $building } #{ $count }
step-upgrade = Buy { $upgrade }
step-level = { $building } level { $from } → { $to }
step-reach = Reach { $amount } cookies
step-harvest = Sugar lump harvest #{ $number }
step-now = now
step-count =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
step-all = All steps
step-only-lumps = Lumps only
step-then = Then { $rate } a second, { $baked } baked.
step-lumps = Lumps: { $held } in hand, { $spent } spent, growing since { $time }.
step-levels = Levels: { $levels }.

## Saved routes. $cause is untranslated.

routes-title = Saved Routes
routes-name = A name for the planned route
routes-path = The path of a .json file, anywhere
routes-save = Save
routes-copy = Copy as text
routes-load = Load
routes-delete = Delete
routes-import = Import
routes-export = Export
routes-unplanned = Plan one first
routes-pathless = Give a path
routes-none = No routes are saved yet.
routes-copied = The route is on the clipboard.
routes-saved = Saved as { $path }
routes-deleted = Deleted { $name }.
routes-no-folder = There is no folder to keep routes in.
routes-bad-name = Name the route with letters, digits, spaces, - or _.
routes-taken = { $path } is already there; choose another name.
routes-unwritten = Cannot write { $path }: { $cause }
routes-undeleted = Cannot delete it: { $cause }
routes-refused = That route was refused: { $cause }

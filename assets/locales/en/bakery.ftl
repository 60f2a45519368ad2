### The bakery and its route planner. $amount is text, such as "1.5 million".

bakery-title = The Bakery
bakery-bake = Bake
bakery-click = Click to bake
bakery-hint-tabs = Next tab
bakery-buildings = Buildings
bakery-best = Best buys
bakery-levels = Levels
bakery-best-about = What bakes its own price soonest comes first.
bakery-buildings-about = Each one that you buy makes the next dearer.
bakery-levels-about = Each level adds { $percent }% to a building's rate. The best use of a lump comes first.
bakery-more-to-come = More comes to the shelves as you bake.
bakery-payback = Pays back in { $time }
bakery-click-gain = +{ $amount } a click
bakery-no-gain = Adds nothing yet
bakery-owned = { $count } owned · one more: +{ $amount } a second
# A badge on what the route buys next. At most 7 letters.
bakery-next = NEXT
# Under the figure of cookies in the bank.
cookies-unit = cookies
cookies-rate = { $amount } per second
cookies-baked = { $amount } cookies baked

## On a price's button. At most 13 letters each.

bakery-buy = Buy
bakery-buy-count = Buy { $count }
bakery-buy-max = Buy max
bakery-wait = in { $time }
bakery-bake-more = bake more
lumps-level = Level { $from } → { $to }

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
lumps-gain = Adds { $amount } a second
lumps-share = Level { $level }: your whole rate +{ $percent }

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
route-goal-unknown = Your route
route-conditions =
    { $count ->
        [one] { $count } condition
       *[other] { $count } conditions
    }
route-moves-left = Your bakery is following a route. Steps left: { $count }
route-note-unattended = No clicks needed: switch on Follow route, and your bakery does the buying, even while you are away.
route-note-followed = Your bakery buys by itself, even while you are away. If you click or buy, the time is worked out again.
route-note-clicks = This counts on { $clicks } clicks a second. Follow route plans it again without any.
route-note-other = From a start of its own, at { $clicks } clicks a second. Follow it to see how long your bakery would take.
route-note-save = From the save, at { $clicks } clicks a second. Your own bakery stays as it is.
route-note-met = This goal is met already.
route-note-lump = The lump is ripe in { $time }.
route-note-levels =
    { $count ->
        [one] It spends a sugar lump, for +{ $amount } a second.
       *[other] It spends { $count } sugar lumps, for +{ $amount } a second.
    }
route-nothing-bakes = Nothing bakes by itself yet. Click the cookie until you can afford a building, and a route will appear.
route-needs-clicks = Nothing bakes at that start. Give it some clicks a second.
route-too-few-upgrades = That goal is impossible: there are only { $count } upgrades.
route-upgrades-forbidden = That goal asks for more upgrades, and forbids buying any.
route-failed = There is no route: { $cause }
route-planning = Planning: { $percent }
route-too-far = That goal is further than any bakery can reach.
route-no-planner = The planner could not start.

## Its cards and buttons. The first four have at most 17 letters, and the rest 12.

route-finish = On this route
route-idle = Buying nothing
route-rival = CookieRouter
route-rate = Rate at the end
route-rate-figure = { $amount }/s
route-other-goal = Other goal
advanced-open = Advanced
advanced-close = Shelves
route-plan = Plan
routes-open = Routes

## Its plot. A title and the note on dashes share a line of 60 letters.

plot-title = Cookies baked (log scale)
plot-title-linear = Cookies baked
plot-idle = dashed: buying nothing
plot-start = now

## Its steps. Each has one line of about 35 letters.

step-build = Buy { $building } #{ $count }
step-builds = Buy { $building } #{ $first }–{ $count }
step-upgrade = Buy { $upgrade }
step-level = { $building } level { $from } → { $to }
step-harvest = Sugar lump harvest #{ $number }
step-harvests = Sugar lump harvests #{ $first }–{ $number }
step-title = Next steps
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
routes-path = The path of a route or a save, anywhere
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

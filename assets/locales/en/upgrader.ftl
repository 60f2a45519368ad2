### The upgrader, where a town's slimes pool their points.

upgrader-title = { $town } Upgrader
upgrader-invest = Invest
upgrader-hint-tabs = Category
# Tabs, of at most 10 letters.
upgrader-town = Town
upgrader-warps = Warps
upgrader-empty = Nothing to build here.
upgrader-locked-name = Locked: { $upgrade }
upgrader-finish = Finish { $upgrade } to open it
upgrader-finish-another = Finish another upgrade to open it
upgrader-built-by =
    { $count ->
        [one] Built by { $count } neighbour
       *[other] Built by { $count } neighbours
    }
upgrader-needed = Still needed
upgrader-funded = Funded!
# At most 7 letters.
upgrader-done = Done
upgrader-about = Everyone's points pool here, and what is funded stays funded.
upgrader-contributors = Top contributors
upgrader-be-first = Be the first to chip in!
upgrader-pin = Pin
upgrader-unpin = Unpin
upgrader-fund = Fund { $upgrade } at the upgrader
upgrader-nothing-taken = Nothing was taken. It may have just been finished.
upgrader-news-funded = { $upgrade } is funded!

## Under an amount that cannot be invested. At most 17 letters each.

upgrader-locked = Locked
upgrader-finished = Finished
upgrader-too-much = More than needed

## What an upgrade gives.

# $perk is a bonus, such as "XP +2%".
upgrader-perk = For everyone, for good: { $perk }
gift-more = Opens the way to more
gift-gum = Sells gum that changes how you hop
gift-soda = Sells sodas that boost your hero
gift-music = Lets anyone choose the town's songs
gift-decoration = Brightens { $room }
gift-day-song = Adds the day song { $song }
gift-night-song = Adds the night song { $song }
gift-warp = Opens a warp to { $room }
gift-goods = Puts the { $goods } on sale
gift-stock = { $count } more of everything each day at { $room }

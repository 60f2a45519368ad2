### What is drawn over the room while playing.

# Shares a line of 26 letters with hero-level.
status-xp = { $xp } / { $needed } XP
status-rank-unit = PR
status-plain-server = Plain SO2 server: town only

## The cards at the top right.

goal-town = TOWN GOAL
goal-pinned = PINNED GOAL
goal-next = NEXT
goal-next-counted = NEXT: { $reached } / { $needed }
zone-area = { $zone } { $area } OF { $areas }
zone-area-cleared = { $zone } { $area } OF { $areas }, CLEARED
zone-needs-rank = Needs { $rank } PR to fight here
zone-to-boss = { $kills } / { $needed } to the boss
zone-needs-stormbreaker = Bring the Stormbreaker
zone-boss = The boss is here!
dungeon-key = Key found
dungeon-no-key = No key
dungeon-map = The rooms found so far

## Chat. The first two stand in place of a speaker's name.

chat-town = Town
chat-host = Host
chat-field = Say something
chat-joined = { $name } has joined
chat-invested = { $name } invested { $points } in { $upgrade }

## Prompts over a thing that can be used, and signs.

use-gum = Gum for { $price }
use-soda = Soda for { $price }
use-dungeon = Explore
use-dungeon-end = End this run
use-shop = Shop
use-warp = Warp
use-music = Choose a song
use-sign = Read
use-race = Race
use-admire = Admire
sign-coming = Coming soon
sign-richest = RICHEST
vending-bag-full = Your bag has no room for that.
vending-short =
    You are { $points ->
        [one] { $points } point
       *[other] { $points } points
    } short.

## Fights.

# An area's boss.
fight-crit = CRIT!
fight-immune = Immune
fight-xp = +{ $amount } XP
fight-lost = Beaten this time
fight-lost-advice = No harm done. Grow a little and try again.
fight-lost-immune = Only the Stormbreaker can hurt this foe.

## News.

news-level = Level { $level }!
# $virtue is as in "damage".
news-equipped = Equipped: { $virtue }
news-treasure = Treasure!
news-dungeon-cleared = Dungeon cleared!
news-goal-met = Goal met
news-admired = How lovely
news-town-only = This is a plain SO2 server, which has the town only.
notice-dismiss = Lovely!
# Of the Haven, and of the blacksmith.
secret-hint = Heroes who hold { $rank } PR or more find it one day.

away-title = Welcome back!
away-time = You were away for { $time }.
away-xp = { $amount } XP
away-levels = Levels gained: { $count }
away-lumps = Sugar lumps ripened: { $count }
away-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in prizes

ending-title = The storm is over
ending-story = The clouds part, and far below every lamp that you paid for is shining. All that, from one small slime.
ending-thanks = Thank you for playing
ending-goes-on = The towns, the anvil and the ovens go on

### The dungeon and the Storm Spire: their gates, their halls and the boons.

## A gate.

use-spire = Climb
gate-doors = Clear a room, then pick a door by its sign: a fight, treasure, a rest or an elite.
gate-boons = Every elite leaves a boon, which lasts for the run. One of them holds the boss's key.
gate-by-itself-about = Your hero fights and picks the doors without you.
gate-go-in = Go in
# Over the names of a party.
gate-inside = ALREADY INSIDE
gate-join = Join
gate-way-out = The Way Out

## The Spire.

spire-about = Floors without end, each harder than the last. One in every { $every } has a boss and a twist.
spire-start = Your climb starts on floor { $floor }.
spire-prize = Clear floor { $floor } for a new best and { $ranks } PR.
spire-go-in = Start climbing
spire-shut = Beat the last boss first
spire-board = Highest climbs
spire-own-best = Your best: floor { $floor }
spire-nobody = Nobody has cleared a floor yet.
spire-floor = Floor { $floor }

## The card at the top right, in a hall.

# How many levels down the dungeon is.
hall-depth = Depth { $level }
hall-by-itself = Explore by itself
# At most 10 letters.
hall-leave = Leave
hall-stake = At stake: { $amount }
hall-stake-deeper = Going deeper stakes { $amount }

## Boons.

boon-title = Choose a Boon
boon-about = It lasts until this run ends.
boon-waiting = Choose a boon
# $effect is as in "+25% damage".
boon-held = { $name }: { $effect }

### Rides, monuments, thanks to backers, and the card for coming back.

## Rides

use-ride = Ride
use-ride-off = Hop off
refused-ride-closed = There is no such ride here.
refused-ride-far = Walk up to the ride first.
refused-ride-full = Every seat is taken. One will be free in a moment.

## Thanks

# $names is one name, or the line below.
civic-thanks = Thanks to { $names }
# $first is one or more names with commas between them. $last is a name, or the line below.
civic-and = { $first } and { $last }
civic-more = { $count } more
civic-town-complete = { $town } is complete!
civic-town-story = Every last upgrade is funded, for everyone and for ever.
civic-town-monument = Every last upgrade is funded. A monument now stands in the street, with the names of all who chipped in.

## Monuments

monument-backers = Built by
monument-points = Points
monument-own = Your share
monument-others = and { $count } more
monument-reading = Reading the names…
monument-nobody = The names have worn away.
refused-no-such-town = There is no such town.

## Coming back

away-wages =
    { $points ->
        [one] { $points } point from odd jobs
       *[other] { $points } points from odd jobs
    }
away-news = While you were away
away-no-news = All was quiet in town.
away-more-funded =
    { $count ->
        [one] And { $count } more upgrade
       *[other] And { $count } more upgrades
    }
away-monument = Its monument stands in the street.
away-missed = You missed: { $festival }
away-parcel = The neighbours kept a parcel for you.
away-letters =
    { $count ->
        [one] { $count } unread letter
       *[other] { $count } unread letters
    }
away-letters-where = At any mailbox
away-plans = Worth doing now
away-no-plans = Nothing is waiting. The fields are always open.
away-festival-on = On now: { $festival }
away-festival-next = Coming up: { $festival }
away-festival-funded = { $percent } funded, at the upgrader
away-fruit =
    { $count ->
        [one] { $count } ripe fruit on your trees
       *[other] { $count } ripe fruits on your trees
    }
away-quest-ready = Ready to go on: { $quest }
away-quest-offered = New story: { $quest }
away-resident = { $name }, { $room }
away-more-quests =
    { $count ->
        [one] And { $count } more story
       *[other] And { $count } more stories
    }
away-requests =
    { $count ->
        [one] { $count } request on the notice board
       *[other] { $count } requests on the notice board
    }
away-requests-ready = Ready to hand in: { $count }

### Festivals. $festival and $giant are names from the content.

## The upgrader's tab

# At most 10 letters.
festival-tab = Festival
festival-locked = Finish any upgrade to open it
festival-game = GAME
festival-giant = GIANT GUEST
festival-keepsake = KEEPSAKE
festival-about = Once it is funded, { $room } celebrates for { $time } of play.
festival-after = After it: { $festival }
festival-on = On now: { $festival }
festival-left = { $time } left
festival-waiting =
    { $count ->
        [0] Fund the next one, and it begins as this one ends.
        [one] { $count } more is funded, and waits its turn.
       *[other] { $count } more are funded, and wait their turn.
    }

## In the street

festival-began = { $festival } begins!
# $names is a list with commas.
festival-thanks = With thanks to { $names }!
festival-thanks-many = With thanks to { $names } and { $count } more!
festival-all-welcome = Everyone is welcome!
festival-come = Join in at { $room }.
festival-queued = { $festival } is funded!
festival-queued-detail = It begins when its turn comes.
festival-ended = { $festival } is over
festival-ended-detail = Pool for the next one at the upgrader.
festival-parcel = A parcel: { $festival }
festival-parcel-detail = The neighbours saved you something.
festival-giant-here = { $giant } is here! Stomp to join in

## The sandbox's tools

festival-begin = Begin the next festival
festival-call = Call its giant

## Refusals

refused-festival-amount = The upgrader does not take that amount.
refused-festival-closed = There is no festival to pool for yet.
refused-festival-funded = Nothing was taken. That festival has just been funded.
refused-festival-missed = That one got away.
refused-festival-unknown = There is no such festival.
refused-festival-sandbox = That works only in the sandbox.

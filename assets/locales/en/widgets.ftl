### What many panels share. Text wraps, so a line may be longer than its English unless a comment gives a limit.

close = Close
cancel = Cancel
page = Page { $page }
page-of = Page { $page } of { $pages }
page-previous = Previous page
page-next = Next page
name-you = { $name } (you)
name-stranger = Someone
# Before the points or ranks that the player holds.
purse = You have
purse-full = Your purse is full
# Under a button whose price cannot be paid. At most 20 letters.
shortfall = { $amount } short
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# Prestige ranks, which are a currency too. The unit has 2 or 3 letters.
ranks = { $amount } PR
unit-none = { $number }
unit-times = { $number }×
unit-seconds = { $number } s

waiting-pending = Processing
waiting-overdue = The server has not answered.
waiting-retry = Try again

## The strip that says what keys do. At most 12 letters each.

hint-select = Select
hint-choose = Choose
hint-move = Move

## What is written on keys. At most 9 letters each.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-up = Up
key-down = Down
key-left = Left
key-right = Right

## What a key can be bound to. No word has over 13 letters.

action-left = Move left
action-right = Move right
action-hop = Hop
action-duck = Duck
action-use = Use
action-chat = Chat
action-hero = Hero
action-bag = Bag
action-bakery = Bakery
action-blacksmith = Blacksmith
action-haven = Haven
action-map = Map
action-players = Who's online

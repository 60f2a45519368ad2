### The blacksmith, who gambles ranks on a gear slot's next level.

smith-title = THE BLACKSMITH
smith-balance = Prestige: { $rank } PR
smith-choose = Choose equipment to enhance
smith-about = A level stays with its slot, whatever you wear and however often you prestige.
smith-lifetime =
    Lifetime: { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }, { $successes ->
        [one] { $successes } success
       *[other] { $successes } successes
    }, { $failures ->
        [one] { $failures } failure
       *[other] { $failures } failures
    }
smith-enhance = Enhance
smith-enhance-for = Enhance for { $price }
smith-enhance-free = Enhance for free
smith-gift-only = Choose a slot at +0
smith-at-best = Already at its best
smith-any-key = Any key
smith-continue = Continue
smith-hidden = The blacksmith is out
# $time is as in "1 h 59 min".
smith-wait = At your rank, finding the smith takes { $time } of play on average.
smith-rank-needed = The search begins at rank { $rank }: { $more } to go.
smith-found = You found the blacksmith!
smith-found-story = Spend ranks at the anvil to make any gear slot stronger for good. Press { $key } at any time.

## The table of slots. At most 8 letters each.

smith-slot = SLOT
smith-level = LEVEL
smith-chance = CHANCE
smith-cost = COST
smith-max = MAX
# In place of a price, so at most 6 letters.
smith-free = Free
smith-safe = safe
# The levels that a failure loses.
smith-risk = fail -{ $levels }

## The question before the hammer falls. $chance is as in "70%".

smith-question = Enhance { $slot } +{ $from } → +{ $to }? ({ $chance } success, { $price } PR)
smith-question-free = Enhance { $slot } +{ $from } → +{ $to }? (certain, and free)
smith-gift = This one is on the house, with the smith's thanks for the nails.
smith-strength-kept = Paying never weakens you: strength follows your best rank.
smith-if-works = IF IT WORKS
smith-either-way = WIN OR LOSE
smith-if-fails = IF IT FAILS
smith-slot-bonus = Slot bonus
smith-decline = Not now ({ $key })
smith-strike = Strike! ({ $key })

## Heat: the ranks paid for failed strikes, which stay in the slot and buy a strike that cannot fail.

smith-heat = Heat
smith-heat-gauge = Heat { $heat }. A sure strike to +{ $level } takes { $price }.
smith-sure-strike = Sure strike ({ $heat } heat)
smith-save-heat = Best saved for the top levels: { $heat } heat makes every strike to +{ $level } sure.
smith-heat-covers = Use it now: this slot has the heat for every level up to +{ $level }.
refused-strike-is-safe = That strike cannot fail, so it needs no heat.
refused-too-little-heat = A sure strike takes { $heat } heat.

## The smith's favour: monsters have carried off the nails, and a free strike is the reward for winning them back.

favour-asked = The smith needs a hand
favour-asked-story =
    Monsters ran off with the nails! Defeat { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    } to win them back.
favour-done = You found every nail!
favour-done-story = The smith owes you a free strike. Press { $key }.
# These four are on a card in the HUD.
favour-caption = A FAVOUR
favour-title = The smith's nails
favour-left =
    { $count ->
        [one] { $count } monster to go
       *[other] { $count } monsters to go
    }
favour-owed = Press { $key } for your free strike

## The three strikes, and how they end.

smith-steady = Steady...
smith-strike-1 = Clink!
smith-strike-2 = Clang!
smith-strike-3 = CLANG!
smith-success = SUCCESS!
smith-failure = FAILED!
smith-new-bonus = Stats +{ $percent }

## The true odds.

odds-title = True odds
odds-hint = Odds
odds-higher = A higher level
odds-lower = A lower level
odds-span = { $slot } +{ $from } to +{ $to }, counting every climb back
odds-span-heat = { $slot } +{ $from } to +{ $to }, saving heat until it covers the rest
odds-none = This slot has nothing left to risk.
odds-never = This anvil may never reach +{ $level }: a level on the way has no chance of success.
# These three have at most 19 letters.
odds-typical = Typical cost
odds-average = Average cost
odds-unlucky = Unlucky (1 in 10)
odds-under = Under { $percent }
odds-over = Over { $percent }
odds-with-yours = { $chance } with your { $rank } PR

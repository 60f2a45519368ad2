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
smith-at-best = Already at its best
smith-any-key = Any key
smith-continue = Continue
smith-hidden = The blacksmith is out
smith-found = You found the blacksmith!
smith-found-story = Spend ranks at the anvil to make any gear slot stronger for good. Press { $key } at any time.

## The table of slots. At most 8 letters each.

smith-slot = SLOT
smith-level = LEVEL
smith-chance = CHANCE
smith-cost = COST
smith-max = MAX
smith-safe = safe
# The levels that a failure loses.
smith-risk = fail -{ $levels }

## The question before the hammer falls. $chance is as in "70%".

smith-question = Enhance { $slot } +{ $from } → +{ $to }? ({ $chance } success, { $price } PR)
smith-if-works = IF IT WORKS
smith-either-way = WIN OR LOSE
smith-if-fails = IF IT FAILS
smith-slot-bonus = Slot bonus
smith-decline = Not now ({ $key })
smith-strike = Strike! ({ $key })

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
odds-none = This slot has nothing left to risk.
odds-never = This anvil may never reach +{ $level }: a level on the way has no chance of success.
# These three have at most 19 letters.
odds-typical = Typical cost
odds-average = Average cost
odds-unlucky = Unlucky (1 in 10)
odds-under = Under { $percent }
odds-over = Over { $percent }
odds-with-yours = { $chance } with your { $rank } PR

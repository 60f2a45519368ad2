### The planner's goals, and what it reads from other programs.

## The plain goals that the planner starts from. A name has at most 22 letters.

wish-ask = What are you baking for? Choose, and see the quickest way there.
wish-ask-save = Choose a goal for the save, and see the quickest way there.
wish-prize = The next prize
wish-prize-about = { points } for { $amount } baked
wish-double = Double my rate
wish-building = A new building
wish-lump = My first lump
wish-lump-about = Sugar grows from { $amount } baked
wish-milestone = The next milestone
wish-followed = Your route
wish-followed-about = { $time } to go
wish-followed-waiting = Waiting to start

## A goal's conditions, and how the player plays for it.

goal-total = { $amount } cookies
goal-rate = { $amount } per second with clicks
goal-building = { $count } × { $building }
goal-all-buildings =
    { $count ->
        [one] { $count } building
       *[other] { $count } buildings
    }
goal-each-building = { $count } of each building
goal-upgrades =
    { $count ->
        [one] { $count } upgrade
       *[other] { $count } upgrades
    }
goal-level = { $building } at level { $level }
goal-pace = { $clicks } clicks/s · { $delay } s delay
goal-pace-bare = { goal-pace } · no upgrades

## The Advanced fold, and its form for a goal. A label has at most 24 letters.

advanced-goal = Own goal
advanced-categories = Categories
advanced-chain =
    { $count ->
        [0] Chain
       *[other] Chain ({ $count })
    }
advanced-import = Import
aim-title = Fill in any of these. The route meets them all.
aim-total = Cookies baked in all
aim-example = 5e9 or 5B
aim-passive-rate = Per second
aim-rate = Per second, with clicks
aim-all-buildings = Buildings in all
aim-each-building = Of each building
aim-upgrades = Upgrades owned
aim-building = Any one building
aim-owned = How many of it
aim-level = Its level
aim-pace = How you play
aim-start = Start from
aim-mine = My bakery
aim-fresh = Nothing
aim-save = The save
aim-clicks = Clicks a second
aim-delay = Seconds to buy
aim-buy-upgrades = Buy upgrades
aim-previous = { $what }: previous
aim-next = { $what }: next
aim-empty = Fill in at least one field of the goal.
aim-unreadable = “{ $typed }” will not do. Type a number, such as 5,000,000, 5e6 or 5M.
aim-not-whole = “{ $typed }” has to be a whole number.
aim-too-many-clicks = Your bakery counts at most { $count } clicks a second.

## Categories, which are speedrunners' goals, and chains of goals. $cause is untranslated.

category-about = Speedrunners' goals, and your own. They start from nothing, or from a save if you have chosen that.
category-name = A name, to keep your own goal as a category
category-nameless = Give a name
category-taken = There is already a category called { $name }.
category-unstored = The category was not saved: { $cause }
chain-about = A chain is one goal after another. Each starts with all that the one before ends with.
chain-empty = Add goals of your own, or categories, on their tabs.
chain-add = Add to chain
chain-added = That is goal { $number } of the chain.
chain-full = A chain can have at most { $count } goals.
chain-remove = Remove
chain-plan = Plan the chain

## Cookie Clicker's saves and CookieRouter's routes. $cause is untranslated.

import-about = A Cookie Clicker save or a CookieRouter route only starts a plan. Your bakery stays as it is.
import-paste = Paste
import-file = Open a file
import-save-how = In Cookie Clicker, choose Options, then Export save. Copy all of it, and paste it here.
import-router-how = Or bring a route that CookieRouter exported, and see how much sooner ours finishes.
save-title = Cookie Clicker save
save-baked = Baked
save-bank = In the bank
save-upgrades-read = Upgrades
save-left-out = Left out: { $things }. Real times will differ, as a rule by being shorter.
save-prestige = prestige level { $level }
save-kittens = kittens
save-upgrades =
    { $count ->
        [one] { $count } upgrade that we lack
       *[other] { $count } upgrades that we lack
    }
save-dragon = the dragon's auras
save-wrinklers = wrinklers
save-buffs = running buffs
save-minigames = minigames
save-active-play = golden cookies, selling and ascending
save-rates = What was read bakes { $ours } a second. The game's best was { $theirs }.
save-rate-unknown = What was read bakes { $ours } a second. The save does not record its own rate.
save-use-ratio = Make up for it: multiply the rate by { $factor }
save-ratio-about = This is an estimate: the game's figure is a peak, and the gap would grow along the way.
save-unknown = That is neither a route nor a Cookie Clicker save. Export it, and copy all of it.
save-mobile = That save is from the mobile game. Only those of the web and Steam games can be read.
save-too-old = That save is too old: it is from version { $version }. Load it in today's Cookie Clicker, and export it again.
save-cut-short = That text is cut short. Export it again, and copy all of it.
save-refused = That save was refused: { $cause }
router-title =
    { $count ->
        [1] CookieRouter: { $name }
       *[other] CookieRouter: { $name } ({ $number } of { $count })
    }
router-claimed = Its file says
router-retimed = Timed again here
router-ours = Our route
router-lead = Ours finishes { $time } sooner ({ $percent }).
router-no-lead = Ours finishes no sooner.
router-whole-chain = The whole chain: { $lead }
router-lacking = Upgrades that we lack are left out ({ $count }): { $names }
router-passed-over = Steps that were made already, or that come after the goal: { $count }
router-guessed = The file does not hold its goal, so this is worked out from its steps. Correct what is wrong.
router-category = This is the goal of its category. Correct what is wrong.
router-retime = Time it again
router-needs-save = That route was planned from a save. Bring in the save first, and then the route.
router-other-economy = That route is for version { $version } of Cookie Clicker, whose prices are not ours.

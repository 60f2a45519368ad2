### Neighbours, their stories, the notice board and the stove.

## Talking

use-talk = Talk
use-look = Look
talk-next = Next
talk-bye = Bye
talk-accept = Accept
talk-later = Later
talk-offer-caption = A FAVOUR
talk-thanks-caption = DONE
talk-given = FOR YOU
# The next four are said where the content has no words of its own.
talk-hello = Lovely to see you.
talk-offer = Could you help me with something?
talk-step = That is just what I needed.
talk-thanks = Thank you, neighbour!
# In place of a name, while nobody has paid anything.
talk-no-helper = somebody
news-newer-only = This server runs an older Slimeforge, which does not have that.

## The quest log

action-quests = Stories
quests-title = Stories
quests-neighbours = Neighbours
quests-hint-tabs = Page
quests-active = UNDER WAY
quests-offered = ON OFFER
quests-none = Nobody needs you just now.
quests-none-about = Stories go on as the days pass and the town grows. Look for this mark over a neighbour.
quests-story-told = This story is told.
quests-untold = Still to come
quest-where = { $name }, { $room }
quest-ask = Ask { $name } about it
quest-return = Go back to { $name }
quest-step-of = Step { $step } of { $steps }
quest-reward = REWARD
quest-pin = Pin
quest-unpin = Unpin
quest-pinned = PINNED
quest-new = A new story
quest-news-started = { $quest }. Press { $key } for your stories.
quest-news-next = Next: { $step }
quest-news-done = Done: { $quest }
stats-lasting = LASTING PERKS

## The notice board

use-requests = Requests
requests-title = Notice Board
requests-about = New notes each town day: { $count }. The board holds { $most }.
requests-none = All done. Come back tomorrow!
requests-hand-in = Hand in
requests-weekly = THIS WEEK, ALL TOGETHER
requests-no-weekly = The town asks for nothing this week.
requests-share = Your share: { $count }
requests-days-left = Town days left: { $days }
requests-weekly-filled = Done! Everyone who helped is paid.
requests-weekly-reward = FOR EVERYONE WHO HELPS
requests-news-daily = Request filled
requests-news-weekly = The town did it!

## Cooking

use-stove = Cook
cooking-title = Stove
cooking-known = RECIPES: { $known } OF { $all }
cooking-unknown = Not yet learnt
cooking-no-hint = Somebody in town must know this one.
cooking-takes = INGREDIENTS
cooking-cook = Cook
cooking-lacking = Something is missing
cooking-first = Your first { $dish }!
cooking-done = { $dish } is ready
cooking-in-bag = Serve it from your bag: { $key }
cooking-learnt = New recipe

## What is given and asked for

stuff-points = Points
stuff-cookies = Cookies
stuff-any-fish = Any fish
stuff-xp = XP
stuff-surprise = A surprise
stuff-several = { $name } × { $count }
stuff-tally = { $held } / { $wanted }
stuff-recipe = Recipe: { $dish }
stuff-lasting = For good: { $bonus }
stuff-shared = For everyone in the room
stuff-shared-by = { $name } shares { $dish }
stuff-received = For you
stuff-kept = { $gift } (once your bag has room)

## Refusals

refused-not-all-there = You do not have all of that.
refused-quest-not-offered = Nobody here is asking for that.
refused-nobody-here = There is nobody here of that name.
refused-no-stove = There is no stove here.
refused-recipe-unknown = You do not know that recipe.
refused-no-notice-board = There is no notice board here.
refused-request-not-ready = That request cannot be handed in.

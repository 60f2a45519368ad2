## Shopping by the handful, and tidying up

shop-buy-several = Buy { $count } for { $price }
shop-sell-several = Sell { $count } for { $price }
shop-fewer = One fewer
shop-more = One more
shop-most = Max
shop-mark = Mark
shop-unmark = Unmark
shop-mark-alike = All of these
shop-mark-named = Mark { $goods }
shop-not-yet = Not on offer yet
bag-sort = Sort
refused-no-such-kind = A bag has no such part.

## The map

map-tab-towns = Towns
map-tab-friends = Friends
map-hint-tabs = Towns or friends
map-choose = Choose a place
map-travel = Warp for { $fare }
map-travel-free = Go there, free
map-travel-closed = Go there
map-you-are-here = You are here
map-in-the-halls = Not from inside the halls
map-find = Find by name
map-alone = Nobody else is online.
map-nobody = Nobody of that name is online.
map-more-friends = And { $count } more. Type a name.
refused-no-way-there = No open way leads there.
refused-fare-changed = The fare is now { $fare }.
refused-in-the-halls = No warp reaches into the halls.

## Over the room

boost-gum = Gum changes how you hop and run
chat-older = Older lines: { $count }
chat-newer = Newer lines: { $count }

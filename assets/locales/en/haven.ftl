### The Haven, a great tree whose rooms are built with ranks.

haven-title = The Haven
haven-about = Rooms last for good. Spending ranks lowers your rank, but low ranks come back quickly.
haven-build = Build
haven-build-for = Build for { $price }
haven-improve-for = Improve for { $price }
haven-forge = Forge it for { $price }
haven-blade-owned = The Stormbreaker is yours
haven-hidden = The Haven is hidden
haven-found = You found the Haven!
haven-found-story = A great old tree, with room for a home. Build it with your ranks. Press { $key } at any time.
haven-forged = The Stormbreaker!
haven-forged-story = It hums with weather. Now even the last boss can be hurt.

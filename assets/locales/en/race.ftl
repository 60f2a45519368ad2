### Races through hoops.

race-rules = Hop through all { $hoops } hoops in order. No gum allowed!
race-start = Start the race
race-bronze = Bronze
race-silver = Silver
race-gold = Gold
race-medal = { $medal }: { $seconds } s
race-won = Won
race-lap = Every lap pays { $least } to { $most } points.
race-daily = Any medal today wins { points }.
race-daily-won = Today's prize is won.
race-best = Best times
race-own-best = Yours: { $time }
race-nobody = Nobody has finished yet.
race-go = GO!
race-give-up = Give up
race-time-up = Time is up for this race.
# $medal is a medal's line, or race-finished.
race-result = { $medal }!
race-finished = Finished
race-your-time = Your time was { $seconds } seconds.

### Fishing.

# The prompt at a pond.
fishing-use = Fish
fishing-title = Fishing
fishing-pond = Your slime, fishing from a jetty
fishing-waiting = Waiting for a bite...
fishing-bite = A bite! Reel in on the green.
fishing-escaped = It got away.
fishing-caught =
    { $count ->
        [1] { $fish }, { $centimetres } cm!
       *[other] Two! { $fish }, { $centimetres } cm!
    }
fishing-unknown = A fish
fishing-reel = Reel in
fishing-relax = Or just relax: a line left alone lands { $percent }% of its bites.
fishing-log = Fishing log: { $found } of { $kinds } kinds
fishing-sell = Sell all for { $points }
fishing-nothing = Nothing to sell yet
fishing-record = { $count } caught, best { $centimetres } cm
fishing-unsold = { $count } to sell at { $price }
fishing-not-caught = Not caught yet
fishing-lives-in = Lives in { $room }
fishing-lives-anywhere = Lives in any pond

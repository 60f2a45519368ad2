### Fishing.

# The prompt at a pond.
fishing-use = Fish
fishing-title = Fishing log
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
fishing-reeling = Reeling in...
fishing-open-log = Log
fishing-stop = Stop
fishing-walk-off = Stop fishing
fishing-relax = A line left alone lands { $percent }% of its bites.
fishing-log = { $found } of { $kinds } kinds caught
fishing-sell = Sell all for { $points }
fishing-nothing = Nothing to sell yet
fishing-record = { $count } caught, best { $centimetres } cm
fishing-unsold = { $count } to sell at { $price }
fishing-not-caught = Not caught yet
fishing-lives-in = Lives in { $room }
fishing-lives-anywhere = Lives in any pond

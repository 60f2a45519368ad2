# Fights, as they are played. These lines hang over slimes and monsters, so keep them short.

fight-crowned = Crowned { $monster }
fight-combo = Combo ×{ $count }
fight-dodged = Dodged!
fight-help-up = Touch to help up!
# Beside the hero's health: who is playing. About 12 letters fit.
fight-by-hand = By hand
fight-by-itself = By itself

lesson-stomp = Hop on it!
lesson-hop = Hop over it!
lesson-duck = Duck!
lesson-aside = Step aside!

action-skill-1 = First skill
action-skill-2 = Second skill
action-skill-3 = Third skill

## The doors of a hall.

door-fight = A fight
door-treasure = Treasure
door-rest = A rest, to heal
door-elite = An elite, for a boon
door-boss = The boss
door-home = Go home with everything
door-deeper = Go deeper, and stake { $points }
door-up = The next floor

news-spire-record = New best: floor { $floor }
news-spire-ranks = +{ $ranks } PR

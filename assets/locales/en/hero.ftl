### The hero's panel, and what stats, gear and bonuses are called.

hero-title = Your Hero
hero-hint-tabs = Page
hero-character = Character
hero-breakdown = Details
hero-calling = Calling
hero-achievements = Achievements
hero-other-achievements = Other
hero-level = Level { $level }

## The columns of the table of details. At most 12 letters each.

sheet-own = Own
sheet-gear = Gear
sheet-anvil = Anvil
sheet-haven = Haven
sheet-calling = Calling
sheet-rank = Rank
sheet-boosts = Boosts
sheet-total = Total

## An empty gear slot.

sheet-empty = { $slot }: none yet
sheet-empty-about = Monsters drop gear, and you wear the best.

## Locks, and gear that is not worn. The three buttons have at most 12 letters each.

sheet-lock = Lock
sheet-unlock = Unlock
sheet-wear = Wear
sheet-locked-about = No drop will replace this.
sheet-unlocked-about = A better drop replaces this.
sheet-spares = Spares
sheet-spares-about = Your latest drops wait here. Older ones turn into points.
sheet-no-change = No change

## Callings and perks.

calling-choose = Choose { $calling }
calling-own = Your calling
# $attributes is as in "STR, CON", and $percent has its sign.
calling-favours = Favours { $attributes }: +{ $percent }
# Under a button. At most 18 letters.
calling-town-only = Only in town
skill-cooldown = Every { $seconds } s
perk-title = Perks
perk-waiting = A perk is waiting
perk-next = The next perk comes at rank { $rank }.
perk-rank = Rank { $rank }
perk-rank-open = Rank { $rank }: choose one
# Buttons, with at most 8 letters before the price. The first is on boons too.
perk-take = Take
perk-swap = Swap: { $price }

## What a perk or a boon gives. $percent has its sign, and no word has over 14 letters.

knack-damage = +{ $percent } damage
knack-health = +{ $percent } health
knack-defence = +{ $percent } defence
knack-attack-speed = +{ $percent } attack speed
knack-crit = +{ $percent } crit chance
knack-thorns = +{ $percent } thorns
knack-stomp = +{ $percent } stomp power
knack-skill = +{ $percent } skill power
knack-recharge = +{ $percent } skill recharge
knack-xp = +{ $percent } XP

## The hero's stats. At most 15 letters each; the first six have 3.

stat-str = STR
stat-int = INT
stat-con = CON
stat-dex = DEX
stat-wis = WIS
stat-cha = CHA
stat-damage = Damage
stat-health = Health
stat-defence = Defence
stat-crit-chance = Crit chance
stat-crit-power = Crit power
stat-double-strike = Double strike
stat-thorns = Thorns
stat-attack-time = Attack time
stat-healing-time = Healing time
stat-multiplier = Multiplier
stat-xp-rate = XP rate
stat-stomp = Stomp power
stat-skill = Skill power
stat-recharge = Skill recharge

## Gear.

slot-weapon = Weapon
slot-armor = Armor
slot-helmet = Helmet
slot-gloves = Gloves
slot-boots = Boots
slot-amulet = Amulet
slot-ring = Ring
rarity-common = COMMON
rarity-magic = MAGIC
rarity-rare = RARE
rarity-epic = EPIC
rarity-legendary = LEGENDARY

## What a piece of gear gives, before a figure such as "+12%". One short word is best.

virtue-health = health
virtue-crit-power = crit power
virtue-damage = damage
virtue-crit = crit
virtue-defence = defence
virtue-speed = speed
virtue-healing = healing
virtue-xp = XP
virtue-thorns = thorns

## What a Haven room or a drink gives. $percent has its sign, as in "12%".

bonus-damage = Damage +{ $percent }
bonus-defence = Defence +{ $percent }
bonus-attack-speed = Attack speed +{ $percent }
bonus-crit = Crit chance +{ $percent }
bonus-double-strike = Double strikes +{ $percent }
bonus-heal-time = Healing time -{ $percent }
bonus-heal-speed = Healing speed +{ $percent }
bonus-xp = XP +{ $percent }
bonus-away-xp = XP while away +{ $percent }
bonus-drops = Gear drops +{ $percent }
bonus-rarity = Rare gear +{ $percent }
bonus-fishing-time = Wait for a bite -{ $percent }
bonus-double-catch = Double catches +{ $percent }
bonus-race-prize = Race prizes +{ $percent }
bonus-vault = Keep { $count } gear through prestige
bonus-forge = Forges the Stormbreaker

## Prestige: starting afresh for a rank.

prestige-title = Prestige
prestige-level = Level { $level } of { $needed }
prestige-confirm = Yes, start afresh
prestige-too-early = Reach level { $level } first
prestige-about = Ranks make every later life quicker. The Haven and the blacksmith are paid in ranks.
prestige-refund = A prestige also wins back spent ranks, up to { $percent } of your best rank.
# In the Haven, over the button that builds a room.
haven-about-best-rank = Rooms last for good. Your strength follows your best rank, so spending never weakens you.
prestige-vault = The Vault keeps { $kept } of { $room }:
prestige-gain = YOU GAIN
prestige-balance = Ranks to spend
prestige-multiplier = XP multiplier
prestige-cap = Attribute cap
prestige-lose = YOU LOSE
prestige-lose-level = Level
prestige-lose-points = Attribute points
prestige-lose-gear = Pieces of gear
prestige-lose-zones = Zones cleared
prestige-lose-spares = Spares, which turn into points
prestige-keep = YOU KEEP
prestige-keep-goods = Points and goods
prestige-keep-towns = The towns
prestige-keep-bakery = Your bakery
prestige-keep-anvil = Enhancement
prestige-kept = kept
prestige-done = Rank { $rank }!
prestige-done-story = A fresh start, and a stronger one. The first zones will fly by.

## Lifetime figures.

stats-title = Stats
stats-adventure = ADVENTURE
stats-kills = Monsters defeated
stats-bosses = Bosses defeated
stats-dungeons = Dungeons cleared
stats-level = Best level
stats-rank = Best rank
stats-prestiges = Prestiges
stats-haven-rooms = Haven rooms
stats-town = TOWN
stats-coins = Coins collected
stats-invested = Points invested
stats-funded = Upgrades funded
stats-purchases = Things bought
stats-warps = Warps taken
stats-fish = Fish caught
stats-races = Races finished
stats-enhancement = ENHANCEMENT
stats-attempts = Attempts
stats-successes = Successes
stats-failures = Failures
stats-highest = Highest Level

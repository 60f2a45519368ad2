### The hero's panel, stats, gear and bonuses. Model-translated from the English.

hero-title = Dein Held
hero-hint-tabs = Seite
hero-character = Charakter
hero-breakdown = Details
hero-calling = Berufung
hero-achievements = Erfolge
hero-other-achievements = Sonstige
hero-level = Level { $level }

sheet-own = Basis
sheet-gear = Ausrüst.
sheet-anvil = Amboss
sheet-haven = Zuflucht
sheet-calling = Berufung
sheet-rank = Rang
sheet-boosts = Boosts
sheet-total = Gesamt

sheet-empty = { $slot }: noch leer
sheet-empty-about = Monster lassen Ausrüstung fallen, du trägst die beste.

sheet-lock = Sperren
sheet-unlock = Entsperren
sheet-wear = Anlegen
sheet-locked-about = Keine Beute ersetzt das.
sheet-unlocked-about = Bessere Beute ersetzt das.
sheet-spares = Reserve
sheet-spares-about = Hier wartet deine neueste Beute. Ältere wird zu Punkten.
sheet-no-change = Unverändert

calling-choose = { $calling } wählen
calling-own = Deine Berufung
calling-favours = Stärkt { $attributes }: +{ $percent }
calling-town-only = Nur in der Stadt
skill-cooldown = Alle { $seconds } s
perk-title = Talente
perk-waiting = Ein Talent wartet
perk-next = Das nächste Talent gibt's ab Rang { $rank }.
perk-rank = Rang { $rank }
perk-rank-open = Rang { $rank }: Wähle eins
perk-take = Nehmen
perk-swap = Tausch: { $price }

knack-damage = +{ $percent } Schaden
knack-health = +{ $percent } Leben
knack-defence = +{ $percent } Abwehr
knack-attack-speed = +{ $percent } Angriffstempo
knack-crit = +{ $percent } Krit-Chance
knack-thorns = +{ $percent } Dornen
knack-stomp = +{ $percent } Stampfkraft
knack-skill = +{ $percent } Skill-Kraft
knack-recharge = +{ $percent } Skill-Tempo
knack-xp = +{ $percent } EP

stat-str = STÄ
stat-int = INT
stat-con = KON
stat-dex = GES
stat-wis = WEI
stat-cha = CHA
stat-damage = Schaden
stat-health = Leben
stat-defence = Abwehr
stat-crit-chance = Krit-Chance
stat-crit-power = Krit-Wucht
stat-double-strike = Doppelschlag
stat-thorns = Dornen
stat-attack-time = Angriffszeit
stat-healing-time = Heilzeit
stat-multiplier = Multiplikator
stat-xp-rate = EP-Rate
stat-stomp = Stampfkraft
stat-skill = Skill-Kraft
stat-recharge = Skill-Tempo

slot-weapon = Waffe
slot-armor = Rüstung
slot-helmet = Helm
slot-gloves = Handschuhe
slot-boots = Stiefel
slot-amulet = Amulett
slot-ring = Ring
rarity-common = NORMAL
rarity-magic = MAGISCH
rarity-rare = SELTEN
rarity-epic = EPISCH
rarity-legendary = LEGENDÄR

virtue-health = Leben
virtue-crit-power = Krit-Wucht
virtue-damage = Schaden
virtue-crit = Krit
virtue-defence = Abwehr
virtue-speed = Tempo
virtue-healing = Heilung
virtue-xp = EP
virtue-thorns = Dornen

bonus-damage = Schaden +{ $percent }
bonus-defence = Abwehr +{ $percent }
bonus-attack-speed = Angriffstempo +{ $percent }
bonus-crit = Krit-Chance +{ $percent }
bonus-double-strike = Doppelschläge +{ $percent }
bonus-heal-time = Heilzeit -{ $percent }
bonus-heal-speed = Heiltempo +{ $percent }
bonus-xp = EP +{ $percent }
bonus-away-xp = Offline-EP +{ $percent }
bonus-drops = Beutechance +{ $percent }
bonus-rarity = Seltene Beute +{ $percent }
bonus-fishing-time = Zeit bis zum Biss -{ $percent }
bonus-double-catch = Doppelfänge +{ $percent }
bonus-race-prize = Rennprämien +{ $percent }
bonus-vault =
    Behalte { $count } { $count ->
        [one] Teil
       *[other] Teile
    } beim Prestige
bonus-forge = Schmiedet den Sturmbrecher

prestige-title = Prestige
prestige-level = Level { $level } von { $needed }
prestige-confirm = Ja, neu anfangen
prestige-too-early = Erreiche erst Level { $level }
prestige-about = Ränge machen jedes weitere Leben schneller. Mit ihnen bezahlst du Zuflucht und Schmied.
prestige-refund = Ein Prestige bringt auch ausgegebene Ränge zurück, bis zu { $percent } deines höchsten Rangs.
haven-about-best-rank = Räume bleiben für immer. Deine Stärke folgt deinem höchsten Rang: Bauen schwächt dich nie.
prestige-vault = Im Tresor: { $kept } von { $room }
prestige-gain = DU GEWINNST
prestige-balance = Ränge zum Ausgeben
prestige-multiplier = EP-Faktor
prestige-cap = Attributlimit
prestige-lose = DU VERLIERST
prestige-lose-level = Level
prestige-lose-points = Attributpunkte
prestige-lose-gear = Ausrüstungsteile
prestige-lose-zones = Bezwungene Gebiete
prestige-lose-spares = Reserve (wird zu Punkten)
prestige-keep = DU BEHÄLTST
prestige-keep-goods = Punkte und Waren
prestige-keep-towns = Die Städte
prestige-keep-bakery = Deine Bäckerei
prestige-keep-anvil = Verstärkungen
prestige-kept = sicher
prestige-done = Rang { $rank }!
prestige-done-story = Ein Neuanfang, stärker als zuvor. Die ersten Gebiete schaffst du im Flug.

stats-title = Statistik
stats-adventure = ABENTEUER
stats-kills = Monster besiegt
stats-bosses = Bosse besiegt
stats-dungeons = Verliese bezwungen
stats-level = Höchstes Level
stats-rank = Höchster Rang
stats-prestiges = Neuanfänge
stats-haven-rooms = Räume der Zuflucht
stats-town = STADT
stats-coins = Münzen gesammelt
stats-invested = Punkte investiert
stats-funded = Ausbauten bezahlt
stats-purchases = Einkäufe
stats-warps = Warpreisen
stats-fish = Fische gefangen
stats-races = Rennen beendet
stats-enhancement = VERSTÄRKUNG
stats-attempts = Versuche
stats-successes = Erfolge
stats-failures = Fehlschläge
stats-highest = Höchste Stufe

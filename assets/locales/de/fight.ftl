### Fights, as they are played. Model-translated from the English.

# A monster's gender is not given, so an adjective cannot agree with it.
fight-crowned = { $monster } mit Krone
fight-combo = Kombo ×{ $count }
fight-dodged = Ausgewichen!
fight-help-up = Berühren hilft auf!
fight-by-hand = Von Hand
fight-by-itself = Von selbst

lesson-stomp = Hüpf drauf!
lesson-hop = Hüpf drüber!
lesson-duck = Duck dich!
lesson-aside = Zur Seite!

action-skill-1 = Erster Skill
action-skill-2 = Zweiter Skill
action-skill-3 = Dritter Skill

door-fight = Ein Kampf
door-treasure = Ein Schatz
door-rest = Eine Rast zum Heilen
door-elite = Elite, für einen Segen
door-boss = Der Boss
door-home = Mit allem nach Hause
door-deeper = Tiefer hinab, Einsatz: { $points }
door-up = Die nächste Etage

news-spire-record = Neuer Rekord: Etage { $floor }
news-spire-ranks = +{ $ranks } PR

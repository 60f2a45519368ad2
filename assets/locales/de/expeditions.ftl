### The dungeon and the Storm Spire: their gates, their halls and the boons. Model-translated from the English.

use-spire = Aufsteigen
gate-doors = Schaff einen Raum und wähle eine Tür nach ihrem Schild: Kampf, Schatz, Rast oder Elite.
gate-boons = Jeder Elitegegner hinterlässt einen Segen für diese Tour. Einer hat den Schlüssel zum Boss.
gate-by-itself-about = Dein Held kämpft und wählt die Türen ohne dich.
gate-go-in = Eintreten
gate-inside = SCHON DRINNEN
gate-join = Mitgehen
gate-way-out = Der Ausgang

spire-about = Etagen ohne Ende, jede schwerer als die letzte. Jede { $every }. hat einen Boss und eine Tücke.
spire-start = Dein Aufstieg beginnt auf Etage { $floor }.
spire-prize = Schaff Etage { $floor } für einen Rekord und { $ranks } PR.
spire-go-in = Aufstieg beginnen
spire-shut = Besiege erst den letzten Boss
spire-board = Höchste Aufstiege
spire-own-best = Dein Rekord: Etage { $floor }
spire-nobody = Noch hat niemand eine Etage geschafft.
spire-floor = Etage { $floor }

hall-depth = Tiefe { $level }
hall-by-itself = Von selbst erkunden
hall-leave = Verlassen
hall-stake = Einsatz: { $amount }
hall-stake-deeper = Einsatz beim Abstieg: { $amount }

boon-title = Wähle einen Segen
boon-about = Er hält bis zum Ende dieser Tour.
boon-waiting = Segen wählen
boon-held = { $name }: { $effect }

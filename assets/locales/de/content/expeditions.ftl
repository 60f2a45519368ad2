### Boons and the Storm Spire. Model-translated from the English in assets/content.

delving-boons-chilli-name = Chiliherz
delving-boons-dumpling-name = Knödelbauch
delving-boons-anvil_boots-name = Ambossstiefel
delving-boons-espresso-name = Espresso
delving-boons-fireworks-name = Mini-Feuerwerk
delving-boons-egg_timer-name = Eieruhr
delving-boons-burnt_crust-name = Harte Kruste
delving-boons-wishbone-name = Wunschknochen
delving-boons-recipe-name = Altes Rezept

spire-name = Sturmturm
spire-twists-retinue-name = Gefolge
spire-twists-retinue-about = Der Boss hat Begleitung dabei.
spire-twists-tailwind-name = Rückenwind
spire-twists-tailwind-about = Angriffe kommen viel schneller.
spire-twists-glass-name = Zuckerglas
spire-twists-glass-about = Der Boss ist zerbrechlich, trifft aber doppelt so hart.
spire-twists-twins-name = Doppelpack
spire-twists-twins-about = Zwei Bosse teilen sich die Etage.

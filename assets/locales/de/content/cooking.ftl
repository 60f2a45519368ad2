### Dishes and recipes. Model-translated from the English in assets/content.

items-240-name = Elritzentoast
items-240-about = Landet immer mit dem Fisch nach oben.
items-241-name = Keksstreusel
items-241-about = Krümeln ausdrücklich erlaubt.
items-242-name = Pilzsuppe
items-242-about = Wie eine Decke, nur nasser.
items-243-name = Karpfensuppe
items-243-about = Das Blubbern gehört so.
items-244-name = Sonnenbeertörtchen
items-244-about = Ein Stück vom Nachmittag.
items-245-name = Schmerlenspieß
items-245-about = Vorsicht, Kiesel.
items-246-name = Koiröllchen
items-246-about = Nicht zur Schlafenszeit servieren.
items-247-name = Kugelfischgelee
items-247-about = Nicht mit dir verwandt.
items-248-name = Aalpastete
items-248-about = Im Dunkeln leicht zu finden.
items-249-name = Mondpflaumenpudding
items-249-about = Nimmt beim Essen ab.
items-250-name = Hechteintopf
items-250-about = Für zwanzig Personen.
items-251-name = Sturmschmaus
items-251-about = Zähl die Sekunden zwischen Biss und Grollen.

recipes-carp_chowder-hint = Basil denkt über Herzhaftes nach.
recipes-sunberry_tart-hint = Sträußchen weiß, was man mit einer Ernte macht.
recipes-loach_skewer-hint = Käpt'n Sole will es erfunden haben.
recipes-koi_rolls-hint = Mochi sucht Raketentreibstoff.
recipes-puffer_jelly-hint = Klecks kocht für eine wählerische Esserin.
recipes-eel_pie-hint = Sprotte erwähnt es vielleicht. Irgendwann.
recipes-moonplum_pudding-hint = Das muss Basil sich erst verdienen.
recipes-pike_stew-hint = Oma Quitte hat irgendwo einen großen Topf.
recipes-storm_feast-hint = Oma Quitte hebt es für eine volle Tafel auf.

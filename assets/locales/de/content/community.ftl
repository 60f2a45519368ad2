### The Commons' goods, residents, letters and boards. Model-translated from the English in assets/content.

outfits-96-name = Rennjacke
outfits-96-about = Die Flammen machen sie schneller.
outfits-231-name = Gärtnerschürze
outfits-231-about = In jeder Tasche steckt Erde.
outfits-232-name = Sternenumhang
outfits-232-about = Aus einer klaren Nacht geschneidert.

accessories-231-name = Pilzhut
accessories-231-about = Bitte nicht pflücken.
accessories-232-name = Grubenlampe
accessories-232-about = Die gab's nur zu zweit.
accessories-233-name = Herzfühler
accessories-233-about = Eins für dich und eins für einen Freund.
accessories-234-name = Postmütze
accessories-234-about = Bei der Morgenrunde aufs Dach geweht.

items-231-name = Sonnenbeer-Saat
items-231-about = Pflanz sie, und sie trägt in wenigen Minuten.
items-232-name = Mondpflaumen-Kern
items-232-about = Pflanz ihn, bevor du für heute gehst.
items-233-name = Sonnenbeere
items-233-about = Noch warm vom Baum.
items-25-name = Mondpflaume
items-25-about = Kühl, blau und seltsam belebend.
items-234-name = Gartenfee
items-234-about = Singt einem Baum vor, bis er trägt.
items-235-name = Rotes Windrad
items-235-about = Mit einer Brise wächst ein Baum schneller.
items-236-name = Blaues Windrad
items-236-about = Eine steife Brise für einen Baum.
items-237-name = Goldenes Windrad
items-237-about = Ein ganzer Sturm für einen Baum.
items-26-name = Kanonenbausatz
items-26-about = Baut eine Kanone für alle, für einen Tag.
items-51-name = Siegel der Natur
items-51-about = Der Bürgermeister schickt es allen, die Baron Kürbis besiegen.
items-52-name = Siegel der Erde
items-52-about = Der Bürgermeister schickt es allen, die Oma Geode besiegen.
items-238-name = Roter Pilz
items-238-about = Mit etwas Zeit wäre er praller geworden.
items-58-name = Praller Pilz
items-58-about = Genau im richtigen Moment gepflückt.
items-59-name = Matschiger Pilz
items-59-about = An seiner Stelle wächst ein frischer.
items-21-name = Schweifir
items-21-about = Ein Saphir, der wedelt.
items-22-name = Magmanis
items-22-about = Eine Blume, die dir die Hände wärmt.
items-57-name = Flammenblase
items-57-about = Nicht im Haus platzen lassen.
items-60-name = Glöckchenzweig
items-60-about = Er klingelt, wenn keiner hinhört.
items-61-name = Irrlicht
items-61-about = Ein Licht, das sich nur nachts zeigt.

tools-1-name = Spitzhacke
tools-1-about = Gut ausbalanciert und nie benutzt.
tools-2-name = Goldene Spitzhacke
tools-2-about = Viel zu schön, um auf Steine zu hauen.

rooms-191-name = Der Anger
rooms-190-name = Der Gartenschuppen

resident-penny = Penny
resident-posy = Sträußchen

rooms-191-residents-penny-lines-1 = Erspartes kannst du Freunden schicken, sogar schlafenden.
rooms-191-residents-penny-lines-2 = Die Truhe ist gratis. Ich hab zweimal nachgesehen.
rooms-190-residents-posy-lines-1 = Bäume wachsen, während du schläfst. Ich hab zugesehen.
rooms-190-residents-posy-lines-2 = Die Kanone? Nur zum Krähenverscheuchen.

mail-papers-1-name = Blümchen
mail-papers-2-name = Himmelblau
mail-papers-3-name = Herzblatt
mail-papers-4-name = Sternlicht
mail-postmaster = Bürgermeister Pudding
mail-welcome-text = Willkommen in Neustadt!##Geh nach Osten, am Karussell vorbei, und du kommst zum Anger: zu unserer Bank, unserer Pinnwand und unserem Garten. Dort habe ich dir einen Samen hingelegt.##Hier ist eine Kleinigkeit für Briefmarken.
mail-rewards-meadow-text = Du hast Baron Kürbis vertrieben!##Bitte nimm dieses Siegel der Natur an. Zusammen mit einem Siegel der Erde darfst du damit einen Clan gründen.
mail-rewards-cave-text = Oma Geode lobt dich sehr, wenn sie nicht gerade grummelt.##Hier ist dein Siegel der Erde. Zusammen mit einem Siegel der Natur darfst du damit einen Clan gründen.

boards-categories-1-name = Tipps
boards-categories-2-name = Termine
boards-categories-3-name = Handel
boards-categories-4-name = Abenteuer
boards-categories-5-name = Witze
boards-categories-6-name = Anderes

### Perks, wishes, rides and monuments. Model-translated from the English in assets/content.

lasting_perks-flower_cart-name = Blumenkarren
lasting_perks-fountain-name = Wunschbrunnen
lasting_perks-slime_statue-name = Statue des Ersten Schleims
lasting_perks-carousel-name = Karussell
lasting_perks-well-name = Echobrunnen
lasting_perks-lantern_tree-name = Laternenbaum
lasting_perks-telescope-name = Hafenfernrohr
lasting_perks-swamp_shrine-name = Schrein im Sumpf
lasting_perks-bandstand-name = Musikpavillon

civic-about-42-flower_cart = Alle heilen 10 % schneller.
civic-about-42-fountain = Täglich ein Wunsch, und alle finden 5 % mehr Ausrüstung.
civic-about-42-slime_statue = Alle bekommen 3 % mehr EP.
civic-about-42-carousel = Fahrten mit Freunden, und alle greifen 2 % schneller an.
civic-about-121-well = Täglich eine Antwort, und Fische beißen bei allen 10 % früher.
civic-about-121-lantern_tree = Alle bekommen 15 % mehr EP, während sie weg sind.
civic-about-121-telescope = Täglich eine Entdeckung, und +2 % Krit-Chance für alle.
civic-about-121-swamp_shrine = Alle haben 5 % mehr Abwehr.
civic-about-121-bandstand = Alle machen 3 % mehr Schaden.

civic-monuments-42-name = Der Gründerstern
civic-monuments-42-inscription = Allein hätte ihn niemand gehoben. Diese Schleime haben Neustadt gebaut, Münze für Münze.
civic-monuments-121-name = Das Hafenlicht
civic-monuments-121-inscription = In der Altstadt war es still geworden. Diese Schleime kamen übers Wasser und zündeten die Lampen wieder an.

rooms-42-things-fountain-verb = Etwas wünschen
rooms-121-things-well-verb = Brunnen fragen
rooms-121-things-telescope-verb = Hindurchsehen

sayings-wish_wisdom = Du wünschst dir Weisheit. Das Wasser scheint zu nicken.
sayings-wish_strength = Du wünschst dir Kraft. Dein Glibber wird fester.
sayings-wish_luck = Du wünschst dir Glück. Weit draußen auf den Feldern blitzt etwas.
sayings-wish_riches = Du wünschst dir Reichtum. Der Brunnen hustet etwas Kleingeld aus.
sayings-wish_garden = Du wünschst dir einen Garten. Ein Samen taucht auf, und darauf sitzt eine Fee.
sayings-wish_made = Ein Wunsch pro Tag. Der Brunnen arbeitet noch an deinem.
sayings-well_fish = Du fragst, ob die Fische beißen. „Beißen! Beißen!“, sagt der Brunnen.
sayings-well_courage = Du fragst: Bin ich zäh genug? „Zäh genug!“, sagt der Brunnen.
sayings-well_bucket = Du rufst Hallo. Jemand da unten schickt den Eimer herauf, mit Münzen darin.
sayings-well_asked = Hallo! …allo! …komm morgen wieder!
sayings-telescope_star = Eine Sternschnuppe zieht quer über die Linse. Das muss Glück bringen.
sayings-telescope_monsters = Du siehst den Monstern beim Dösen zu und merkst dir ihre weichen Stellen.
sayings-telescope_bottle = Eine Flasche treibt in den Hafen. Sie klimpert!
sayings-telescope_used = Für heute hast du alles gesehen. Etwas auf dem Gipfel schaut zurück.
sayings-carousel = Dir ist schwindlig, und du steckst voller Ideen. Zu zweit ist es noch schöner.
sayings-carousel_together = Runde um Runde, Seite an Seite. Jetzt nimmst du es mit allem auf.

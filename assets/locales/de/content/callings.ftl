### Callings, skills and perks. Model-translated from the English in assets/content.

callings-guardian-name = Wächter
callings-guardian-about = Steht mit der Bratpfanne vorn und beschützt alle.
callings-slinger-name = Schleuderer
callings-slinger-about = Trifft hart aus der Ferne, mit Kaugummis.
callings-cheerer-name = Mutmacher
callings-cheerer-about = Quirlt Kakao und Mut für die ganze Gruppe.

skills-bash-name = Pfannenhieb
skills-bash-about = Ein Klong, das kleine Monster mitten im Angriff stoppt.
skills-spin-name = Schleudergang
skills-spin-about = Wirbelt in alles um dich herum.
skills-bulwark-name = Topfdeckel
skills-bulwark-about = Schützt dich und alle Freunde ringsum.
skills-snipe-name = Plombenzieher
skills-snipe-about = Ein Riesenschuss aus der Ferne.
skills-hail-name = Kaugummihagel
skills-hail-about = Prasselt auf die drei nächsten Monster.
skills-mark-name = Klebeziel
skills-mark-about = Klebt es an einem Monster, treffen es alle härter.
skills-sprinkles-name = Streuselsturm
skills-sprinkles-about = Bewirft die zwei nächsten Monster.
skills-mend-name = Heißer Kakao
skills-mend-about = Heilt dich und deine Freunde und hilft Geplatzten auf.
skills-cheer-name = Großer Jubel
skills-cheer-about = Du und Freunde ringsum schlagt härter zu.

perks-choices-wallop-name = Wumms
perks-choices-plump-name = Mollig
perks-choices-bouncy-name = Federnd
perks-choices-zippy-name = Flink
perks-choices-curious-name = Neugierig
perks-choices-showy-name = Protzig
perks-choices-lucky-name = Glückspilz
perks-choices-rubbery-name = Gummihaut
perks-choices-eager-name = Eifrig

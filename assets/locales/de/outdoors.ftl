### Gardens, cannons, cages and things on the ground; and the goal card's tips. Model-translated from the English.

use-plot = Beet
use-build = Kanone bauen
use-cannon = Einsteigen
use-fuse = Lunte zünden!
use-cage = Käfig mit Schloss
use-pick-up = Aufheben

bag-outdoors = Bring es an seinen Platz
bag-drop = Ablegen
emote-die = Würfeln

garden-title = Garten
garden-free = Ein freies Beet
garden-stage-seed = Ein Samen
garden-stage-sprout = Ein Spross
garden-stage-sapling = Ein Bäumchen
garden-stage-blossom = In Blüte
garden-stage-fruit = Reif!
garden-stage-withered = Ruht
garden-owner = Gepflanzt von { $name }
garden-bears-in = Trägt in { $time }
garden-keeps-for = Hält noch { $time }
garden-free-in = Wieder frei in { $time }
garden-chance = Jede der drei Früchte: { $chance }
garden-harvest = Jede Frucht bringt { points }.
garden-no-seeds = Du hast keine Samen. Der Gartenschuppen am Anger von Neustadt verkauft welche.
garden-choose = Wähl einen Samen. Er wächst weiter, während du weg bist.
garden-not-yours = Nur wer einen Baum gepflanzt hat, kann ihn pflegen und abernten.
garden-tend = Ein Windrad treibt ihn an, und jede Fee erhöht die Chance auf Früchte. Beides gibt's im Gartenschuppen.
garden-ripe = Pflück alles, dann ist das Beet bald wieder frei.
garden-resting = Dieser Baum hat alles gegeben.
garden-seed = Trägt in { $time }. Je Frucht: { $chance }
garden-pinwheel = Braucht { $percent } weniger Zeit
garden-fairy = Hebt die Chance je Frucht auf { $chance }
garden-plant = Pflanzen
garden-add = Geben
garden-pick = Pflücken

cannon-no-kit = Dafür brauchst du einen Kanonenbausatz aus dem Gartenschuppen.
cannon-keys =
    Mit { $left } und { $right } zielen
    { $hop } halten, zum Feuern loslassen
    Mit { $action } aussteigen

cage-locked = Verschlossen
cage-rule =
    Er öffnet sich, wenn { $slimes ->
        [one] ein Schleim
       *[other] { $slimes } verschiedene Schleime
    } auf { $switches ->
        [one] dem Schalter
       *[other] den { $switches } Schaltern
    } { $slimes ->
        [one] stand
       *[other] standen
    }.

tip-caption = IN DER STADT
tip-mail-title = Du hast Post
tip-mail = Such den Briefkasten mit der Fahne oben.
tip-garden-title = Pflanz einen Samen
tip-garden = Einer liegt am Garten, weit im Osten.
tip-cannon-title = Bau deine Kanone
tip-cannon = Bring den Bausatz zu einem Bauplatz.
tip-clan-title = Gründe einen Clan
tip-clan = Bring deine Siegel zum Webstuhl im Osten.
tip-invited-title = Eine Einladung!
tip-invited = Antworte am Clan-Webstuhl im Osten von Neustadt.
tip-storage-title = Schaff Platz in der Tasche
tip-storage = Die Truhe im Osten verwahrt alles gratis.
tip-friends-title = Spiel mit Freunden
tip-friends = Lande auf einem Kopf und reite mit. 6 würfelt.
tip-cage-title = Öffnet den Käfig zu zweit
tip-cage = Seine Schalter brauchen zwei Schleime.
tip-board-title = Schreib der Stadt etwas
tip-board = Die Pinnwand kostet nichts.
tip-bank-title = Besuch die Bank
tip-bank = Spar dort Punkte oder schick Freunden welche.
tip-finds-title = Hier wächst etwas
tip-finds = Berühr, was leuchtet. Läden zahlen dafür.

refused-cannot-drop = Das lässt sich hier nicht ablegen.
refused-no-such-spot = Dafür gibt es hier keinen Platz.
refused-spot-taken = Jemand war schneller.
refused-not-a-seed = Daraus wächst nichts.
refused-not-your-tree = Das ist nicht dein Baum.
refused-no-help-to-tree = Das würde diesem Baum nicht helfen.
refused-no-fruit = Dort hängt keine Frucht.

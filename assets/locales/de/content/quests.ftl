### The neighbours' stories and keepsakes. Model-translated from the English in assets/content.

quests-fern_1-name = Ganz oben auf der Liste
quests-fern_1-offer-1 = Ein neues Gesicht! Ich bin Farni, und du bist Punkt eins auf meiner Liste.
quests-fern_1-offer-2 = Zunder begrüßen, Bäcker begrüßen, Wiese aufräumen. Bereit?
quests-fern_1-steps-1-text = Begrüße Zunder an der Schmiede
quests-fern_1-steps-1-says-1 = Oh! Hallo. Ich bin nicht der Schmied. Du kannst dir die Hände wärmen, falls du welche hast.
quests-fern_1-steps-2-text = Begrüße Basil an der Bäckerei
quests-fern_1-steps-2-says-1 = Hallo! Brennt etwas an? Nein? Dann willkommen. Ach, hoffentlich gefällt es dir hier.
quests-fern_1-steps-3-text = Besiege 3 Monster auf der Wiese
quests-fern_1-thanks-1 = Haken, Haken und Haken. Du wohnst jetzt hier, { $name }. Ich habe es mit Tinte geschrieben.

quests-fern_2-name = Kleingedrucktes
quests-fern_2-offer-1 = Ich habe ein Anschlagbrett aufgestellt, damit mich keiner mehr um etwas bittet. Jetzt soll ich es vorlesen.
quests-fern_2-steps-1-text = Erfülle eine Bitte am Anschlagbrett
quests-fern_2-thanks-1 = Ein Zettel weniger! Morgen kommen drei neue. Ist das nicht herrlich?

quests-fern_3-name = Ohne Liste
quests-fern_3-offer-1 = Ein Vogel hat meine Liste geklaut. Meine LISTE. Er flog zum Wald, und ich weiß nicht, was ich als Nächstes tue.
quests-fern_3-steps-1-text = Warpe in den Tiefen Wald
quests-fern_3-steps-2-text = Durchsuche 6 Eichelwichte
quests-fern_3-thanks-1 = Ein Nest? Ein Nest daraus gebaut? Mit Eiern auf dem Haushaltsplan? Tja. Umsetzen geht wohl nicht.

quests-fern_4-name = Punkt Neunundneunzig
quests-fern_4-offer-1 = Der Vogel ist mir nachgeflogen. Ich hänge nicht an ihm. Ich muss bloß wissen, was er frisst.
quests-fern_4-steps-1-text = Frag Sträußchen im Gartenschuppen
quests-fern_4-steps-1-says-1 = Vor allem Krümel. Und er hört gern, dass er ein braver Vogel ist.
quests-fern_4-steps-2-text = Bring Farni 300 Kekse
quests-fern_4-thanks-1 = Er hat von meinem Klemmbrett gefressen! Er heißt Neunundneunzig. Das war die nächste freie Nummer.

quests-fern_5-name = Ein eigenes Dach
quests-fern_5-offer-1 = Alles auf meiner Liste war für die Stadt. Darf ich einmal etwas für mich aufschreiben? Ein ganz kleines Haus.
quests-fern_5-steps-1-text = Hol Holz von 8 Monstern im Wald
quests-fern_5-steps-2-text = Bitte Zunder um Nägel
quests-fern_5-steps-2-says-1 = Die hab ich selbst gemacht. Die krummen sind für die Ecken.
quests-fern_5-thanks-1 = Da, gleich neben dem Anschlagbrett. Es gefällt ihm! Jetzt tue ich nichts, volle fünf Minuten lang.

quests-basil_1-name = Noch zwei Minuten
quests-basil_1-offer-1 = Ich habe Brötchen in zwei Minuten versprochen. Das war am Dienstag. Bringst du die Bäckerei in Gang?
quests-basil_1-steps-1-text = Besitze 3 Bäckereigebäude
quests-basil_1-steps-2-text = Bring Basil 30 Kekse
quests-basil_1-thanks-1 = Rund! Golden! Nicht in Flammen! Vielleicht setze ich mich kurz.

quests-basil_2-name = Etwas Herzhaftes
quests-basil_2-offer-1 = Was, wenn keiner mehr Zucker mag? Über Nacht? Ich brauche Herzhaftes. Am Wiesenteich steht ein Herd.
quests-basil_2-steps-1-text = Fang 2 Elritzen
quests-basil_2-steps-2-text = Koch Elritzentoast an einem Herd
quests-basil_2-thanks-1 = Servier ihn aus der Tasche, dann haben alle ringsum etwas davon. Nimm auch mein Suppenrezept. Es macht mir Angst.

quests-basil_3-name = Die Kritik
quests-basil_3-offer-1 = Oma Quitte hat mir das Backen beigebracht und nie gesagt, ob ich etwas tauge. Fragst du sie? Ganz beiläufig?
quests-basil_3-steps-1-text = Frag Oma Quitte in der Altstadt
quests-basil_3-steps-1-says-1 = Basil? Der macht den Ofen auf, um zu sehen, ob es allen gut geht. Er soll üben.
quests-basil_3-steps-2-text = Bring Basil 500 Kekse
quests-basil_3-thanks-1 = Sie weiß noch, wie ich heiße! Ich werde jeden einzelnen studieren.

quests-basil_4-name = Zusammengefallen
quests-basil_4-offer-1 = Mein Soufflé ist wieder zusammengefallen. Dem im Magmaverlies passiert das nie. Finde heraus, warum!
quests-basil_4-steps-1-text = Befrage 6 Monster im Verlies
quests-basil_4-steps-2-text = Frag Zunder nach der Hitze
quests-basil_4-steps-2-says-1 = Man, ähm, lässt die Tür zu. Die Dinge werden besser, wenn man ihnen vertraut.
quests-basil_4-thanks-1 = Zu? Die ganze Zeit? Und das arme Ding ist allein da drin? Ich versuche es.

quests-basil_5-name = Ordentlich
quests-basil_5-offer-1 = Ein ganzes Blech, ohne zu gucken! Mach Streusel daraus und lass Oma Quitte schnuppern. Ich bin unter der Theke.
quests-basil_5-steps-1-text = Koch Keksstreusel an einem Herd
quests-basil_5-steps-2-text = Hör dir Oma Quittes Urteil an
quests-basil_5-steps-2-says-1 = Hm. Ordentlich. Gib ihm meinen Blumenkasten und mein Puddingrezept. Nein, ich habe Mehl im Auge.
quests-basil_5-thanks-1 = ORDENTLICH! Den Sonnenaufgang fand sie nur passabel! Der Kasten kommt dahin, wo ihn alle sehen.

quests-mochi_1-name = Wusch!
quests-mochi_1-offer-1 = Ich werde FLIEGEN! Schritt eins: ganz schnell sein. Du zuerst, damit ich sehe, wie das aussieht.
quests-mochi_1-steps-1-text = Lauf den Wiesensprint ab der Flagge
quests-mochi_1-thanks-1 = Du warst ganz verschwommen! Hier, Kaugummi. Das ist fast wie Fliegen, und mit Blaubeere.

quests-mochi_2-name = Höher!
quests-mochi_2-offer-1 = Schritt zwei: ganz hoch sein. Es gibt ein Rennen in den Wipfeln! Sag mir, ob da der Himmel anfängt.
quests-mochi_2-steps-1-text = Warpe in den Tiefen Wald
quests-mochi_2-steps-2-text = Lauf den Wipfellauf
quests-mochi_2-thanks-1 = Er ist NOCH weiter oben? Wow. Gut, dass ich früh angefangen habe.

quests-mochi_3-name = Raketentreibstoff
quests-mochi_3-offer-1 = Schritt drei: Snacks. Im Wiesenteich ist ein Fisch mit Bonbonstreifen. Das muss Treibstoff sein.
quests-mochi_3-steps-1-text = Fang einen Bonbonkoi auf der Wiese
quests-mochi_3-thanks-1 = Ein Koiröllchen, und ich bin sechs Stunden gehüpft! Nicht geflogen, aber hier ist das Rezept.

quests-mochi_4-name = Flügel!
quests-mochi_4-offer-1 = Schritt vier: Flügel. Ich hab welche gemalt! Ich brauche nur Stoff und Schnur und dass keiner Farni was sagt.
quests-mochi_4-steps-1-text = Bitte Käpt'n Sole um Segeltuch
quests-mochi_4-steps-1-says-1 = Nimm! Das Segel hat neun Orkane überstanden. Vorsicht, das Preisschild.
quests-mochi_4-steps-2-text = Frag Spulchen in der Webstube
quests-mochi_4-steps-2-says-1 = Mein längster Faden. Bind ein Ende am Boden fest, Liebes. Und keins an Mochi.
quests-mochi_4-thanks-1 = Es ist eine Raute mit Schwanz! Ich weiß nicht, wo ich sitze, aber ich liebe es.

quests-mochi_5-name = Abflug
quests-mochi_5-offer-1 = Es ist also ein Drachen. Macht nichts! Ich hab mein Gesicht draufgemalt. Räum den Himmel und nimm Anlauf!
quests-mochi_5-steps-1-text = Verscheuche 5 Distelsummer
quests-mochi_5-steps-2-text = Zieh den Drachen durch den Wiesensprint
quests-mochi_5-thanks-1 = ICH FLIEGE! Guck, überm Anger, das bin ich! Du kriegst die Pilotenmütze, { $name }.

quests-tinder_1-name = Nur das Feuer
quests-tinder_1-offer-1 = Ähm. Ich hüte nur das Feuer. Aber hätte ich Erz, könnte ich das auch hüten. Die Kieselchen in der Höhle haben welches.
quests-tinder_1-steps-1-text = Warpe in die Kleine Höhle
quests-tinder_1-steps-2-text = Besiege 4 Kieselchen
quests-tinder_1-thanks-1 = Oh, ist das schön. Ich mache nichts daraus. Ich lege es nur neben den Hammer.

quests-tinder_2-name = Eine richtige Flamme
quests-tinder_2-offer-1 = Das Erz schmilzt nicht. Mein Feuer ist wohl zu höflich. Am Ende des Magmaverlieses gibt es ein frecheres.
quests-tinder_2-steps-1-text = Bezwinge das Magmaverlies
quests-tinder_2-thanks-1 = Es hat mich angefaucht! Es ist perfekt. Bitte schau weg, wenn ich hämmere.

quests-tinder_3-name = Das Schwert
quests-tinder_3-offer-1 = Ich habe ein Schwert gemacht. Vorne ist es etwas rund geworden. Zeigst du es jemandem? Sag nicht, von wem es ist.
quests-tinder_3-steps-1-text = Zeig es Ritter Aspik im Zunfthaus
quests-tinder_3-steps-1-says-1 = Eine edle Waffe! Damit schlüge man eine ganze Suppe in die Flucht.
quests-tinder_3-steps-2-text = Zeig es Oma Quitte
quests-tinder_3-steps-2-says-1 = Der beste Löffel, den ich seit sechzig Jahren in der Hand hatte. Den behalte ich.
quests-tinder_3-thanks-1 = Sie behält es? Zum Benutzen? Oh. Vielleicht bin ich nicht schlecht in Schwertern. Vielleicht bin ich gut in Löffeln.

quests-tinder_4-name = Volle Auftragsbücher
quests-tinder_4-offer-1 = Elf Leute wollen Löffel. Der Schmied sah die Liste und sagte „hm“. Ich brauche einen Wetzstein und etwas Ruhe.
quests-tinder_4-steps-1-text = Bring 10 Monster zum Schweigen
quests-tinder_4-steps-2-text = Kauf einen Wetzstein bei Krims und Tränke
quests-tinder_4-steps-3-text = Bring Zunder den Wetzstein
quests-tinder_4-thanks-1 = Es war das gute „Hm“! Ich hab gefragt. Ich hab wirklich gefragt!

quests-tinder_5-name = Zwei Schürzen
quests-tinder_5-offer-1 = Der Schmied sagt, ich brauche eine Schürze. Eine echte, aus Kaktusleder. Holst du genug für zwei?
quests-tinder_5-steps-1-text = Besiege 8 Stachelfeigen im Ödland
quests-tinder_5-thanks-1 = Die zweite ist für dich. Ich bin Zunder, und ich bin Schmied. Entschuldige, war das zu laut?

quests-posy_1-name = Eine Idee keimt
quests-posy_1-offer-1 = Ich habe von Blumen geträumt, die zurücklächeln. Vielleicht ist es diese Saat. Vielleicht jede. Wollen wir nachsehen?
quests-posy_1-steps-1-text = Säe etwas auf dem Anger
quests-posy_1-thanks-1 = Jetzt warten wir zehn Minuten oder ein Weilchen. Das ist ungefähr dasselbe.

quests-posy_2-name = Fast ein Lächeln
quests-posy_2-offer-1 = Pflückst du etwas von deinem Baum und schaust, ob es glücklich aussieht? Hier ist noch Saat, für alle Fälle.
quests-posy_2-steps-1-text = Pflücke von deinem eigenen Baum
quests-posy_2-thanks-1 = Zufrieden, würde ich sagen, aber es lächelt nicht. Es gäbe ein feines Törtchen. Das geht so.

quests-posy_3-name = Übrige Sonne
quests-posy_3-offer-1 = Vielleicht brauchen sie mehr Sonne. Das Ödland hat viel zu viel, und sie klebt an den Kullerkrümeln.
quests-posy_3-steps-1-text = Warpe von der Altstadt ins Ödland
quests-posy_3-steps-2-text = Schüttle die Sonne von 6 Kullerkrümeln
quests-posy_3-thanks-1 = Noch warm. Und schau, drei gestreifte Kerne hingen darin. Hallo, ihr.

quests-posy_4-name = Der richtige Regen
quests-posy_4-offer-1 = Sie sind aufgegangen, aber sie schauen so ernst. Sprotte kennt sich mit Regen aus. Frag, welcher der liebste ist.
quests-posy_4-steps-1-text = Frag Sprotte am Hafenteich
quests-posy_4-steps-1-says-1 = Sumpfregen. Weich. Lässt sich Zeit.
quests-posy_4-steps-2-text = Hol Regen aus dem Sumpf
quests-posy_4-thanks-1 = Sie haben alles ausgetrunken, und eine hat geseufzt. Wir sind ganz nah dran.

quests-posy_5-name = Grund zum Lächeln
quests-posy_5-offer-1 = Sonne, Regen, Erde ... oh! Keiner hat ihnen einen Witz erzählt. Sammelst du ein paar?
quests-posy_5-steps-1-text = Hol einen Witz von Mochi
quests-posy_5-steps-1-says-1 = Was ist rosa und macht boing? ICH!
quests-posy_5-steps-2-text = Hol einen Witz von Penny
quests-posy_5-steps-2-says-1 = Ich wollte mich im Park ausruhen, aber die Bank hatte zu.
quests-posy_5-steps-3-text = Hol einen Witz vom Bürgermeister
quests-posy_5-steps-3-says-1 = Ich fasse mich kurz.
quests-posy_5-thanks-1 = Der vom Bürgermeister hat gewirkt. Sie stehen am Ende des Gartens, { $name }, genau wie im Traum.

quests-custard_1-name = Postwendend
quests-custard_1-offer-1 = Ich schreibe allen, die Baron Kürbis vertreiben, und fürchte, dass es niemand liest. Schau doch in einen Briefkasten.
quests-custard_1-steps-1-text = Besiege Baron Kürbis auf der Wiese
quests-custard_1-steps-2-text = Hol das Siegel der Natur aus der Post
quests-custard_1-steps-3-text = Frag Penny auf dem Anger nach Marken
quests-custard_1-steps-3-says-1 = Vierhundert diese Woche, alle für ihn. Du kannst übrigens auch Geschenke an Freunde schicken.
quests-custard_1-thanks-1 = Die Post funktioniert! Das verlangt eine Rede. Freunde, Nachbarn ... nein, jetzt ist sie weg. Ein andermal.

quests-custard_2-name = Ein würdiger Anfang
quests-custard_2-offer-1 = Meiner Großen Rede fehlen nur Anfang, Mitte und Schluss. Sei so gut und wünsch mir einen Anfang.
quests-custard_2-steps-1-text = Wünsch dir etwas am Wunschbrunnen
quests-custard_2-thanks-1 = „Ähem.“ Großartig! Für die Mitte brauche ich Publikum. Komm wieder, wenn am Ausbauer ein Fest bezahlt ist.

quests-custard_3-name = Dankbares Publikum
quests-custard_3-offer-1 = Ein Fest! Misch dich unters Volk, fang, was herumfliegt, und berichte mir von der Stimmung.
quests-custard_3-steps-1-text = Fang bei einem Fest 12 Dinge
quests-custard_3-thanks-1 = Die Stimmung ist „juhu“? Das werde ich zitieren. Es füllt die Mitte vortrefflich.

quests-custard_4-name = Immer im Kreis
quests-custard_4-offer-1 = Farni sagt, meine Rede drehe sich im Kreis. Ich muss wissen, ob das schlecht ist. Ermittle!
quests-custard_4-steps-1-text = Fahr Karussell
quests-custard_4-thanks-1 = Man endet, wo man anfing, nur glücklicher? Dann streiche ich kein Wort.

quests-custard_5-name = Abschließend
quests-custard_5-offer-1 = Neunzig Seiten und kein Schluss. Frag unsere weisesten Schleime, wie man aufhört.
quests-custard_5-steps-1-text = Frag Farni
quests-custard_5-steps-1-says-1 = Finde das eine, worauf es ankommt, und streich den Rest.
quests-custard_5-steps-2-text = Frag Sprotte in der Altstadt
quests-custard_5-steps-2-says-1 = Sag's. Dann nichts mehr.
quests-custard_5-thanks-1 = Nun denn. Die Große Rede, ungekürzt. Ähem.
quests-custard_5-thanks-2 = Danke, { $name }.

quests-brine_1-name = So groß
quests-brine_1-offer-1 = Ahoi! Ich hatte mal einen Fisch am Haken, der hatte einen eigenen Bürgermeister. Zeig, was du in unserem Teich schaffst.
quests-brine_1-steps-1-text = Fang 4 Fische in der Altstadt
quests-brine_1-thanks-1 = Winzlinge! Ich nehm größere als Lesezeichen. So haben wir vor Kap Sirup Schmerlen gegrillt.

quests-brine_2-name = Das trockene Meer
quests-brine_2-offer-1 = Das Ödland war ein Ozean, bis ich ihn leergeschöpft hab. Sieh nach! Seepocke kann's bezeugen.
quests-brine_2-steps-1-text = Warpe ins Ödland
quests-brine_2-steps-2-text = Frag Seepocke bei den Hafenkuriositäten
quests-brine_2-steps-2-says-1 = Die Geschichte hat er bei mir gekauft. Die gab's zum Mantel dazu.
quests-brine_2-thanks-1 = Trocken wie Zwieback, was? Da hast du den Beweis. Hör nicht auf Seepocke.

quests-brine_3-name = Der Krake
quests-brine_3-offer-1 = Aus dem Sumpf hat mich ein Krake angesehen. Vierzig Arme! Ich ginge ja selbst, aber ich muss an der Fähre lehnen.
quests-brine_3-steps-1-text = Besiege 5 Moorbrötchen im Sumpf
quests-brine_3-thanks-1 = Fünf Brötchen in einer Reihe, sagst du. Tja. Es war neblig.

quests-brine_4-name = Seefest
quests-brine_4-offer-1 = Hol mir einen Muntermacher. Ist für einen Freund. Und was Quitte auch erzählt, sie meint einen anderen Sole.
quests-brine_4-steps-1-text = Hör Oma Quitte an
quests-brine_4-steps-1-says-1 = Nie über den Kanal hinaus. Wird in der Wanne seekrank. Hat aber in vierzig Jahren keine Fahrt versäumt.
quests-brine_4-steps-2-text = Kauf einen Muntermacher in der Apotheke
quests-brine_4-steps-3-text = Bring dem Käpt'n den Muntermacher
quests-brine_4-thanks-1 = Nun weißt du's. Ich hab das Meer nie gesehen. Aber einer muss die Leute ja heimbringen.

quests-brine_5-name = Eine wahre Geschichte
quests-brine_5-offer-1 = Vom Sturmgipfel soll man das Meer sehen. Steig für mich rauf. Ich hätte gern eine Geschichte, die stimmt.
quests-brine_5-steps-1-text = Warpe zum Sturmgipfel
quests-brine_5-steps-2-text = Lauf den Donneraufstieg
quests-brine_5-thanks-1 = Groß, blau und zieht sich? Das ist alles? Die beste, die ich je gehört hab. Nimm meine Mütze, Käpt'n { $name }.

quests-quince_1-name = Haut und Gelee
quests-quince_1-offer-1 = Wie du aussiehst. Man kann ja durch dich durchgucken. Hol mir was zum Kochen, und trödel nicht.
quests-quince_1-steps-1-text = Bring Quitte 3 Fische und 100 Kekse
quests-quince_1-thanks-1 = Iss. Nicht da, das ist die lange Tafel. Da sitzen zwanzig. Früher jedenfalls.

quests-quince_2-name = Tee für eine
quests-quince_2-offer-1 = Die Neustadt soll einen Tee haben. Bestimmt scheußlich. Bring mir welchen, damit ich sicher sein kann.
quests-quince_2-steps-1-text = Kauf Kleetee bei Krims und Tränke
quests-quince_2-steps-2-text = Bring Quitte den Kleetee
quests-quince_2-thanks-1 = Passabel. Meine halbe Tafel ist dorthin gezogen, weißt du. Die trinken das jetzt wohl jeden Tag.

quests-quince_3-name = Der große Topf
quests-quince_3-offer-1 = Ich habe den großen Topf heruntergeholt. Zum Abstauben. Wo er schon dasteht, kann auch ein Hecht hinein.
quests-quince_3-steps-1-text = Fang 2 Mooshechte im Sumpf
quests-quince_3-thanks-1 = So, Eintopf für zwanzig. Wie dumm von mir. Schreib dir das Rezept auf, irgendwer sollte es haben.

quests-quince_4-name = Keine Einladung
quests-quince_4-offer-1 = Das ist keine Einladung. Sag nur ein paar Leuten, dass es um sieben Essen gibt. Und Stühle.
quests-quince_4-steps-1-text = Sag es Klecks in der Hintergasse
quests-quince_4-steps-1-says-1 = Durch die Vordertür? Das hab ich noch nie probiert.
quests-quince_4-steps-2-text = Sag es Basil in der Neustadt
quests-quince_4-steps-2-says-1 = Ich? An der langen Tafel? Was bringe ich mit? Ich bringe alles mit.
quests-quince_4-steps-3-text = Sag es Bürgermeister Pudding
quests-quince_4-steps-3-says-1 = Beide Städte an einem Tisch! Wir dachten, sie fragt nie.
quests-quince_4-thanks-1 = Alle? Hmpf. Dann muss ich die anderen Gabeln suchen.

quests-quince_5-name = Die lange Tafel
quests-quince_5-offer-1 = Ein Gericht fehlt. Ich habe es nicht gekocht, seit die Tafel voll war. Es braucht eine Donnerforelle und Geduld.
quests-quince_5-steps-1-text = Fang eine Donnerforelle in der Altstadt
quests-quince_5-steps-2-text = Ruf Käpt'n Sole zum Essen
quests-quince_5-steps-2-says-1 = Drei Fahrten, voll bis zur Reling, und alle hungrig!
quests-quince_5-thanks-1 = Einundzwanzig sind gekommen. Wir mussten einen Hocker borgen.
quests-quince_5-thanks-2 = Der Sturmschmaus gehört jetzt dir, { $name }. Der Stuhl neben meinem auch. Sitz gerade.

quests-minnow_1-name = Setz dich
quests-minnow_1-offer-1 = Teich ist frei. Setz dich, wenn du magst.
quests-minnow_1-steps-1-text = Fang 5 Fische in der Altstadt
quests-minnow_1-thanks-1 = Hast nicht geredet. Gefiel mir. Hier, Köder.

quests-minnow_2-name = Die Entwischte
quests-minnow_2-offer-1 = Mir ist mal eine entwischt. Groß. Golden. Vielleicht zur Wiese gezogen. Frag die Karpfen.
quests-minnow_2-steps-1-text = Fang 3 Blubberkarpfen auf der Wiese
quests-minnow_2-thanks-1 = „Blubb“, sagen sie? Hm. Die decken sie.

quests-minnow_3-name = Etwas Licht
quests-minnow_3-offer-1 = Vielleicht ist sie tief unten. Dunkel da. Brauche eine Lampe, die schwimmt.
quests-minnow_3-steps-1-text = Fang einen Laternenaal in der Altstadt
quests-minnow_3-thanks-1 = Nachgesehen. Ein Stiefel. Schöner Stiefel aber. Aal kommt in die Pastete, so.

quests-minnow_4-name = Der letzte Teich
quests-minnow_4-offer-1 = Ein Teich noch. Sumpf. Dann frag Nessel. Nessel hört viel.
quests-minnow_4-steps-1-text = Fang 6 Fische im Sumpf
quests-minnow_4-steps-2-text = Frag Nessel in der Apotheke
quests-minnow_4-steps-2-says-1 = Entwischt? Sprotte hat sie vor Jahren freigelassen. Und seitdem einen guten Grund, da zu sitzen.
quests-minnow_4-thanks-1 = Nessel redet zu viel.

quests-minnow_5-name = Gesellschaft
quests-minnow_5-offer-1 = Hab eigentlich nicht auf einen Fisch gewartet. Noch mal sitzen?
quests-minnow_5-steps-1-text = Fang 8 Fische neben Sprotte
quests-minnow_5-thanks-1 = Guter Tag, das. Den Hut hatte ich für einen Freund aufgehoben. Hat gedauert.

quests-smudge_1-name = Keine Fragen
quests-smudge_1-offer-1 = Psst. Zwei Fische. Keine Fragen. Sie sind für eine sehr gefährliche Geschäftspartnerin.
quests-smudge_1-steps-1-text = Bring Klecks 2 Fische
quests-smudge_1-thanks-1 = Die Chefin wird zufrieden sein. Das Geräusch? Mein Beutel schnurrt. Der ist schon alt.

quests-smudge_2-name = Der Rückwärtscoup
quests-smudge_2-offer-1 = Die Chefin schleppt Sachen an, die uns nicht gehören. Die müssen zurück. Ist wie Klauen, nur bergauf.
quests-smudge_2-steps-1-text = Steck Spulchen die Wolle wieder zu
quests-smudge_2-steps-1-says-1 = Meine beste Wolle! Warum ist sie feucht? Und voller roter Haare?
quests-smudge_2-steps-2-text = Steck Seepocke den Korken wieder zu
quests-smudge_2-steps-2-says-1 = Ich sah, wie er vom Regal geschubst wurde. Langsam. Mit Blickkontakt.
quests-smudge_2-thanks-1 = Saubere Arbeit. Mir ist ganz warm. Ist das normal?

quests-smudge_3-name = Teurer Geschmack
quests-smudge_3-offer-1 = Die Chefin mag keinen normalen Fisch mehr. Sah ihn an, sah mich an, ging. Besorg was Feines.
quests-smudge_3-steps-1-text = Fang einen Geleekugelfisch im Hafen
quests-smudge_3-thanks-1 = Ich hab Gelee draus gemacht. Sie saß in der Schachtel. Nimm du das Rezept.

quests-smudge_4-name = Die Chefin ist weg
quests-smudge_4-offer-1 = Sie ist weg! Na gut, sie ist eine Katze. Eine kleine rote Katze, und sie hatte noch kein Abendbrot. Bitte.
quests-smudge_4-steps-1-text = Frag Vesper in der Warpgruft
quests-smudge_4-steps-1-says-1 = Etwas Kleines jagte eine Fledermaus durch den Wirbel. Die Steine sagen: Kleine Höhle. Und „miau“.
quests-smudge_4-steps-2-text = Verjage 6 Toffeefledermäuse in der Höhle
quests-smudge_4-thanks-1 = Sie war vor dir zu Hause. Schläft in meinem Beutel. Ich weine nicht, ich laufe aus.

quests-smudge_5-name = Ehrlich werden
quests-smudge_5-offer-1 = Sie braucht eine richtige Adresse. Also ein Formular. Mit meinem Namen drauf. Gib es ab, bevor ich kneife.
quests-smudge_5-steps-1-text = Bring Ritter Aspik das Formular
quests-smudge_5-steps-1-says-1 = Eine Katze namens Beweisstück. Aber Klecks, wir alle füttern sie seit Jahren.
quests-smudge_5-steps-2-text = Bring 3 Fische zur Einweihung
quests-smudge_5-thanks-1 = Sechs Abendessen am Tag, die kleine Gaunerin. Ich bin so stolz. Nimm meine Maske, { $name }. Ich bin in Rente.

quests-aspic_1-name = Der Grüne Ritter
quests-aspic_1-offer-1 = Halt! Ein grüner Ritter im Ödland hat einst meinen Gruß missachtet. Ich darf nicht vom Posten. Fordere Genugtuung!
quests-aspic_1-steps-1-text = Fordere 6 Stachelfeigen im Ödland heraus
quests-aspic_1-thanks-1 = Ein Kaktus? Er hatte so eine edle Haltung. Das liegt an diesem Helm, weißt du.

quests-aspic_2-name = Das Visier klemmt
quests-aspic_2-offer-1 = Mein Visier klemmt seit dreißig Jahren. Ich finde nicht mal das Scharnier. Im Verlies soll die Butter fließen.
quests-aspic_2-steps-1-text = Erbeute Butter von 5 Monstern im Verlies
quests-aspic_2-thanks-1 = Ich habe den ganzen Kopf gebuttert, und es rührt sich nicht. Welche Wertarbeit!

quests-aspic_3-name = Die nackte Wahrheit
quests-aspic_3-offer-1 = Hier muss ein Fachmann her. Frag in der Schmiede, wie man einen Ritter aus dem Helm bekommt. Möglichst sanft.
quests-aspic_3-steps-1-text = Frag Zunder in der Neustadt
quests-aspic_3-steps-1-says-1 = Ähm. Er hat gar keinen auf. Wir dachten, er weiß das.
quests-aspic_3-steps-2-text = Frag Oma Quitte, wo er geblieben ist
quests-aspic_3-steps-2-says-1 = Auf dem Sturmgipfel weggeweht, vor dreißig Jahren. Der Junge braucht eine Brille.
quests-aspic_3-thanks-1 = Kein Helm? Dann konnten alle mein Gesicht sehen? Aber ich weine bei jedem langsamen Lied!

quests-aspic_4-name = Schöne Aussichten
quests-aspic_4-offer-1 = Ein Ritter sieht den Tatsachen ins Auge, wenn man ihn hindreht. Rette meinen Helm. Und besorg mir eine... Augenrüstung.
quests-aspic_4-steps-1-text = Verjage 4 Graupelschnäbel auf dem Sturmgipfel
quests-aspic_4-steps-2-text = Bitte Seepocke um eine Brille
quests-aspic_4-steps-2-says-1 = Die einzige auf der Welt. Welche Stärke braucht er?
quests-aspic_4-thanks-1 = Bäume haben einzelne Blätter! Und du, { $name }! Ich hielt dich für einen sehr hilfsbereiten Poller.

quests-aspic_5-name = Halt
quests-aspic_5-offer-1 = Ich habe den Hafen gesehen. Lichter, Boote, alle kommen heim. Ich wohne längst in einer Zuflucht! Nur eine Bank fehlt.
quests-aspic_5-steps-1-text = Bitte Käpt'n Sole um Planken
quests-aspic_5-steps-1-says-1 = Von meinem neunten Schiffbruch! Dreh die Seite mit „Rüben“ zur Wand.
quests-aspic_5-steps-2-text = Koch Keksstreusel zur Einweihung
quests-aspic_5-thanks-1 = Sie steht beim Fernrohr. Ich sagte „Halt“, und sie setzten sich und blieben! Den Helm dürfen die Gänseblümchen haben.

quests-bobbin_1-name = Der Ärmel
quests-bobbin_1-offer-1 = Ich war einmal in Gedanken, Liebes, und habe einen Ärmel gestrickt. Er liegt seit Jahren da. Irgendwer muss doch einen Arm haben.
quests-bobbin_1-steps-1-text = Probier ihn 5 Monstern im Ödland an
quests-bobbin_1-thanks-1 = Lauter Stacheln und keine Manieren. Jetzt ist er mehr Loch als Ärmel. Oh, fein, stopfen!

quests-bobbin_2-name = Verflixt und zugenäht
quests-bobbin_2-offer-1 = Er braucht stärkere Wolle. Die beste wächst auf dem Sturmgipfel. Kämm sanft, und meide danach Türklinken.
quests-bobbin_2-steps-1-text = Kämm 5 Blitzlämmer auf dem Sturmgipfel
quests-bobbin_2-thanks-1 = Wie das knistert! Ich konnte nicht aufhören, jetzt ist er doppelt so lang. Das macht es nicht leichter.

quests-bobbin_3-name = Farbe bekennen
quests-bobbin_3-offer-1 = Noch immer will ihn keiner. Vielleicht liegt es an der Farbe. Frag Samtine, und sei tapfer.
quests-bobbin_3-steps-1-text = Zeig ihn Samtine in der Neustadt
quests-bobbin_3-steps-1-says-1 = Ein Schlauch, Schätzchen? In Beige? Sumpfgrün, gestreift, oder ich habe ihn nie gesehen.
quests-bobbin_3-steps-2-text = Fang 3 Fische im Sumpf, während er einweicht
quests-bobbin_3-thanks-1 = Herrliche Streifen, und nur ein Molch. Er hat ihn anprobiert, der Gute. Er brauchte den ganzen Nachmittag hindurch.

quests-bobbin_4-name = Lose Fäden
quests-bobbin_4-offer-1 = Alles, was ich je gemacht habe, hat seinen Jemand gefunden. Den hier trenne ich besser auf. Oder... fragst du noch ein Mal?
quests-bobbin_4-steps-1-text = Frag den Echobrunnen in der Altstadt
quests-bobbin_4-steps-2-text = Frag Vesper in der Warpgruft
quests-bobbin_4-steps-2-says-1 = Die Steine sehen einen, der bei jedem Wetter draußen ist und die Wäsche anprobiert. Außerdem zieht es ihnen.
quests-bobbin_4-thanks-1 = Probiert die Wäsche an... oh! Oh, der Arme. Und ich mache ihm immer das Fenster vor der Nase zu.

quests-bobbin_5-name = Wie angegossen
quests-bobbin_5-offer-1 = Es ist der Wind, Liebes! Kein Wunder, dass er heult, so ohne alles. Nimm mein Maßband mit zum Gipfel. Er hält nicht still, also lauf.
quests-bobbin_5-steps-1-text = Miss den Wind auf dem Donneraufstieg
quests-bobbin_5-thanks-1 = Hineingeschlüpft, bis zum Bündchen! Schau raus, { $name }, er winkt. Hoffentlich hat er nur den einen Arm.

quests-nettle_1-name = Versiegelte Lippen
quests-nettle_1-offer-1 = Man hat mir ein Geheimnis anvertraut, und ich will es hüten. Das ist neu für mich. Hol mir was Klebriges zum Kauen.
quests-nettle_1-steps-1-text = Schab 5 Moorbrötchen im Sumpf ab
quests-nettle_1-thanks-1 = Mmpf. Mhm. Oh, es lässt schon nach. Schau nicht zum Schrank. Viele Schränke leuchten.

quests-nettle_2-name = Eine gewisse Patientin
quests-nettle_2-offer-1 = Eine gewisse Patientin wirkt etwas matt. Ich nenne keine Namen. Ich verschreibe Funken, wie jedem anderen auch.
quests-nettle_2-steps-1-text = Hol Funken von 5 Monstern im Verlies
quests-nettle_2-thanks-1 = Sie hat alles aufgegessen und ist zur Decke geschwebt. Wie Schleime das so tun. Vergiss es.

quests-nettle_3-name = Kurz vorm Platzen
quests-nettle_3-offer-1 = Neun Tage, und ich habe es keinem gesagt. Ich fange an zu sprudeln. Sprotte sagt nie was. Frag, wie das geht!
quests-nettle_3-steps-1-text = Frag Sprotte am Hafenteich
quests-nettle_3-steps-1-says-1 = Sag's einem Fisch. Die erzählen nichts weiter.
quests-nettle_3-steps-2-text = Bring Nessel 2 Fische
quests-nettle_3-thanks-1 = Ich habe ihnen alles erzählt. Denen stand der Mund offen! Mein bestes Publikum.

quests-nettle_4-name = Höflich, aber bestimmt
quests-nettle_4-offer-1 = Sie sagt, dir darf ich es erzählen! Sie ist ein Irrlichtlein und fürchtet sich im Dunkeln. Die anderen haben gelacht. Red mit ihnen.
quests-nettle_4-steps-1-text = Knöpf dir 6 Irrlichtlein im Sumpf vor
quests-nettle_4-thanks-1 = Es tut ihnen leid, und zwei haben Angst vor Fröschen. Was ich nicht weitersage. Oh, ich werde gut.

quests-nettle_5-name = Nachtlicht
quests-nettle_5-offer-1 = Sie will bleiben, aber nicht im Schrank. Gegen Dunkelheit habe ich nichts. Ich verschreibe eine Laterne und Gesellschaft.
quests-nettle_5-steps-1-text = Bitte Zunder um eine Laterne
quests-nettle_5-steps-1-says-1 = Ich hab die Tür weggelassen. Damit sie weiß, dass sie, ähm, nicht muss.
quests-nettle_5-steps-2-text = Bitte Klecks, bei ihr zu wachen
quests-nettle_5-steps-2-says-1 = Ein Licht? In meiner Gasse? Angst hat sie? Stell sie an den Torbogen. Ich bin eh wach.
quests-nettle_5-thanks-1 = Sie sagt, in der Hintergasse ist es nie dunkel. Sie weiß noch nicht, warum.
quests-nettle_5-thanks-2 = Das behalte ich für mich, { $name }.

accessories-235-name = Räubermaske
accessories-235-about = Im Ruhestand, wie ihr Besitzer.
accessories-236-name = Anglerhut
accessories-236-about = Für einen Freund aufgehoben.
accessories-237-name = Kapitänsmütze
accessories-237-about = War noch nie auf See.
accessories-238-name = Propellermütze
accessories-238-about = Beinahe geflogen.
outfits-233-name = Ehrenschärpe
outfits-233-about = Dazu gab es eine sehr kurze Rede.
outfits-234-name = Schmiedeschürze
outfits-234-about = Eine von zweien. In der Tasche steckt ein Löffel.

rooms-42-things-birdhouse-does-text = Neunundneunzig ist zu Hause. Die Tapete ist der alte Haushaltsplan.
rooms-191-things-kite-does-text = Er hat Mochis Gesicht und amüsiert sich prächtig.
rooms-191-things-sunflowers-does-text = Sie denken immer noch an den Witz des Bürgermeisters.
rooms-126-things-cat-does-text = Beweisstück hatte sechs Abendessen und behauptet, es sei keins gewesen.
rooms-121-things-bench-does-text = Auf dem Schild steht „Halt“. Darunter, kleiner: „Bleib, solange du magst“.
rooms-121-things-sleeve-does-text = Der Wind hat seinen Ärmel an und zeigt ihn allen.
rooms-126-things-night_light-does-text = Sie hat die Dunkelheit überall gesucht, und es ist keine da.

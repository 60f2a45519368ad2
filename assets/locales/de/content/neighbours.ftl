### What the neighbours say. Model-translated from the English in assets/content.

rooms-42-residents-basil-talk-1-text = Riechst du was Verbranntes? Nein? Genau das macht mir Sorgen.
rooms-42-residents-basil-talk-2-text = Die Öfen backen weiter, wenn du weg bist. Ich bleibe zur Sicherheit auf.
rooms-42-residents-basil-talk-3-text = Ich bin seit drei auf. Der Teig geht seit vier auf.
rooms-42-residents-basil-talk-4-text = Ich kann nicht schlafen. Was, wenn die Brötchen mich brauchen?
rooms-42-residents-basil-talk-5-text = Ein Limoautomat, und { $helper } hat kräftig geholfen! Er zischt. Soll er zischen?
rooms-42-residents-basil-talk-6-text = Äpfel fallen vom Himmel, und ich habe nur neun Kuchenformen!
rooms-42-residents-basil-talk-7-text = Eine Million Kekse, { $name }. Ich habe mich um jeden einzelnen gesorgt.
rooms-42-residents-basil-talk-8-text = „Üben“, hat sie gesagt. Ich habe es rahmen lassen.
rooms-42-residents-basil-talk-9-text = Der Ofen blieb den ganzen Morgen zu. Ganz leicht, wenn man ordentlich backt.

rooms-42-residents-mochi-talk-1-text = Wenn man noch mal hüpft, bevor man landet, ist das Fliegen. Ich bin SO nah dran.
rooms-42-residents-mochi-talk-2-text = Hallo, { $name }! Hallo! Hab ich schon gesagt. Hallo!
rooms-42-residents-mochi-talk-3-text = KAUGUMMI! Wir haben KAUGUMMI! Meine nächste Blase heißt { $helper }.
rooms-42-residents-mochi-talk-4-text = Ich bin nicht müde. Meine Augen blinzeln nur ganz lange.
rooms-42-residents-mochi-talk-5-text = SCHNEE! Als käme der Himmel zu MIR!
rooms-42-residents-mochi-talk-6-text = Sogar die Laternen können fliegen. Ich freu mich für sie. Meistens.
rooms-42-residents-mochi-talk-7-text = Eine GOLDmedaille? Darf ich dran lecken?
rooms-42-residents-mochi-talk-8-text = Ich bin vierzig Runden gefahren, und jetzt hält die Stadt nicht mehr an!
rooms-42-residents-mochi-talk-9-text = Ich fliege übrigens gerade. Drüben auf dem Anger. Läuft super.

rooms-42-residents-fern-talk-1-text = Punkt eins: eine Liste machen. So, der Tag fängt gut an.
rooms-42-residents-fern-talk-2-text = Was in den Ausbauer kommt, bleibt drin, für alle. Ich mag ordentliche Systeme.
rooms-42-residents-fern-talk-3-text = Du hast für den Kaugummiautomaten mitbezahlt, { $name }. Dafür gab's ein Sternchen am Rand.
rooms-42-residents-fern-talk-4-text = Der Warp zur Höhle ist offen! Ganz oben auf meiner Helferliste: { $helper }.
rooms-42-residents-fern-talk-5-text = Punkt vierzig: schlafen gehen. Den übertrage ich immer auf morgen.
rooms-42-residents-fern-talk-6-text = Hab Spaß. Steht so im Plan, von zwei bis vier.
rooms-42-residents-fern-talk-7-text = Die Altstadt hat auch einen Ausbauer. Eine ganze zweite Liste! Ich musste mich setzen.
rooms-42-residents-fern-talk-8-text = Ich beobachte den Vogel nicht. Ich beaufsichtige ihn.
rooms-42-residents-fern-talk-9-text = Alles ist abgehakt. Manches hake ich zweimal ab, fürs Gefühl.
rooms-42-residents-fern-talk-10-text = Die Küken sind geschlüpft. Hunderteins ist das laute.

rooms-42-residents-tinder-talk-1-text = Oh! Hallo. Ich war nur, ähm. Feuer.
rooms-42-residents-tinder-talk-2-text = Du kannst hier stehen, wenn dir kalt ist. Du musst auch nichts sagen.
rooms-42-residents-tinder-talk-3-text = Jetzt mag ich es. Man sieht jeden Funken.
rooms-42-residents-tinder-talk-4-text = Es gibt jetzt Wetzsteine. Da kam { $helper } vorbei, ich wollte danken und hab mich versteckt.
rooms-42-residents-tinder-talk-5-text = Sehr schön. Ich genieße es von hinter dem Amboss.
rooms-42-residents-tinder-talk-6-text = Du hast neu angefangen und bist stärker geworden. Eisen macht das auch.
rooms-42-residents-tinder-talk-7-text = Du hast den Schmied getroffen! Ein Fehlschlag hinterlässt Glut. Nichts ist umsonst.
rooms-42-residents-tinder-talk-8-text = Ich hab einen Schild versucht. Es ist eine Kelle.
rooms-42-residents-tinder-talk-9-text = Der Schmied hat mich heute nach meiner Meinung gefragt. Ich hatte eine!

rooms-42-residents-plum-talk-1-text = Ich reise nirgendwohin. Ich sehe nur gern Leute ankommen.
rooms-42-residents-plum-talk-2-text = Wer aus dem Verlies kommt, riecht nach Toast.

rooms-190-residents-posy-talk-1-text = Oh, hallo. Ich war gerade ein Farn. Nicht Farni, nur ein Farn.
rooms-190-residents-posy-talk-2-text = Ein Windrad treibt Bäume an. Ich glaube, sie mögen den Tratsch.
rooms-190-residents-posy-talk-3-text = Der Tau ist da. Er bleibt nie, aber er kommt immer.
rooms-190-residents-posy-talk-4-text = Psst. Die Mondpflaumen denken nach.
rooms-190-residents-posy-talk-5-text = Meine Duftwicken haben jetzt einen Karren. Sie wollten immer reisen. { $helper } soll hochleben, sagen sie.
rooms-190-residents-posy-talk-6-text = Diese Äpfel habe ich nicht gepflanzt. Wer da oben wohl gärtnert?
rooms-190-residents-posy-talk-7-text = Jemand hat den Garten zugedeckt.
rooms-190-residents-posy-talk-8-text = Ich lese den drei Sämlingen vor. Bisher mögen sie die traurigen Stellen.
rooms-190-residents-posy-talk-9-text = Sie lächeln den ganzen Tag. Jetzt muss ich etwas anderes träumen.

rooms-84-residents-mayor-custard-talk-1-text = Freunde! Nachbarn! Ach, nur du. Also dasselbe in der Einzahl!
rooms-84-residents-mayor-custard-talk-2-text = Ich habe drei Punkte, wovon der erste neun Teile hat.
rooms-84-residents-mayor-custard-talk-3-text = Fürs Protokoll: Niemand hat mehr gegeben als { $helper }. In großen Buchstaben, bitte.
rooms-84-residents-mayor-custard-talk-4-text = Das Rathaus schläft nie. Es ruht die Augen aus, im Namen der Allgemeinheit.
rooms-84-residents-mayor-custard-talk-5-text = Eine Musikbox! Man dreht sie lauter, wenn ich rede. Zur Feier des Anlasses.
rooms-84-residents-mayor-custard-talk-6-text = Ich erkläre das Fest für eröffnet! Es läuft schon? Welch ein Tatendrang!
rooms-84-residents-mayor-custard-talk-7-text = Der Erste Schleim. Er soll die Stadt mit vier Worten gegründet haben. Der Ärmste.
rooms-84-residents-mayor-custard-talk-8-text = Die Stadt ist vollendet, und ich bin sprachlos. Lass mich das ausführen.
rooms-84-residents-mayor-custard-talk-9-text = Du hast das Wetter besiegt, { $name }. Das versprechen Bürgermeister seit Jahrhunderten.
rooms-84-residents-mayor-custard-talk-10-text = Man spricht noch immer von meiner Rede. Manche können sie auswendig.

rooms-121-residents-captain-brine-talk-1-text = Einmal segelte ich so weit nach Westen, dass ich meinen Schatten nachholen musste.
rooms-121-residents-captain-brine-talk-2-text = Die Fähre ist umsonst. Die Geschichten bezahlst du, mit Zuhören.
rooms-121-residents-captain-brine-talk-3-text = Morgenrot? Hab ich gestrichen. War noch Farbe vom Rumpf übrig.
rooms-121-residents-captain-brine-talk-4-text = Siehst du den Stern? Den hab ich mal mitgenommen.
rooms-121-residents-captain-brine-talk-5-text = Ein Fest überm Wasser! An Bord, wir sind vor dem Riesen da.
rooms-121-residents-captain-brine-talk-6-text = Jetzt weist mir der Laternenbaum den Heimweg. { $helper } lebe hoch!
rooms-121-residents-captain-brine-talk-7-text = Feines Fernrohr. Richte es nicht auf die Wellen, wenn ich durchschaue.
rooms-121-residents-captain-brine-talk-8-text = Vierzig Jahre, und nie einen Fahrgast verloren. Das stimmt sogar.
rooms-121-residents-captain-brine-talk-9-text = Groß, blau und zieht sich. Das erzähl ich auf jeder Fahrt. Glaubt mir keiner.

rooms-121-residents-granny-quince-talk-1-text = Hast du gegessen? Das war keine Frage. Iss.
rooms-121-residents-granny-quince-talk-2-text = Zu meiner Zeit hüpften wir hin und zurück bergauf und waren dankbar für die Aussicht.
rooms-121-residents-granny-quince-talk-3-text = Weißt du, wie spät es ist? Nimm einen Schal mit.
rooms-121-residents-granny-quince-talk-4-text = Schon wach oder noch wach? Sag nichts. Ich seh's.
rooms-121-residents-granny-quince-talk-5-text = Der Brunnen ist repariert. Endlich einer, der mir in allem zustimmt.
rooms-121-residents-granny-quince-talk-6-text = Hinter der ganzen Bauerei soll { $helper } stecken. Das nenne ich gute Erziehung.
rooms-121-residents-granny-quince-talk-7-text = Das Fest hört man bis hierher. Ich wippe nur aus Ärger mit.
rooms-121-residents-granny-quince-talk-8-text = Es sieht aus wie damals, als ich ein Tröpfchen war. Besser. Sag das nicht weiter.
rooms-121-residents-granny-quince-talk-9-text = Wieder Eintopf. Noch neunzehn Tage.
rooms-121-residents-granny-quince-talk-10-text = Um sieben gibt's Essen, { $name }. Jetzt immer um sieben.

rooms-121-residents-minnow-talk-1-text = Mhm.
rooms-121-residents-minnow-talk-2-text = Fische beißen. Oder nicht. Beides gut.
rooms-121-residents-minnow-talk-3-text = Nebel. Das Beste.
rooms-121-residents-minnow-talk-4-text = Mond ist im Teich. Nie gefangen. Knabbert aber.
rooms-121-residents-minnow-talk-5-text = Laut da drüben. Schön für sie.
rooms-121-residents-minnow-talk-6-text = Brunnen geht. Fische beißen schneller. Gut gemacht, { $helper }.
rooms-121-residents-minnow-talk-7-text = Acht Arten. Nicht übel. Das war ein großes Lob.
rooms-121-residents-minnow-talk-8-text = Kapelle geht so. Karpfen mögen Walzer.
rooms-121-residents-minnow-talk-9-text = Keine Spur von ihr. Eilt nicht.
rooms-121-residents-minnow-talk-10-text = Hab dir den Platz freigehalten, { $name }.

rooms-126-residents-smudge-talk-1-text = Du hast mich nicht gesehen. Aber wie seh ich aus?
rooms-126-residents-smudge-talk-2-text = Der Beutel? Wäsche. Die klimpert, weil sie so sauber ist.
rooms-126-residents-smudge-talk-3-text = Geschäftszeit. Beweg dich wie eine Mülltonne.
rooms-126-residents-smudge-talk-4-text = Mittag. Furchtbar. Kein Schatten zum Drinstehen.
rooms-126-residents-smudge-talk-5-text = Alle sind auf dem Fest, alle Türen offen. Ich hab sie zugemacht. Es zieht ja.
rooms-126-residents-smudge-talk-6-text = Es heißt, { $helper } verschenkt einfach Punkte. Wo ist der Haken?
rooms-126-residents-smudge-talk-7-text = Noch mehr Laternen. Denkt denn keiner ans Kleingewerbe?
rooms-126-residents-smudge-talk-8-text = Die Kratzer? Meinungsverschiedenheit mit der Chefin. Es ging ums Baden.
rooms-126-residents-smudge-talk-9-text = Beweisstück sitzt offen herum, und ich hab nie besser geschlafen.

rooms-44-residents-velvet-talk-1-text = Rund ist die Form der Saison, Schätzchen. Wie immer.
rooms-44-residents-velvet-talk-2-text = Endlich Smokings! { $helper } hat eben Geschmack.
rooms-44-residents-velvet-talk-3-text = Die Schärpe des Bürgermeisters! Ich habe nichts Besseres, und das schmerzt.

rooms-45-residents-pearl-talk-1-text = Ein Hut ist eine Umarmung für oben.
rooms-45-residents-pearl-talk-2-text = Die Katzenohren sind da! Ständig bietet man mir Fisch an.
rooms-45-residents-pearl-talk-3-text = Der Riese hat einen Hut, den ich nirgends kriege. Geh und gewinn ihn.

rooms-46-residents-sorrel-talk-1-text = Der Krims steht links. Der Krams ist in den Tränken.
rooms-46-residents-sorrel-talk-2-text = Kleetee ist da. Die erste Tasse bekommt { $helper }.
rooms-46-residents-sorrel-talk-3-text = Die ganze Nacht offen. Die Flaschen leuchten, ich schlafe eh nicht.

rooms-51-residents-comet-talk-1-text = Fensterplatz oder Wirbelplatz? Beides ist Wirbel.
rooms-51-residents-comet-talk-2-text = Nächster Halt: Altstadt. Die Fähre zurück ist gratis, aber mit Geschichte.

rooms-191-residents-penny-talk-1-text = Ich habe alles zweimal gezählt. Und zur Belohnung noch einmal.
rooms-191-residents-penny-talk-2-text = Der Drachen hat Mochis Gesicht. Ich sollte wohl winken.

rooms-123-residents-bobbin-talk-1-text = Keine Ärmel, keine Beine. Für Schleime näht es sich herrlich.
rooms-123-residents-bobbin-talk-2-text = Ich lege jetzt ein Wollknäuel raus. Das spart ihr die Mühe.
rooms-123-residents-bobbin-talk-3-text = Halt still, Liebes. Ich habe dreimal gemessen und drei Schleime herausbekommen.
rooms-123-residents-bobbin-talk-4-text = Nur noch eine Reihe. Das sage ich seit dem Abendbrot.
rooms-123-residents-bobbin-talk-5-text = Die Spinnen haben die Nacht durchgearbeitet. So schön gleichmäßig.
rooms-123-residents-bobbin-talk-6-text = Zauberroben, dank { $helper }. Wenn ich die Augen schließe, sehe ich Sterne.
rooms-123-residents-bobbin-talk-7-text = Eine Rüstung ist auch nur Strickzeug, Liebes. Bloß lauter.
rooms-123-residents-bobbin-talk-8-text = Fass den Ärmel nicht an. Er hat eben ein Brötchen getoastet.
rooms-123-residents-bobbin-talk-9-text = Heute hat er meine Tür ganz sanft zugeweht. So sagt ein Wind danke.

rooms-124-residents-barnacle-talk-1-text = Alles hier ist ein Einzelstück. Hinten hab ich noch mehr davon.
rooms-124-residents-barnacle-talk-2-text = Kronen! { $helper } macht's möglich. Mit der Fähre fahren sehr viele Könige.

rooms-125-residents-nettle-talk-1-text = Vor Gebrauch gut schütteln. Dich, meine ich.
rooms-125-residents-nettle-talk-2-text = Der Sumpf ist offen. Wenn ein Licht dich mitnehmen will, bleib höflich, aber bestimmt.
rooms-125-residents-nettle-talk-3-text = Ich wiederhole nie Klatsch, also hör gleich gut zu.
rooms-125-residents-nettle-talk-4-text = Kannst du nicht schlafen? Basil auch nicht. Der Bürgermeister auch nicht. Ich führe Liste.
rooms-125-residents-nettle-talk-5-text = Einen Morgen mit Wasser einnehmen. Täglich wiederholen.
rooms-125-residents-nettle-talk-6-text = Vierblättriger Klee! Von mir hast du's nicht, aber { $helper } ist sehr großzügig.
rooms-125-residents-nettle-talk-7-text = Ein Fest! Bis zum Frühstück weiß ich alles.
rooms-125-residents-nettle-talk-8-text = Es gibt nichts Neues. Gar nichts. Frag mich was anderes, schnell.
rooms-125-residents-nettle-talk-9-text = Seit ich schweigen kann, erzählt man mir alles. Du GLAUBST nicht... nein.

rooms-127-residents-vesper-talk-1-text = Die Steine sahen dein Kommen voraus. Außerdem hörten sie die Tür.
rooms-127-residents-vesper-talk-2-text = Der Gipfel schweigt. Die Steine wissen nicht, wovon sie noch raunen sollen.

rooms-128-residents-sir-aspic-talk-1-text = Halt! Danke. Du darfst weiter. Ich bleibe nur gern in Übung.
rooms-128-residents-sir-aspic-talk-2-text = Du hast die Zuflucht gefunden! Ich suchte jahrelang, doch in diesem Helm sieht man wenig.
rooms-128-residents-sir-aspic-talk-3-text = Wer da? Niemand? Weitermachen, Niemand.
rooms-128-residents-sir-aspic-talk-4-text = Wachablösung! Ich drehe mich um.
rooms-128-residents-sir-aspic-talk-5-text = Dank { $helper } bewache ich eine Musikbox. Noch ist kein Lied entkommen.
rooms-128-residents-sir-aspic-talk-6-text = Es gibt Rüstungen zu kaufen! Ich habe eine Stunde vor dem Schaufenster salutiert.
rooms-128-residents-sir-aspic-talk-7-text = Eine Katze leckt ständig an meinem Helm. Seltsam, es kitzelt.
rooms-128-residents-sir-aspic-talk-8-text = Die Brille schone ich für Besonderes. Sonnenuntergänge und dich.
rooms-128-residents-sir-aspic-talk-9-text = Neun haben heute auf meiner Bank haltgemacht, { $name }. Einer ist eingenickt!

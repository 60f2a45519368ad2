### The notice board. Model-translated from the English in assets/content.

requests-daily-any_fish-text = Vier Fische, egal welche. Ich habe eine Pastete zugesagt.
requests-daily-minnows-text = Fang 3 Elritzen! Ich will sehen, ob sie wettschwimmen.
requests-daily-carp-text = Fang 2 Blubberkarpfen. Ich mag das Geräusch.
requests-daily-loach-text = Zwei Kieselschmerlen, als Ballast.
requests-daily-koi-text = Fang einen Bonbonkoi, fürs Stadtarchiv.
requests-daily-puffer-text = Fang einen Geleekugelfisch. Du hast das nie gelesen.
requests-daily-eel-text = Laternenaal. Fang einen. Danke.
requests-daily-pike-text = Fang 2 Mooshechte. Nicht die mürrischen.
requests-daily-cookies-text = 100 Kekse, für eine Sitzung über Kekse.
requests-daily-more_cookies-text = 5.000 Kekse. Sattes Publikum bleibt länger.
requests-daily-mushroom-text = Einen Roten Pilz, bitte. Einen harmlosen.
requests-daily-mushroom_walk-text = Pflück 2 Pilze und erzähl mir, wie es ihnen ging.
requests-daily-sunberry-text = Eine Sonnenbeere! Ich will leuchten!
requests-daily-moonplum-text = Eine Mondpflaume. Ich merke, wenn du sie drückst.
requests-daily-toast-text = Elritzentoast, wenn's keine Mühe macht.
requests-daily-grumplings-text = Besiege 5 Grummlinge. Sie stehen nicht auf der Liste.
requests-daily-swirlsnails-text = Verscheuche 5 Kringelschnecken. Sie fraßen mein Lesezeichen.
requests-daily-pebblits-text = Könnte jemand 6 Kieselchen besiegen? Verzeihung.
requests-daily-caplings-text = Besiege 6 Hütlinge. Einer saß in meinem Korb!
requests-daily-tumblecrumbs-text = Feg 6 Kullerkrümel auf. Überall Krümel.
requests-daily-wisplings-text = Lösch 6 Irrlichtlein. Sie spielen Leuchtturm.
requests-daily-toastgoyles-text = Besiege 3 Toastspeier. Sie haben mein Feuer ausgelacht.
requests-daily-meadow_dash-text = Lauf zweimal den Wiesensprint! Ich mach die Geräusche.
requests-daily-canopy_run-text = Lauf den Wipfellauf. Ich plane einen Fluchtweg.

requests-weekly-monsters-text = Großreinemachen: Besiegt Monster, egal wo.
requests-weekly-fish-text = Teichzählung: Fangt Fische aller Art.
requests-weekly-coins-text = Hebt Münzen auf, bevor jemand stolpert.
requests-weekly-races-text = Alle rennen! Vielleicht hebt die Stadt ab!
requests-weekly-requests-text = Eine Woche kleiner Gefallen: Erfüllt Bitten.

### Festivals, their giants and their keepsakes. Model-translated from the English in assets/content.

festivals-kinds-lantern-name = Laternenfest
festivals-kinds-lantern-about = Alle schicken einen Wunsch per Laterne nach oben. Etwas Flauschiges hat das Licht bemerkt.
festivals-kinds-lantern-game-hint = Hüpf nach den Laternen
festivals-kinds-harvest-name = Erntemarkt
festivals-kinds-harvest-about = So viele Äpfel, dass sie aus heiterem Himmel fallen. Die Vogelscheuche hätte sie gern zurück.
festivals-kinds-harvest-game-hint = Fang die Äpfel, bevor sie landen
festivals-kinds-snow-name = Schneetag
festivals-kinds-snow-about = Auf der Straße sind die Schneebälle los. Jemand sehr Großes will mitspielen.
festivals-kinds-snow-game-hint = Jag die hüpfenden Schneebälle

monsters-lantern_moth-name = Mutter Motte
monsters-harvest_scarecrow-name = Opa Strohbein
monsters-snow_yeti-name = Großer Flocki

accessories-239-name = Laternenhut
accessories-239-about = Motten folgen dir überallhin.
accessories-240-name = Kürbiskappe
accessories-240-about = Erster Preis bei Hüten und Gemüse.
accessories-241-name = Schneemütze
accessories-241-about = Sie war der Eierwärmer des Yetis.

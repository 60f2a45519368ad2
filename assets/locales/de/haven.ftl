### The Haven. Model-translated from the English.

haven-title = Die Zuflucht
haven-about = Räume bleiben für immer. Bauen senkt deinen Rang, doch niedrige Ränge holst du schnell auf.
haven-build = Bauen
haven-build-for = Bauen für { $price }
haven-improve-for = Ausbauen für { $price }
haven-forge = Schmieden für { $price }
haven-blade-owned = Der Sturmbrecher ist dein
haven-hidden = Die Zuflucht ist verborgen
haven-found = Du hast die Zuflucht gefunden!
haven-found-story = Ein großer alter Baum mit Platz für ein Zuhause. Bau es mit deinen Rängen aus. Drück jederzeit { $key }.
haven-forged = Der Sturmbrecher!
haven-forged-story = In ihm summt ein Gewitter. Jetzt ist selbst der letzte Boss verwundbar.

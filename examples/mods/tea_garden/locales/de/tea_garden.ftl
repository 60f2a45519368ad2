### Model-translated.

# A line's id is the way to its English in the RON, with this mod's own names and with lists counted from 1.
# `slimeforge --mod examples/mods/tea_garden mod words de` prints any that are missing.

rooms-garden-name = Der Teegarten
rooms-garden-things-table-verb = Tee trinken

zones-garden-name = Der Teegarten
monsters-lump-name = Zuckermuffel
monsters-duchess-name = Herzogin Oolong

resident-chai = Chai
rooms-191-residents-chai-talk-1-text = Es war nur ein kleines Teekränzchen. Dann nahm jemand den letzten Keks.
rooms-191-residents-chai-talk-2-text = Jetzt schenkt sie allen ein, { $name }. Geh doch hinein und trink ein Tässchen.

quests-storm-name = Sturm in der Teetasse
quests-storm-offer-1 = Meine beste Teekanne ist übergekocht, und der Zucker hält zu ihr. Kannst du sie beruhigen?
quests-storm-steps-1-text = Besiege 5 Zuckermuffel
quests-storm-steps-2-text = Besiege Herzogin Oolong
quests-storm-thanks-1 = Sie musste nur Dampf ablassen. Nimm ein Tässchen, { $name }. Nein, auf den Kopf.

accessories-teacup-name = Teetasse
accessories-teacup-about = Noch warm. Vorsichtig hüpfen.

### Monsters, gear, the Haven, races and fish. Model-translated from the English in assets/content.

races-meadow_dash-name = Wiesensprint
races-canopy_run-name = Wipfellauf
races-thunder_climb-name = Donneraufstieg

monsters-grumpling-name = Grummling
monsters-swirlsnail-name = Kringelschnecke
monsters-thistlebuzz-name = Distelsummer
monsters-baron_gourd-name = Baron Kürbis
monsters-pebblit-name = Kieselchen
monsters-fudgebat-name = Toffeefledermaus
monsters-geode_granny-name = Oma Geode
monsters-capling-name = Hütling
monsters-acornet-name = Eichelwicht
monsters-elder_stump-name = Alter Stumpf
monsters-pricklepear-name = Stachelfeige
monsters-tumblecrumb-name = Kullerkrümel
monsters-sheriff_scorch-name = Sheriff Seng
monsters-bogbun-name = Moorbrötchen
monsters-wispling-name = Irrlichtlein
monsters-madam_mire-name = Madame Morast
monsters-zaplamb-name = Blitzlamm
monsters-sleetbeak-name = Graupelschnabel
monsters-tempest_king-name = Sturmkönig
monsters-cinderpuff-name = Glutbausch
monsters-toastgoyle-name = Toastspeier
monsters-keywarden-name = Schlüsselwart
monsters-molten_souffle-name = Lava-Soufflé

zones-meadow-name = Kleewiese
zones-cave-name = Kleine Höhle
zones-woods-name = Tiefer Wald
zones-wastes-name = Ödland
zones-swamp-name = Sumpf
zones-peak-name = Sturmgipfel

gear-noun-sword = Schwert
    .gender = neuter
gear-noun-sabre = Säbel
    .gender = masculine
gear-noun-skewer = Spieß
    .gender = masculine
gear-noun-cake-knife = Tortenmesser
    .gender = neuter
gear-noun-mail = Kettenhemd
    .gender = neuter
gear-noun-cuirass = Kürass
    .gender = masculine
gear-noun-jerkin = Wams
    .gender = neuter
gear-noun-jelly-mould = Puddingform
    .gender = feminine
gear-noun-helm = Helm
    .gender = masculine
gear-noun-visor = Visier
    .gender = neuter
gear-noun-cap = Kappe
    .gender = feminine
gear-noun-colander = Nudelsieb
    .gender = neuter
gear-noun-gloves = Handschuhe
    .gender = plural
gear-noun-gauntlets = Panzerhandschuhe
    .gender = plural
gear-noun-mittens = Fäustlinge
    .gender = plural
gear-noun-oven-mitts = Topflappen
    .gender = plural
gear-noun-boots = Stiefel
    .gender = plural
gear-noun-clogs = Holzschuhe
    .gender = plural
gear-noun-wellies = Gummistiefel
    .gender = plural
gear-noun-slippers = Pantoffeln
    .gender = plural
gear-noun-amulet = Amulett
    .gender = neuter
gear-noun-locket = Medaillon
    .gender = neuter
gear-noun-pendant = Anhänger
    .gender = masculine
gear-noun-charm = Talisman
    .gender = masculine
gear-noun-ring = Ring
    .gender = masculine
gear-noun-band = Reif
    .gender = masculine
gear-noun-signet = Siegelring
    .gender = masculine
gear-noun-hoop = Kringel
    .gender = masculine

gear-affixes-damage-name =
    { $gender ->
        [masculine] Wilder
        [neuter] Wildes
       *[other] Wilde
    } { $noun }
gear-affixes-critchance-name =
    { $gender ->
        [masculine] Glücklicher
        [neuter] Glückliches
       *[other] Glückliche
    } { $noun }
gear-affixes-critmultiplier-name = { $noun } der Wucht
gear-affixes-defence-name =
    { $gender ->
        [masculine] Robuster
        [neuter] Robustes
       *[other] Robuste
    } { $noun }
gear-affixes-attackspeed-name =
    { $gender ->
        [masculine] Flinker
        [neuter] Flinkes
       *[other] Flinke
    } { $noun }
gear-affixes-healspeed-name =
    { $gender ->
        [masculine] Heilsamer
        [neuter] Heilsames
       *[other] Heilsame
    } { $noun }
gear-affixes-xp-name = { $noun } des Staunens
gear-affixes-reflect-name =
    { $gender ->
        [masculine] Stachliger
        [neuter] Stachliges
       *[other] Stachlige
    } { $noun }
gear-affixes-health-name =
    { $gender ->
        [masculine] Herzhafter
        [neuter] Herzhaftes
       *[other] Herzhafte
    } { $noun }

haven-rooms-hearthstone-name = Herdstein
haven-rooms-armory-name = Rüstkammer
haven-rooms-bedroom-name = Schlafzimmer
haven-rooms-training_yard-name = Übungsplatz
haven-rooms-trophy_hall-name = Trophäensaal
haven-rooms-garden-name = Garten
haven-rooms-library-name = Bibliothek
haven-rooms-watchtower-name = Wachturm
haven-rooms-alchemy_lab-name = Alchemielabor
haven-rooms-fishing_dock-name = Angelsteg
haven-rooms-workshop-name = Werkstatt
haven-rooms-war_room-name = Kartenraum
haven-rooms-vault-name = Tresor
haven-rooms-storm_forge-name = Sturmesse

fishing-fish-minnow-name = Elritze
fishing-fish-bubble_carp-name = Blubberkarpfen
fishing-fish-pebble_loach-name = Kieselschmerle
fishing-fish-candy_koi-name = Bonbonkoi
fishing-fish-moss_pike-name = Mooshecht
fishing-fish-lantern_eel-name = Laternenaal
fishing-fish-jelly_puffer-name = Geleekugelfisch
fishing-fish-thunder_trout-name = Donnerforelle
fishing-fish-ghost_fin-name = Geisterflosse
fishing-fish-golden_crown-name = Goldkrone

### Reloading mods, and fetching a server's. Model-translated from the English.

reload-title = Mods neu geladen
reload-warnings =
    { $count ->
        [0] Ohne Probleme
        [one] Mit { $count } Warnung
       *[other] Mit { $count } Warnungen
    }
download-too-much = Die Mod-Liste dieses Servers ist fehlerhaft oder über der Grenze von { $mods } Mods und { $mebibytes } MiB.
download-damaged = Die Mods dieses Servers sind nicht nutzbar: Eine wurde unterwegs beschädigt.
download-not-mods = Die Mods dieses Servers sind nicht nutzbar: Eine ist gar keine Mod.
download-wrong = Die Mods dieses Servers sind nicht nutzbar: { $problem }

### The title screen and the menus. Model-translated from the English.

title-motto = Ein gemütliches Städtchen, das Schleime gemeinsam bauen
title-version = Version { $version }
title-continue = Weiterspielen
title-new-world = Neue Welt
title-no-world = Noch keine Welt

title-host = Hosten
title-worlds = Welten
title-sandbox = Sandkasten
join-submit = Beitreten
settings-title = Optionen
mods-title = Mods

form-name = Name deines Schleims
world-new-title = Neue Welt
world-name = Name der Welt
world-name-hint = Buchstaben, Ziffern, Leerzeichen
world-new-about = Das Spiel speichert von selbst. Über das Menü kannst du jederzeit Freunde in diese Welt einladen.
world-begin = Los geht's
world-unnamed = Benenne die Welt
world-taken = So heißt schon eine Welt
world-host-title = Eine Welt hosten
world-host-about = Eingeladene Freunde können beitreten, während du spielst.
world-list-title = Deine Welten
world-list-about = Zuletzt gespielte zuerst.

join-title = Freunde besuchen
join-place = Einladung oder Serveradresse
join-place-hint = Die Zeile deiner Freunde
join-paste = Einfügen
join-nothing-to-paste = Es wurde nichts kopiert. Kopier zuerst die Zeile deiner Freunde.
join-no-place = Einladung oder Adresse fehlt
join-old-account = Altes SO2-Konto
join-password = Passwort dazu
join-password-warning = SO2 sendet Passwörter im Klartext. Gib hier nie eines ein, das du auch woanders nutzt.
join-no-password = Kein Passwort nötig: Dieser Computer erstellt dir einen Schlüssel und hebt ihn auf.
join-recent = Zuletzt besucht
join-recent-as = { $slime } auf { $address }
joining-title = Beitritt
joining-knocking = Wir klopfen an...
joining-fetching = Mods des Servers werden geladen
joining-size = { $held } von { $total } KiB
joining-again = Neu verbinden
joining-dropped = Die Verbindung ist weg. Wir suchen den Rückweg...
joining-attempt = Versuch { $attempt }
joining-plain = Ein reiner SO2-Server
joining-plain-about = Hier gibt es nur die Stadt, ohne Held, Bäckerei und Schmied.

menu-title = Menü
menu-resume = Weiter
menu-home = Nach Hause
menu-leave = Hauptmenü
menu-quit = Beenden
menu-not-found = Unentdeckt
menu-server-too-old = Server zu alt
menu-town-only = Hier nur Stadt
menu-own-world = Die Welt dreht sich auch bei offenem Menü weiter und speichert von selbst.
menu-guest = Du bist hier zu Gast. Der Server speichert deinen Fortschritt.
menu-copy-key = Meinen Schlüssel kopieren
menu-key-copied = Schlüssel kopiert
menu-key-copied-about = Füg ihn am anderen Computer unter „Beitreten“ ein. Wer ihn hat, kann mit deinem Schleim spielen.

settings-sound = TON
settings-volume = Lautstärke
settings-music = Musik
settings-effects = Effekte
settings-display = ANZEIGE
settings-language = Sprache
settings-system-language = Wie im System
settings-next-language = Nächste Sprache
settings-previous-language = Vorige Sprache
settings-full-screen = Vollbild
settings-reduced-motion = Weniger Bewegung
settings-quick-anvil = Schneller Amboss
settings-scale = UI-Größe
settings-scale-about = Wird nie größer als das Fenster.
settings-frames = Bilder pro Sekunde
settings-frames-about = Weniger spart Strom.
settings-frames-screen = Monitor
settings-keys = TASTEN
settings-press-key = Neue Taste?
settings-reset-keys = Tasten zurücksetzen
settings-keys-about = Laufen und Hüpfen geht immer auch mit den Pfeiltasten, 1 bis 5 sind Emotes. Ein Gamepad geht überall.
settings-unreadable = Deine Optionen waren nicht lesbar und wurden zurückgesetzt.
settings-unsaved = Deine Optionen wurden nicht gespeichert: { $cause }

mods-in-use = Gerade aktiv: { $names }
mods-install = Um eine Mod zu installieren, zieh ihre Zip-Datei oder ihren Ordner auf dieses Fenster, oder leg sie in { $folder }
mods-none = Noch keine Mods installiert.
mods-make = Bau deine eigene mit: slimeforge mod new NAME
mods-on = An
mods-off = Aus
mods-status =
    { $state }, { $errors ->
        [0] keine Fehler
       *[other] { $errors } Fehler
    } und { $warnings ->
        [0] keine Warnungen
        [one] { $warnings } Warnung
       *[other] { $warnings } Warnungen
    }
mods-error = Fehler: { $message }
mods-warning = Warnung: { $message }
mods-not-switched = Die Mod ließ sich nicht umschalten ({ $cause }).
mods-broken = Eine Mod hat einen Fehler, darum gilt noch der letzte heile Stand
mods-for-all = Für alle Welten
mods-for-all-about = Eine Welt folgt diesen Schaltern, bis du ihre eigenen setzt. Die Pfeile führen zu jeder Welt.
mods-for-world = Für die Welt „{ $world }“
mods-for-world-about = Was du hier schaltest, gilt nur für diese Welt.
mods-previous-world = Vorige Welt
mods-next-world = Nächste Welt
mods-superseded = Eine andere Kopie wird geladen
mods-skipped = Darin steckt keine Mod
mods-missing = Fehlt
mods-missing-off = Aus und nicht installiert
mods-missing-about = Diese Welt wurde mit dieser Mod gespielt. Installierst du sie wieder, ist ihr Fortschritt zurück. Schaltest du sie aus, öffnet sich die Welt, ohne nach ihr zu fragen.
mods-author = Von { $text }
mods-licence = Lizenz: { $text }
mods-depends = Braucht: { $text }
mods-optional = Kann nutzen: { $text }
mods-conflicts = Verträgt sich nicht mit: { $text }
mods-file = Installiert als { $text }
mods-added = Installiert und eingeschaltet
mods-added-before = Schon installiert
mods-added-superseded = Installiert, aber eine andere Kopie wird geladen
mods-added-off = Installiert, aber noch ausgeschaltet
mods-added-broken = Installiert, aber ausgeschaltet: { $cause }
mods-not-added = Das ließ sich nicht installieren: { $cause }

debug-short = Debug
debug-title = Sandkasten-Werkzeuge
debug-points = +100.000 Punkte
debug-ranks = +10 Ränge
debug-levels = +10 Level
debug-gear = Neue Ausrüstung
debug-blacksmith = Schmied entdecken
debug-haven = Zuflucht entdecken
debug-fund = Alles ausbauen
debug-hours = 4 Stadtstunden vor
debug-day = 1 echten Tag vor
debug-rooms = Zu einem Ort

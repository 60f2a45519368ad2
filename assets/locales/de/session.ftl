### Why a session did not start or did not last. Model-translated from the English.

session-title-not-started = Start fehlgeschlagen
session-title-not-joined = Beitritt fehlgeschlagen
session-title-lost = Verbindung verloren
session-title-question = Ist das die richtige Welt?
session-try-again = Noch einmal
session-title-missing-mods = Es fehlen Mods
session-open-anyway = Trotzdem öffnen
session-missing-mods =
    Diese Welt wurde mit Mods gespielt, die jetzt fehlen: { $more ->
        [0] { $names }.
       *[other] { $names } und { $more } weitere.
    } Ihr Fortschritt wartet auf ihre Rückkehr, doch ein Ausbau, den sie teurer gemacht haben, kann für immer fertig werden. Vor dem ersten Mal ohne sie wird eine Sicherung angelegt.
session-broken-mods = Die Mods dieser Welt lassen sich nicht laden: { $problem }. Unter „Mods“ erfährst du mehr und kannst eine Mod ausschalten.
session-reconnect = Neu verbinden
session-restore = Sicherung laden
session-join-anyway = Trotzdem beitreten
session-send-old-key = Alten Schlüssel senden

session-bad-line = Das ist weder eine Adresse wie 192.168.1.20:5555 noch eine vollständige Einladung oder Schlüsselzeile.
session-unanswered = Unter { $address } antwortet kein Server ({ $cause }). Prüf die Adresse und ob er läuft.
session-link-lost = Der Server antwortet nicht mehr.
session-shut-down = Der Server wurde beendet.
session-not-that-world = Unter { $address } antwortet nicht die Welt, für die diese Zeile gilt. Darum wurde nichts dorthin gesendet. Frag den Gastgeber nach der richtigen Adresse.
session-another-world = Unter { $address } antwortet jetzt eine andere Welt. Vielleicht hat der Gastgeber eine neue begonnen, oder jemand gibt sich als die alte aus. Es wurde kein Schlüssel gesendet, und der für die alte Welt wird auch nicht gesendet.
session-unencrypted = Die Welt unter { $address } war zuletzt verschlüsselt und antwortet jetzt unverschlüsselt. Vielleicht gibt sich jemand als sie aus. Es wurde kein Schlüssel gesendet. Wenn du fortfährst, kann unterwegs jeder mitlesen, was du sendest.
session-old-key = In dieser Welt gibt es { $name } schon. Eine frühere Version hat für { $address } einen Schlüssel gespeichert, der passen könnte, aber vielleicht zu einer anderen Welt gehört. Sende ihn nur, wenn du diesem Gastgeber vertraust.
session-no-account = Auf diesem Server gibt es kein Konto namens { $name }.
session-wrong-password = Das ist nicht das Passwort von { $name }.
session-wrong-key-line = Diese Schlüsselzeile gilt nicht mehr für { $name }.
session-name-taken = Auf diesem Server heißt schon jemand { $name }. Wähl einen anderen Namen oder füg die Schlüsselzeile dieses Schleims ein.
session-name-refused = Der Server hat den Namen { $name } abgelehnt. { $rule }
session-already-online = { $name } spielt dort schon. Wähl einen anderen Namen oder warte kurz.
session-wrong-version = Dieser Server spricht eine andere Version des Protokolls.
session-banned = Du bist auf diesem Server gesperrt.
session-file-unreadable = Eine deiner Dateien ist nicht lesbar ({ $cause }). Repariere oder verschiebe sie.
session-file-unwritable = { $path } lässt sich nicht schreiben ({ $cause }).

name-rule = Ein Name hat 3 bis 20 Zeichen: A bis Z (ohne Umlaute, ß und Akzente), Ziffern oder _.

session-older-server = Ein älterer Slimeforge-Server
session-older-server-lacks = Er kennt weder Verschlüsselung noch Einladungen, und seine Absagen sind auf Englisch.

refused-bad-name = { name-rule }
refused-bad-password = Ein Passwort hat 6 bis 50 Zeichen.
refused-name-taken = Es heißt schon jemand { $name }.
refused-private = Diese Welt ist privat. Bitte den Gastgeber um eine Einladung.
refused-invitation-expired = Diese Einladung gilt nicht mehr. Bitte um eine neue.
refused-too-many-accounts = Von deiner Adresse kamen heute zu viele neue Schleime. Versuch es morgen wieder.
refused-world-full = In diese Welt passen keine weiteren Schleime.

refused-banned = Dieses Konto wurde gesperrt.
refused-kicked = Der Gastgeber hat dich hinausgeschickt.
refused-muted = Der Gastgeber hat dich stummgeschaltet.
refused-renamed = Der Gastgeber hat dich in { $name } umbenannt.
refused-deleted = Der Gastgeber hat diesen Schleim gelöscht.
refused-password-changed = Das Passwort dieses Schleims wurde geändert.
refused-account-unreadable = Der Spielstand von { $name } lässt sich nicht lesen. Der Host kann eine Sicherung wiederherstellen.
refused-replaced = Dieser Schleim ist von woanders beigetreten.

refused-not-host = Das kann nur der Gastgeber.
refused-host-itself = Damit würdest du dich selbst hinausschicken und die Welt schließen.
refused-no-such-player = In dieser Welt heißt niemand „{ $name }“.
refused-not-online = { $name } ist nicht online.
refused-not-allowed = „{ $name }“ gehört nicht zu den zugelassenen Namen.
refused-has-account = { $name } hat inzwischen ein Konto. Da hilft nur noch eine Sperre.
refused-too-many-allowed = Es können höchstens { $limit } Namen zugleich zugelassen sein.
refused-bad-announcement = Eine Durchsage hat 1 bis { $limit } Zeichen.
refused-server-not-started = Der Server der Welt wurde gleich beim Start beendet.

fault-no-graphics = Die Grafik ließ sich nicht starten ({ $cause }). Installiere oder aktualisiere deinen Grafiktreiber. Das Spiel braucht Vulkan, Metal, DirectX 12 oder OpenGL 3.3.
fault-lost-graphics = Die Grafikkarte zeichnet nicht mehr ({ $cause }), darum wurde das Spiel beendet. Starte es neu, um weiterzuspielen. Passiert das öfter, aktualisiere deinen Grafiktreiber.
fault-crash = Das Spiel ist auf einen Fehler gestoßen und wurde beendet. Starte es neu, um weiterzuspielen. Was schiefging, steht in { $log }.
fault-saved = Dein Fortschritt ist gespeichert.

### Who's online, the guest list, and invitations. Model-translated from the English.

players-title = Wer ist da?
players-online = Online
players-count =
    { $count ->
        [1] Bisher nur du
       *[other] { $count } Schleime
    }
players-richest = Am reichsten: { $name } mit { $points }
players-emotes = Emotes
players-elsewhere = Unterwegs
players-about = Das bist du. Wähl jemand anderen und sieh, was du tun kannst.
players-hide-chat = Chat ausblenden

guests-title = Gästeliste
guests-find = Name eines Schleims
guests-none = Niemand ist namentlich zugelassen, stumm oder gesperrt. Gib oben einen Namen ein, um den Schleim einzulassen.
guests-announcement = Ein Wort an alle
guests-announce = Verkünden
guests-allowed = Zugelassen
guests-muted = Stumm
guests-banned = Gesperrt
guests-new-name = Neuer Name
guests-delete = Schleim löschen
guests-delete-sure = Ja, für immer löschen

guests-allow = Zulassen
guests-disallow = Streichen
guests-mute = Stummschalten
guests-unmute = Reden lassen
guests-kick = Rauswerfen
guests-ban = Sperren
guests-unban = Entsperren
guests-rename = Umbenennen

invite-title = Freunde einladen
invite-about =
    Schick deinen Freunden diese Zeile. Sie wählen „Beitreten“ und fügen sie ein. Die Zeile gilt { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    }.
invite-none = Keine Einladung offen.
invite-copy = Zeile kopieren
invite-renew = Neu erstellen
invite-cancel = Alle widerrufen
invite-copied = Einladung kopiert
invite-copied-about = Füg sie in eine Nachricht an deine Freunde ein.
invite-private = Private Welt
invite-private-about = Herein kommt nur, wer hier einen Schleim hat, zugelassen oder eingeladen ist.
invite-open-about = Wer diesen Computer erreicht, kann hier einen Schleim erstellen.
invite-router = Für Freunde außerhalb deines Netzwerks: Gib den Port im Router frei und setz dessen öffentliche Adresse in die Zeile.

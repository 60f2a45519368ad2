### The Commons: bank, storage, mail, boards and clans. Model-translated from the English.

use-bank = Bank
use-storage = Lager
use-mailbox = Briefkasten
use-board = Pinnwand lesen
use-clans = Clan-Webstuhl

form-points = Punkte
form-clear = Leeren
form-to = An wen?
form-too-long = Das ist zu lang
form-sure = Sicher? Noch mal

bank-title = Sparschwein
bank-about = Keine Gebühren, keine Zinsen. Was nicht in deine Börse passt, landet hier.
bank-wallet = In der Börse
bank-savings = Auf der Bank
bank-deposit = { $points } einzahlen
bank-withdraw = { $points } abheben
bank-send-title = Erspartes senden, auch an Abwesende
bank-send = { $points } senden
bank-send-blank = Gib Betrag und Namen ein
bank-send-short = Zahl erst so viel ein
bank-sent = { $points } an { $name } überwiesen.

storage-title = Lager
storage-chest = Deine Truhe
storage-hint = Wähl etwas, um es hinüberzulegen, oder zieh es in ein Fach.
storage-swap-hint = Die andere Seite ist voll. Wähl etwas zum Tauschen.
kind-tools = Werkzeug

mail-title = Briefkasten
mail-inbox = Briefe
mail-write = Brief schreiben
mail-empty = Keine Briefe da.
mail-none-open = Wähl einen Brief oder schreib einen. Er erreicht auch Freunde, die weg sind.
mail-show-hidden = Verborgene zeigen
mail-from = Von { $name }
mail-take-points = { $points } nehmen
mail-bank-points = Zur Bank
mail-take-present = Nehmen: { $present }
mail-reply = Antworten
mail-delete = Wegwerfen
mail-delete-all = Samt Geschenk wegwerfen
mail-text = Hallo du…
mail-ink = Tinte
mail-paper-locked = Clans
mail-no-present = Ein Geschenk dazu?
mail-present = Geschenk: { $present }
mail-needs-name = Für wen ist er?
mail-needs-paper = Dieses Papier ist nur für Clans
mail-send = Senden für { $points }
mail-sent = An { $name } gesendet
mail-sent-about = Der Brief wartet im Briefkasten.
mail-arrived = Ein Brief von { $name }

board-title = Pinnwand
board-empty = Hier hängt noch nichts.
board-none-open = Wähl einen Zettel oder häng selbst einen auf.
board-gone = Dieser Zettel wurde abgenommen.
board-hidden = Zettel eines ausgeblendeten Schleims
board-byline = { $name }, { $date }
board-write = Neuer Zettel
board-post-title = Titel
board-post-text = Was möchtest du der Stadt sagen?
board-title-too-long = Der Titel ist zu lang
board-post = Aufhängen
board-report = Melden
board-reported = Gemeldet
board-reported-about = Der Gastgeber sieht es sich an.
board-reports = Gemeldet: { $count }
board-no-reports = Niemand hat einen Zettel gemeldet.
board-report-line = Von { $name }, { $room }. Gemeldet von { $reporters }
board-remove = Abnehmen
board-keep = Behalten

clan-title = Clan-Webstuhl
clan-unnamed = Dein Clan
clan-about =
    Ein Name, ein Banner und eine Pinnwand für dich und { $friends ->
        [one] einen Freund
       *[other] bis zu { $friends } Freunde
    }.
clan-needs = Zum Gründen brauchst du
clan-price =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
clan-name = Name des Clans
clan-name-rule = Ein Name hat 3 bis 15 Zeichen
clan-cannot-pay = Du hast noch nicht alles
clan-found = Clan gründen
clan-invites = { $name } lädt dich zu „{ $clan }“ ein
clan-accept = Beitreten
clan-decline = Nein, danke
clan-inner = Schild
clan-outer = Rand
clan-dissolve = Clan auflösen
clan-leave = Clan verlassen
clan-members = Mitglieder
clan-news = Neues
clan-description = Über uns
clan-places = Plätze: { $count } von { $places }
clan-leader = Leitung
clan-online = Online
clan-away = Offline
clan-expel = Entlassen
clan-invite = Einladen
clan-guests = Diese Schleime sind in keinem Clan:
clan-no-guests = Du kannst Freunde einladen, wenn sie online sind.
clan-invitation-sent = Deine Einladung ist unterwegs.
clan-blank = Die Leitung hat hier noch nichts geschrieben.
clan-save = Speichern
clan-saved = Gespeichert. Alle Mitglieder können es lesen.

refused-bank-full = So viel passt nicht auf dieses Konto.
refused-no-receiver = So heißt hier sonst niemand.
refused-mailbox-full = Dieser Briefkasten ist voll.
refused-bad-letter = Diesen Brief nimmt die Post nicht an.
refused-text-too-long = Das ist länger als { $limit } Byte.
refused-bad-post = Ein Zettel braucht Titel und Text.
refused-post-too-soon = Lass vor dem nächsten Zettel die Tinte trocknen.
refused-no-such-post = Es gibt keinen Zettel { $post }.
refused-cannot-found = Gründen kann nur, wer Punkte, Siegel und noch keinen Clan hat.
refused-bad-clan-name = Der Name ist vergeben oder hat nicht 3 bis 15 Zeichen.
refused-clan-full = Dieser Clan ist voll oder aufgelöst.
refused-cannot-invite = Dieser Schleim lässt sich gerade nicht einladen.

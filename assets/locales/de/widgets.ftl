### What many panels share. Model-translated from the English.

close = Schließen
cancel = Abbrechen
page = Seite { $page }
page-of = Seite { $page } von { $pages }
page-previous = Vorige Seite
page-next = Nächste Seite
name-you = { $name } (du)
name-stranger = Jemand
purse = Du hast
purse-full = Deine Börse ist voll
shortfall = { $amount } zu wenig
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
ranks = { $amount } PR
unit-none = { $number }
unit-times = { $number }×
unit-seconds = { $number } s

waiting-pending = Einen Moment
waiting-overdue = Der Server hat nicht geantwortet.
waiting-retry = Noch einmal

hint-select = Auswählen
hint-choose = Bestätigen
hint-move = Laufen

key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts

action-left = Nach links
action-right = Nach rechts
action-hop = Hüpfen
action-duck = Ducken
action-use = Benutzen
action-chat = Chat
action-hero = Held
action-bag = Tasche
action-bakery = Bäckerei
action-blacksmith = Schmied
action-haven = Zuflucht
action-map = Karte
action-players = Wer ist da?

### Why a world cannot be opened, restored or hosted. Model-translated from the English.

refused-world-name = „{ $name }“ geht nicht als Weltname. Nimm bis zu 64 Buchstaben, Ziffern, Leerzeichen, - oder _.
refused-world-name-reserved = „{ $name }“ geht nicht als Weltname, denn dieser Ordnername ist reserviert. Wähl einen anderen.
refused-world-missing = Unter { $path } gibt es keine Welt.
refused-world-already-open = Die Welt unter { $path } ist schon in einem anderen Fenster oder Server offen. Schließ sie dort zuerst oder tritt ihr bei.
refused-save-newer = Die Welt unter { $path } stammt aus einem neueren Slimeforge. Aktualisiere das Spiel, um sie zu öffnen.
refused-save-damaged = Der Spielstand in { $path } ist beschädigt. Seine Dateien wurden aufbewahrt. { $backup ->
        [yes] Die neueste heile Sicherung kann ihn ersetzen.
       *[no] Es gibt keine heile Sicherung. Wähl einen anderen Weltnamen, um neu anzufangen.
    }
refused-save-replaced = Dieser Spielstand wurde von Hand ersetzt, und daneben lagen noch Änderungen am vorigen. Sie wurden in { $path } aufbewahrt. Öffne die Welt erneut, um mit der Kopie zu spielen.
refused-save-removed = Der Spielstand in { $path } wurde gelöscht, verschoben oder ersetzt, während seine Welt lief. { $backup ->
        [yes] Die neueste heile Sicherung kann ihn ersetzen.
       *[no] Es gibt keine heile Sicherung. Wähl einen anderen Weltnamen, um neu anzufangen.
    }
refused-backup-unusable = Unter { $path } wurde keine heile Sicherung gefunden.
refused-disk-failed = { $path } ist nicht nutzbar ({ $cause }). Prüf, ob der Ordner beschreibbar und genug Speicherplatz frei ist.
refused-mods-do-not-fit = Diese Mods passen nicht zu dieser Welt: { $problem }. Schalte eine Mod aus oder beginn eine neue Welt.
refused-address-in-use = { $address } ist schon belegt. Beende den anderen Server oder wähl einen anderen Port.
refused-address-unusable = Auf { $address } lassen sich keine Verbindungen annehmen ({ $cause }).

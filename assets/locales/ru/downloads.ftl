### Reloading mods, and fetching a server's. Model-translated from the English.

reload-title = Моды перезагружены
reload-warnings =
    { $count ->
        [0] Без замечаний
        [one] { $count } предупреждение
        [few] { $count } предупреждения
       *[many] { $count } предупреждений
    }
download-too-much = Список модов этого сервера повреждён или превышает предел: { $mods } модов и { $mebibytes } МиБ.
download-damaged = Моды этого сервера не загрузить: один повредился по дороге.
download-not-mods = Моды этого сервера не загрузить: один из них вовсе не мод.
download-wrong = Моды этого сервера не загрузить: { $problem }

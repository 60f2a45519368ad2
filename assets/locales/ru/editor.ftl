### The sandbox's room editor. Model-translated from the English.

editor-title = Редактор комнат
editor-short = Строить
editor-own-sandbox = Комнаты можно менять только в песочнице на этом компьютере.

editor-switch-room = Сменить комнату
editor-settings = Настроить
editor-new-room = Новая комната
editor-overview = Тяни или крути колесо, чтобы двигаться по комнате
editor-choose-mod = Выбрать мод
editor-saves-to = Сохранять в
editor-saving = Сохраняется в
editor-saved = Сохранено в
editor-play = Играть

editor-select = Выбор
editor-thing = Предмет
editor-door = Дверь
editor-platform = Уступ
editor-coin = Монета
editor-resident = Житель
editor-undo = Отменить
editor-redo = Вернуть
editor-snap = Сетка

editor-advice = Нажми или потяни что угодно либо выбери внизу, что добавить. F2 — играть.
editor-advice-selected = Тяни мышью или двигай стрелками. Ctrl+C — копия, Delete — удалить, Ctrl+Z — отменить.
editor-advice-place = Нажми там, где это должно стоять. Esc — убрать.
editor-advice-many = Ставь сколько угодно. Зелёным показано, куда слайм допрыгнет. Esc — закончить.
editor-advice-building = Комната строится…
editor-advice-door = Нажми там, где будет дверь в комнату «{ $room }». Дверь обратно появится сама.

editor-go-through = Войти
editor-leads-to = Ведёт в…
editor-make-door = Сделать дверью
editor-picture = Картинка…
editor-flip = Отразить
editor-smaller = Меньше
editor-larger = Больше
editor-dress = Имя, вид и реплики…
editor-worth = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
}
editor-less = Дешевле
editor-more = Дороже
editor-copy = Копия
editor-delete = Удалить

editor-search = Поиск
editor-search-sprites = Поиск по-английски: tree, lamp, house, cat…
editor-no-match = Ничего с таким названием нет.
editor-sprites = Выбери картинку
editor-rooms = Перейти в комнату
editor-door-target = Куда она ведёт?
editor-mods = В какой мод сохранять?
editor-mods-about = Каждое изменение сразу сохраняется в мод. Выбери один из своих или начни новый.
editor-new-mod = Новый мод
editor-new-mod-name = Название нового мода
editor-first-mod = Мои комнаты

editor-settings-title = Эта комната
editor-name = Имя
editor-name-hint = Например, Тайный сад
editor-unnamed-room = Моя комната
editor-width = Ширина
editor-screens = { $count ->
    [one] { $count } экран
    [many] { $count } экранов
   *[other] { $count } экрана
}
editor-narrower = Уже
editor-wider = Шире
editor-scenery = Пейзаж
editor-make-room = Создать комнату
editor-delete-room = Удалить комнату
editor-done = Готово
editor-lines = Что он говорит по очереди, по реплике в строке
editor-no-hat = Без шляпы
editor-no-outfit = Без наряда

editor-names = Пудинг, Клевер, Коржик, Брусника, Ириска, Камушек, Вафля, Клён, Росток, Трюфель
editor-first-line = Какое чудесное место!

editor-room-made = Комната готова, и дверь обратно тоже. Обставь её и нажми «Играть».
editor-taken-in = Его файлы изменили в другой программе. Правка сохранена, а отмена начинается отсюда.
editor-changed-outside = Не сохранено: файл { $file } изменили в другой программе. Повтори, когда правка загрузится.
editor-overruled = Не сохранено: это решает мод, который загружается позже. Сохраняй в него.
editor-gone = Этого больше нет.
editor-would-break = Не сохранено, иначе мод не загрузится: { $problem }
editor-disk = Не удаётся сохранить { $file }: { $cause }
editor-no-mods-folder = Нет папки модов, в которой можно создать мод.

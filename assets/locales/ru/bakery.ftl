### The bakery and its route planner. Model-translated from the English.

bakery-title = Пекарня
bakery-bake = Печь
bakery-click = Жми и пеки
bakery-hint-tabs = Другая вкладка
bakery-buildings = Постройки
bakery-best = Выгодное
bakery-levels = Уровни
bakery-best-about = Сверху то, что окупится быстрее всего.
bakery-buildings-about = Каждая следующая стоит дороже.
bakery-levels-about = Каждый уровень ускоряет постройку на { $percent }%. Сверху то, на что выгоднее тратить сахар.
bakery-more-to-come = Пеки дальше, и на полках появится новое.
bakery-payback = Окупится за { $time }
bakery-click-gain = +{ $amount } за клик
bakery-no-gain = Пока ничего не даёт
bakery-owned = { $count } шт. · ещё одна: +{ $amount }/с
bakery-next = ДАЛЕЕ
cookies-unit = печенья
cookies-rate = { $amount } в секунду
cookies-baked = Испечено печенья: { $amount }

bakery-buy = Купить
bakery-buy-count = Купить { $count }
bakery-buy-max = На все
bakery-wait = { $time }
bakery-bake-more = пеки ещё
lumps-level = Ур. { $from } → { $to }

lumps-title = Кусочки сахара
lumps-locked = сперва испеки { $amount }
lumps-next = новый через { $time }
lumps-held =
    { $count } { $count ->
        [one] кусочек
        [few] кусочка
        [many] кусочков
       *[other] кусочка
    } сахара
lumps-count =
    { $count } { $count ->
        [one] кусочек
        [few] кусочка
        [many] кусочков
       *[other] кусочка
    }
lumps-in-hand = В запасе: { $count }
lumps-gain = Даст { $amount } в секунду
lumps-share = Уровень { $level }: вся выпечка +{ $percent }

order-title = Заказ дня: { $points }
order-price = Отдать печенье: { $amount }
order-short = Нужно печенья: { $amount }
order-filled = Готово. Завтра будет новый

effect-multiply = { $building }: выпечка ×{ $factor }.
effect-synergy = { $building }: +{ $percent }% за каждую постройку «{ $other }».
effect-global = Все постройки +{ $percent }%.
effect-click = Клики ×{ $factor }.
effect-click-share = Клик даёт ещё { $percent }% выпечки за секунду.
effect-fingers = Бонус пальцев: каждая постройка усиливает клики.
effect-fingers-times = Бонус пальцев ×{ $factor }.

bakery-news-lumps = Кусочки сахара!
bakery-news-lumps-about = Они медленно зреют и повышают уровень построек.
bakery-news-harvest = Урожай сахара: { $count }
bakery-news-level = { $building }: уровень { $level }
bakery-news-spent = Потрачено сахара: { $count }
bakery-news-order = Заказ выполнен
bakery-news-paid = Город платит { points }.
route-finished = Маршрут пройден
route-finished-about = Твоя пекарня достигла цели.
route-stopped = Маршрут прерван

route-title = Планировщик
route-follow = По маршруту
route-goal = Цель
route-goal-unknown = Твой маршрут
route-conditions = Условий: { $count }
route-moves-left = Пекарня идёт по маршруту. Осталось шагов: { $count }
route-note-unattended = Клики не нужны: включи «По маршруту», и пекарня купит всё сама, даже без тебя.
route-note-followed = Пекарня покупает сама, даже без тебя. После твоих кликов и покупок время пересчитается.
route-note-clicks = Расчёт на клики: { $clicks } в секунду. «По маршруту» пересчитает всё без них.
route-note-other = У него своё начало, кликов в секунду: { $clicks }. Пойди по нему, и увидишь время своей пекарни.
route-note-save = От сохранения, кликов в секунду: { $clicks }. Твоя пекарня остаётся как есть.
route-note-met = Эта цель уже достигнута.
route-note-lump = Сахар созреет через { $time }.
route-note-levels = Уйдёт сахара: { $count }, это +{ $amount } в секунду.
route-nothing-bakes = Пока ничего не печётся само. Жми на печенье, пока не хватит на постройку, и маршрут появится.
route-needs-clicks = С такого начала ничего не печётся. Укажи, сколько кликов в секунду.
route-too-few-upgrades = Цель недостижима: улучшений всего { $count }.
route-upgrades-forbidden = Цель требует улучшений и запрещает их покупать.
route-failed = Маршрута нет: { $cause }
route-planning = Расчёт: { $percent }
route-too-far = Такая цель не по силам ни одной пекарне.
route-no-planner = Планировщик не запустился.

route-finish = По маршруту
route-idle = Без покупок
route-rival = CookieRouter
route-rate = Скорость в конце
route-rate-figure = { $amount }/с
route-other-goal = Другая цель
advanced-open = Подробно
advanced-close = К полкам
route-plan = Расчёт
routes-open = Маршруты

plot-title = Испечено (лог. шкала)
plot-title-linear = Испечено
plot-idle = пунктир: без покупок
plot-start = сейчас

# The longest names leave no room for a verb.
step-build = + { $building } №{ $count }
step-builds = + { $building } №{ $first }–{ $count }
step-upgrade = + { $upgrade }
step-level = { $building }: ур. { $from } → { $to }
step-harvest = Урожай сахара №{ $number }
step-harvests = Урожаи сахара №{ $first }–{ $number }
step-title = Что дальше
step-now = сейчас
step-count =
    { $count } { $count ->
        [one] шаг
        [few] шага
        [many] шагов
       *[other] шага
    }
step-all = Все шаги
step-only-lumps = Только сахар
step-then = Затем { $rate } в секунду, испечено { $baked } печенья.
step-lumps = Сахар: в запасе { $held }, потрачено { $spent }, растёт с отметки { $time }.
step-levels = Уровни: { $levels }.

routes-title = Твои маршруты
routes-name = Название для маршрута
routes-path = Путь к маршруту или сохранению
routes-save = Сохранить
routes-copy = Копировать
routes-load = Открыть
routes-delete = Удалить
routes-import = Импорт
routes-export = Экспорт
routes-unplanned = Нужен расчёт
routes-pathless = Укажи путь
routes-none = Сохранённых маршрутов пока нет.
routes-copied = Маршрут в буфере обмена.
routes-saved = Сохранено: { $path }
routes-deleted = Маршрут «{ $name }» удалён.
routes-no-folder = Нет папки для маршрутов.
routes-bad-name = В названии маршрута могут быть буквы, цифры, пробелы, - и _.
routes-taken = Файл { $path } уже есть. Выбери другое название.
routes-unwritten = Не удаётся записать { $path }: { $cause }
routes-undeleted = Не удаётся удалить: { $cause }
routes-refused = Маршрут не принят: { $cause }

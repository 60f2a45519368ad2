### The bakery and its route planner. Model-translated from the English.

bakery-title = Пекарня
bakery-bake = Печь
bakery-click = Жми и пеки
bakery-hint-tabs = Постройки/улучшения
bakery-buildings = Постройки
bakery-upgrades =
    { $count ->
        [0] Улучшения
       *[other] Улучшения ({ $count })
    }
bakery-no-upgrades = Покупай постройки, и появятся улучшения.
bakery-owned = { $count } шт.
bakery-next = ДАЛЕЕ
cookies-unit = печенья
cookies-rate = { $amount } в секунду
cookies-rate-each = по { $amount } в секунду
cookies-baked = Испечено печенья: { $amount }

bakery-buy = Купить
bakery-buy-count = Купить { $count }
bakery-buy-max = На все
bakery-wait = { $time }
bakery-bake-more = пеки ещё
lumps-level = Ур. { $from } → { $to }
lumps-none-owned = нет построек
lumps-for-level = для ур. { $level }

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
route-nearer = Цель поближе
route-further = Цель подальше
route-planning = Расчёт: { $percent }
route-none = Выбери цель и рассчитай самый быстрый путь.
route-plan-first = Сначала рассчитай маршрут.
route-behind = Ты отстаёшь от маршрута
route-replan = Нажми «Расчёт» и обнови время
route-goal-behind = Столько уже испечено.
route-goal-unreadable = Это не цель. Введи число, например 5000000, 5 000 000 или 5e6.
route-too-far = Такая цель не по силам ни одной пекарне.
route-no-planner = Планировщик не запустился.

route-finish = По маршруту
route-idle = Без покупок
route-own-goal = Цель: 5e9
route-clicks = { $count } клик./с
route-no-clicks = Без кликов
route-plan = Расчёт
routes-open = Маршруты

plot-title = Испечено (лог. шкала)
plot-idle = пунктир: без покупок
plot-start = сейчас

# The longest names leave no room for a verb.
step-build = + { $building } №{ $count }
step-upgrade = + { $upgrade }
step-level = { $building }: ур. { $from } → { $to }
step-reach = Испечь { $amount }
step-harvest = Урожай сахара №{ $number }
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
step-then = Затем { $rate } в секунду, испечено { $baked }.
step-lumps = Сахар: в запасе { $held }, потрачено { $spent }, растёт с отметки { $time }.
step-levels = Уровни: { $levels }.

routes-title = Твои маршруты
routes-name = Название для маршрута
routes-path = Путь к любому файлу .json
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

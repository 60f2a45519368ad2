### The planner's goals, and what it reads from other programs. Model-translated from the English.

wish-ask = К чему стремишься? Выбери цель и увидишь самый быстрый путь.
wish-ask-save = Выбери цель для сохранения и увидишь самый быстрый путь.
wish-prize = Следующий приз
wish-prize-about = { points } за { $amount } печенья
wish-double = Удвоить скорость
wish-building = Новая постройка
wish-lump = Первый сахар
wish-lump-about = Сперва испеки { $amount }
wish-milestone = Следующая веха
wish-followed = Твой маршрут
wish-followed-about = осталось { $time }
wish-followed-waiting = Ждёт начала

goal-total = { $amount } печенья
goal-rate = { $amount } в секунду с кликами
goal-building = { $count } × { $building }
goal-all-buildings = Построек: { $count }
goal-each-building = Каждой постройки: { $count }
goal-upgrades = Улучшений: { $count }
goal-level = { $building }: ур. { $level }
goal-pace = { $clicks } клик./с · пауза { $delay } с
goal-pace-bare = { goal-pace } · без улучшений

advanced-goal = Своя цель
advanced-categories = Категории
advanced-chain =
    { $count ->
        [0] Цепочка
       *[other] Цепочка ({ $count })
    }
advanced-import = Импорт
aim-title = Заполни любые поля. Маршрут выполнит их все.
aim-total = Всего печенья
aim-example = 5e9 или 5 000
aim-passive-rate = В секунду
aim-rate = В секунду, с кликами
aim-all-buildings = Всего построек
aim-each-building = Каждой постройки
aim-upgrades = Всего улучшений
aim-building = Отдельная постройка
aim-owned = Сколько таких
aim-level = Её уровень
aim-pace = Как ты играешь
aim-start = Начало
aim-mine = Пекарня
aim-fresh = С нуля
aim-save = Импорт
aim-clicks = Кликов в секунду
aim-delay = Секунд на покупку
aim-buy-upgrades = С улучшениями
aim-previous = { $what }: назад
aim-next = { $what }: вперёд
aim-empty = Заполни хотя бы одно поле цели.
aim-unreadable = «{ $typed }» не подходит. Введи число, например 5 000 000 или 5e6.
aim-not-whole = «{ $typed }»: нужно целое число.
aim-too-many-clicks = Пекарня засчитывает не больше { $count } кликов в секунду.

category-about = Цели спидранеров и твои собственные. Они начинаются с нуля или с сохранения, если оно выбрано.
category-name = Название, чтобы сделать свою цель категорией
category-nameless = Нужно название
category-taken = Категория «{ $name }» уже есть.
category-unstored = Категория не сохранена: { $cause }
chain-about = Цепочка — это цели одна за другой. Каждая начинается с того, чем кончилась прошлая.
chain-empty = Добавь свои цели или категории на их вкладках.
chain-add = В цепочку
chain-added = Теперь это цель №{ $number } в цепочке.
chain-full = В цепочке может быть не больше { $count } целей.
chain-remove = Убрать
chain-plan = Рассчитать цепочку

import-about = Сохранение Cookie Clicker или маршрут CookieRouter нужны только для расчёта. Твоя пекарня не изменится.
import-paste = Вставить
import-file = Открыть файл
import-save-how = В Cookie Clicker открой настройки и экспортируй сохранение. Скопируй его целиком и вставь сюда.
import-router-how = Или открой маршрут из CookieRouter и посмотри, насколько наш быстрее.
save-title = Сохранение Cookie Clicker
save-baked = Испечено
save-bank = В запасе
save-upgrades-read = Улучшения
save-left-out = Не учтено: { $things }. На деле время будет другим, обычно меньше.
save-prestige = уровень престижа { $level }
save-kittens = котята
save-upgrades = улучшения, которых у нас нет ({ $count })
save-dragon = ауры дракона
save-wrinklers = морщинники
save-buffs = действующие эффекты
save-minigames = мини-игры
save-active-play = золотое печенье, продажи и вознесения
save-rates = Прочитанное печёт { $ours } в секунду. В игре было до { $theirs } в секунду.
save-rate-unknown = Прочитанное печёт { $ours } в секунду. Своей скорости в сохранении нет.
save-use-ratio = Восполнить: умножить скорость на { $factor }
save-ratio-about = Это оценка: в игре записан максимум, а разрыв по пути рос бы.
save-unknown = Это не маршрут и не сохранение Cookie Clicker. Экспортируй его и скопируй целиком.
save-mobile = Это сохранение из мобильной версии. Подходят только из браузера и Steam.
save-too-old = Сохранение слишком старое: версия { $version }. Загрузи его в нынешний Cookie Clicker и экспортируй снова.
save-cut-short = Текст оборван. Экспортируй его снова и скопируй целиком.
save-refused = Сохранение не принято: { $cause }
router-title =
    { $count ->
        [1] CookieRouter: { $name }
       *[other] CookieRouter: { $name } ({ $number } из { $count })
    }
router-claimed = По файлу
router-retimed = По нашему подсчёту
router-ours = Наш маршрут
router-lead = Наш быстрее на { $time } ({ $percent }).
router-no-lead = Наш не быстрее.
router-whole-chain = Вся цепочка: { $lead }
router-lacking = Пропущены улучшения, которых у нас нет ({ $count }): { $names }
router-passed-over = Шагов, которые уже сделаны или идут после цели: { $count }
router-guessed = В файле нет цели, она вычислена по шагам. Исправь, если что-то не так.
router-category = Это цель его категории. Исправь, если что-то не так.
router-retime = Пересчитать
router-needs-save = Этот маршрут рассчитан от сохранения. Сначала вставь сохранение, потом маршрут.
router-other-economy = Этот маршрут для версии Cookie Clicker { $version }, а там другие цены.

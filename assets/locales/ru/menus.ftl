### The title screen and the menus. Model-translated from the English.

title-motto = Уютный город, который слаймы строят вместе
title-version = Версия { $version }
title-continue = Продолжить
title-new-world = Новый мир
title-no-world = Миров пока нет

title-host = Звать гостей
title-worlds = Миры
title-sandbox = Песочница
join-submit = В гости
settings-title = Настройки
mods-title = Моды

form-name = Имя твоего слайма
world-new-title = Новый мир
world-name = Название мира
world-name-hint = Буквы, цифры и пробелы
world-new-about = Игра сохраняется сама. Друзей можно в любой момент пригласить в этот мир из меню.
world-begin = Начать
world-unnamed = Назови мир
world-taken = Такой мир уже есть
world-host-title = Мир для гостей
world-host-about = Пока ты играешь, к тебе могут заходить приглашённые друзья.
world-list-title = Твои миры
world-list-about = Сначала недавние.

join-title = В гости к другу
join-place = Приглашение или адрес сервера
join-place-hint = Строка от друга
join-paste = Вставить
join-nothing-to-paste = Вставлять нечего. Сначала скопируй строку от друга.
join-no-place = Нужно приглашение или адрес
join-old-account = Аккаунт SO2
join-password = Его пароль
join-password-warning = SO2 передаёт пароли открыто. Не вводи здесь пароль, которым пользуешься где-то ещё.
join-no-password = Пароль не нужен: этот компьютер сам создаст и сохранит твой ключ.
join-recent = Недавние миры
join-recent-as = { $slime } на { $address }
joining-title = Подключение
joining-knocking = Стучимся в дверь...
joining-fetching = Загружаем моды сервера
joining-size = { $held } из { $total } КиБ
joining-again = Переподключение
joining-dropped = Связь оборвалась. Ищем дорогу назад...
joining-attempt = Попытка { $attempt }
joining-plain = Обычный сервер SO2
joining-plain-about = Здесь только город: без героя, пекарни и кузнеца.

menu-title = Меню
menu-resume = Продолжить
menu-home = Домой
menu-leave = Главное меню
menu-quit = Выйти
menu-not-found = Ещё не найдено
menu-server-too-old = Сервер устарел
menu-town-only = Тут только город
menu-own-world = Пока открыто меню, мир живёт дальше и сохраняется сам.
menu-guest = Ты здесь в гостях. Твой прогресс хранит сервер.
menu-copy-key = Скопировать ключ слайма
menu-key-copied = Ключ скопирован
menu-key-copied-about = Вставь его в окне «В гости» на другом компьютере. Любой, у кого он есть, сможет играть за тебя.

settings-sound = ЗВУК
settings-volume = Громкость
settings-music = Музыка
settings-effects = Эффекты
settings-display = ЭКРАН
settings-language = Язык
settings-system-language = Как в системе
settings-next-language = Следующий язык
settings-previous-language = Предыдущий язык
settings-full-screen = Во весь экран
settings-reduced-motion = Меньше анимации
settings-quick-anvil = Быстрая ковка
settings-scale = Масштаб
settings-scale-about = Интерфейс всегда уместится в окне.
settings-frames = Кадров в секунду
settings-frames-about = Меньше — экономнее.
settings-frames-screen = Экран
settings-keys = КЛАВИШИ
settings-press-key = Жми клавишу
settings-reset-keys = Сбросить клавиши
settings-keys-about = Двигаться и прыгать всегда можно и стрелками, а 1–5 — это эмоции. Геймпад работает везде.
settings-unreadable = Настройки не удалось прочитать, поэтому они сброшены.
settings-unsaved = Настройки не сохранились: { $cause }

mods-in-use = Сейчас работают: { $names }
mods-install = Чтобы установить мод, перетащи его архив или папку в это окно или положи в { $folder }
mods-none = Модов пока нет.
mods-make = Создай свой: slimeforge mod new NAME
mods-on = Вкл.
mods-off = Выкл.
mods-status =
    { $state }, { $errors ->
        [0] ошибок нет
        [one] { $errors } ошибка
        [few] { $errors } ошибки
        [many] { $errors } ошибок
       *[other] { $errors } ошибки
    }, { $warnings ->
        [0] предупреждений нет
        [one] { $warnings } предупреждение
        [few] { $warnings } предупреждения
        [many] { $warnings } предупреждений
       *[other] { $warnings } предупреждения
    }
mods-error = Ошибка: { $message }
mods-warning = Предупреждение: { $message }
mods-not-switched = Не удалось включить или выключить мод ({ $cause }).
mods-broken = В моде ошибка, поэтому пока работает последняя исправная версия
mods-for-all = Для всех миров
mods-for-all-about = Мир следует этим переключателям, пока ты не задашь ему свои. Стрелки ведут к каждому миру.
mods-for-world = Для мира «{ $world }»
mods-for-world-about = Всё, что ты переключишь здесь, касается только этого мира.
mods-previous-world = Предыдущий мир
mods-next-world = Следующий мир
mods-superseded = Работает другая копия
mods-skipped = Мод внутри не найден
mods-missing = Отсутствует
mods-missing-off = Выключен и не установлен
mods-missing-about = В этом мире играли с этим модом. Установи его снова, и его прогресс вернётся. Выключи его, и мир будет открываться без вопросов.
mods-author = Автор: { $text }
mods-licence = Лицензия: { $text }
mods-depends = Требует: { $text }
mods-optional = Может использовать: { $text }
mods-conflicts = Несовместим с: { $text }
mods-file = Установлен как { $text }
mods-added = Установлен и включён
mods-added-before = Уже установлен
mods-added-superseded = Установлен, но работает другая его копия
mods-added-off = Установлен, но пока выключен
mods-added-broken = Установлен, но выключен: { $cause }
mods-not-added = Не удалось установить: { $cause }

debug-short = Отладка
debug-title = Инструменты песочницы
debug-points = Дать 100{"\u00A0"}000 очков
debug-ranks = Дать 10 рангов
debug-levels = Дать 10 уровней
debug-gear = Дать снаряжение
debug-blacksmith = Найти кузнеца
debug-haven = Найти Убежище
debug-fund = Оплатить все улучшения
debug-hours = +4 городских часа
debug-day = +1 настоящий день
debug-rooms = Перейти в локацию

### Who's online, a host's guest list, and invitations. Model-translated from the English.

players-title = Кто в сети
players-online = В сети
players-count =
    { $count ->
        [1] Пока только ты
        [one] { $count } слайм
        [few] { $count } слайма
        [many] { $count } слаймов
       *[other] { $count } слайма
    }
players-richest = Богаче всех: { $name }, { $points }
players-emotes = Эмоции
players-elsewhere = Где-то гуляет
players-about = Это ты. Выбери кого-нибудь ещё, чтобы увидеть действия.
players-hide-chat = Скрыть сообщения

guests-title = Список гостей
guests-find = Введи имя слайма
guests-none = Пока ни допусков, ни заглушённых, ни банов. Введи имя выше, чтобы впустить слайма.
guests-announcement = Пара слов для всех
guests-announce = Объявить
guests-allowed = Есть допуск
guests-muted = Без голоса
guests-banned = Бан
guests-new-name = Новое имя
guests-delete = Удалить слайма
guests-delete-sure = Да, удалить навсегда

guests-allow = Дать допуск
guests-disallow = Снять допуск
guests-mute = Заглушить
guests-unmute = Вернуть голос
guests-kick = Выгнать
guests-ban = Забанить
guests-unban = Разбанить
guests-rename = Сменить имя

invite-title = Позвать друзей
invite-about =
    Отправь эту строку друзьям. Пусть выберут «В гости» и вставят её. Она действует { $hours } { $hours ->
        [one] час
        [few] часа
        [many] часов
       *[other] часа
    }.
invite-none = Действующих приглашений нет.
invite-copy = Скопировать
invite-renew = Создать новое
invite-cancel = Отменить все
invite-copied = Приглашение скопировано
invite-copied-about = Вставь его в сообщение другу.
invite-private = Закрытый мир
invite-private-about = Войдут лишь те, у кого здесь есть слайм, допуск или приглашение.
invite-open-about = Завести здесь слайма может любой, кому доступен этот компьютер по сети.
invite-router = Для друзей не из твоей сети пробрось этот порт на роутере и впиши в строку его внешний адрес.

### Why a session did not start or did not last. Model-translated from the English.

session-title-not-started = Не удалось начать
session-title-not-joined = Не удалось войти
session-title-lost = Связь потеряна
session-title-question = Это тот самый мир?
session-try-again = Повторить
session-title-missing-mods = Не хватает модов
session-open-anyway = Всё равно открыть
session-missing-mods =
    В этом мире играли с модами, которых сейчас нет: { $more ->
        [0] { $names }.
       *[other] { $names } и ещё { $more }.
    } Их прогресс дождётся их возвращения, но улучшение, которое с ними стоило дороже, может завершиться навсегда. Перед первым запуском без них создаётся резервная копия.
session-broken-mods = Моды этого мира не загружаются: { $problem }. На экране «Моды» можно узнать больше и выключить мод.
session-reconnect = Войти снова
session-restore = Восстановить копию
session-join-anyway = Всё равно войти
session-send-old-key = Отправить старый ключ

session-bad-line = Это не адрес вроде 192.168.1.20:5555 и не полная строка приглашения или ключа.
session-unanswered = Сервер по адресу { $address } не ответил ({ $cause }). Проверь, верен ли адрес и запущен ли сервер.
session-link-lost = Сервер перестал отвечать.
session-shut-down = Сервер выключен.
session-not-that-world = По адресу { $address } отвечает не тот мир, для которого эта строка, поэтому туда ничего не отправлено. Спроси у хозяина верный адрес.
session-another-world = По адресу { $address } теперь отвечает другой мир. Возможно, хозяин создал новый, а возможно, кто-то выдаёт себя за прежний. Никакие ключи не отправлены, а ключ от прежнего мира и не будет отправлен.
session-unencrypted = В прошлый раз мир по адресу { $address } шифровал связь, а теперь отвечает без шифрования. Возможно, кто-то выдаёт себя за него. Никакие ключи не отправлены. Если продолжишь, твои данные сможет прочесть любой на их пути.
session-old-key = В этом мире уже есть слайм { $name }. Прежняя версия игры сохранила ключ для адреса { $address }. Возможно, он подойдёт, но он может быть и от другого мира. Отправляй его, только если доверяешь хозяину.
session-no-account = На этом сервере нет аккаунта { $name }.
session-wrong-password = Этот пароль не подходит к аккаунту { $name }.
session-wrong-key-line = Этот ключ больше не подходит к слайму { $name }.
session-name-taken = Имя { $name } на этом сервере уже занято. Выбери другое или вставь ключ этого слайма.
session-name-refused = Сервер не принял имя { $name }. { $rule }
session-already-online = { $name } уже там играет. Выбери другое имя или немного подожди.
session-wrong-version = У этого сервера другая версия протокола.
session-banned = У тебя бан на этом сервере.
session-file-unreadable = Один из твоих файлов не читается ({ $cause }). Исправь его или перенеси в другое место.
session-file-unwritable = Не удаётся записать { $path } ({ $cause }).

name-rule = В имени от 3 до 20 знаков: латинские буквы от A до Z без диакритики, цифры или _.

session-older-server = Старый сервер Slimeforge
session-older-server-lacks = На нём нет шифрования и приглашений, а отказы приходят на английском.

refused-bad-name = { name-rule }
refused-bad-password = В пароле должно быть от 6 до 50 знаков.
refused-name-taken = Имя { $name } уже занято.
refused-private = Это закрытый мир. Попроси у хозяина приглашение.
refused-invitation-expired = Это приглашение больше не действует. Попроси новое.
refused-too-many-accounts = Сегодня с твоего адреса пришло слишком много новых слаймов. Попробуй завтра.
refused-world-full = В этом мире больше нет места для слаймов.

refused-banned = Эта учётная запись заблокирована.
refused-kicked = Хозяин выпроводил тебя из мира.
refused-muted = Хозяин отключил тебе чат.
refused-renamed = Хозяин дал тебе новое имя: { $name }.
refused-deleted = Хозяин удалил этого слайма.
refused-password-changed = Пароль этого слайма изменён.
refused-account-unreadable = Не удаётся прочитать сохранение игрока { $name }. Хозяин мира может восстановить резервную копию.
refused-replaced = Этот слайм вошёл в игру из другого места.

refused-not-host = Это может только хозяин.
refused-host-itself = Так ты выгонишь себя, и мир закроется.
refused-no-such-player = В этом мире нет игрока с именем «{ $name }».
refused-not-online = { $name } не в сети.
refused-not-allowed = Имени «{ $name }» нет в списке допущенных.
refused-has-account = У игрока { $name } уже есть аккаунт, и теперь вход закроет только бан.
refused-too-many-allowed =
    В список допущенных помещается самое большее { $limit } { $limit ->
        [one] имя
        [few] имени
        [many] имён
       *[other] имени
    }.
refused-bad-announcement =
    В объявлении должно быть от 1 до { $limit } { $limit ->
        [one] знака
        [few] знаков
        [many] знаков
       *[other] знака
    }.
refused-server-not-started = Сервер мира остановился, едва запустившись.

fault-no-graphics = Не удалось запустить графику ({ $cause }). Установи или обнови драйвер видеокарты. Игре нужен Vulkan, Metal, DirectX 12 или OpenGL 3.3.
fault-lost-graphics = Видеокарта перестала рисовать ({ $cause }), и игра закрылась. Запусти её снова, чтобы продолжить. Если это повторяется, обнови драйвер видеокарты.
fault-crash = В игре произошла ошибка, и она закрылась. Запусти её снова, чтобы продолжить. Подробности записаны в { $log }.
fault-saved = Твой прогресс сохранён.

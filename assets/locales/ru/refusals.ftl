### Why the server did not do as it was asked. Model-translated from the English.

refused-too-few-points =
    Нужно ещё { $missing } { $missing ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }.
refused-wallet-full =
    { $room ->
        [0] Кошелёк полон.
        [one] В кошелёк поместится ещё только { $room } очко.
        [few] В кошелёк поместится ещё только { $room } очка.
        [many] В кошелёк поместится ещё только { $room } очков.
       *[other] В кошелёк поместится ещё только { $room } очка.
    }
refused-points-owed = Твой кошелёк полон. Город сбережёт заработанное, пока не появится место.
refused-bag-full = В сумке нет для этого места.
refused-not-held = Этого уже нет в сумке.
refused-unwanted = Там такое не принимают.

refused-astray = Дорога сюда не оплачена. Отправляйся домой и вернись телепортом.
refused-chat-too-fast = Переведи дух на минутку.
refused-race-void = Судьи не смогли засчитать это время.
refused-saving-failed = Сервер не смог сохранить мир и остановился.

refused-level-too-low = Для следующего ранга нужен уровень { $level }.
refused-vault-full =
    Хранилище вмещает { $pieces } { $pieces ->
        [one] предмет
        [few] предмета
        [many] предметов
       *[other] предмета
    } снаряжения.
refused-too-few-ranks = Это стоит { $ranks } РП.
refused-blacksmith-undiscovered = Кузнец ещё не найден.
refused-slot-at-max = Эта ячейка усилена до предела.
refused-haven-undiscovered = Убежище ещё не найдено.
refused-haven-no-such-room = В Убежище нет такой комнаты.
refused-haven-needs-room = Сначала построй комнату «{ $thing }».
refused-haven-room-finished = Эта комната уже достроена.
refused-stormbreaker = Громобой куют лишь раз и только в Грозовом горне.

refused-unknown-building = Постройки «{ $thing }» не существует.
refused-unknown-upgrade = Улучшения «{ $thing }» не существует.
refused-too-few-cookies =
    Нужно ещё { $missing } { $missing ->
        [one] печенье
        [few] печенья
        [many] печений
       *[other] печенья
    }.
refused-building-limit = Пекарня вмещает по { $limit } шт. каждой постройки, и «{ $thing }» не исключение.
refused-already-owned = У тебя уже есть «{ $thing }».
refused-needs-buildings = Для улучшения «{ $upgrade }» нужно: { $thing } × { $needed }.
refused-lumps-locked =
    Сахар начнёт расти, когда ты испечёшь { $cookies } { $cookies ->
        [one] печенье
        [few] печенья
        [many] печений
       *[other] печенья
    }.
refused-none-owned = Чтобы повысить уровень, сначала купи постройку «{ $thing }».
refused-too-few-lumps =
    Этот уровень стоит { $cost } { $cost ->
        [one] кусочек
        [few] кусочка
        [many] кусочков
       *[other] кусочка
    } сахара, а у тебя { $available }.
refused-order-filled = Сегодняшний заказ выполнен. Завтра будет новый.
refused-route-too-long =
    В маршрут помещается самое большее { $limit } { $limit ->
        [one] шаг
        [few] шага
        [many] шагов
       *[other] шага
    }.
refused-impossible-goal = Цель этого маршрута не испечь: такого количества печенья не бывает.
refused-lumps-promised = Маршрут берёг этот сахар для постройки «{ $thing }».
refused-perk-not-offered = Этот талант сейчас не предлагают.
refused-no-such-calling = Такого призвания нет.
refused-not-in-town = Это можно изменить только в городе.
refused-spare-gone = Эта вещь уже превратилась в очки.
refused-spire-shut = Шпиль откроется после победы над последним боссом.
refused-party-gone = Этот отряд полон или уже ушёл.

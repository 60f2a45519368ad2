### The upgrader, where a town's slimes pool their points. Model-translated from the English.

upgrader-title = Улучшатель: { $town }
upgrader-invest = Вложить
upgrader-hint-tabs = Раздел
upgrader-town = Город
upgrader-warps = Телепорты
upgrader-empty = Здесь нечего строить.
upgrader-locked-name = Закрыто: { $upgrade }
upgrader-finish = Сначала оплати улучшение «{ $upgrade }»
upgrader-finish-another = Сначала оплати другое улучшение
upgrader-built-by =
    { $count ->
        [one] Построил { $count } сосед
        [few] Построили { $count } соседа
        [many] Построили { $count } соседей
       *[other] Построили { $count } соседа
    }
upgrader-needed = Нужно ещё
upgrader-funded = Оплачено!
upgrader-done = Готово
upgrader-about = Здесь все скидываются очками, а оплаченное остаётся навсегда.
upgrader-contributors = Самые щедрые
upgrader-be-first = Внеси первый вклад!
upgrader-pin = Следить
upgrader-unpin = Не следить
upgrader-fund = Оплати в улучшателе: { $upgrade }
upgrader-nothing-taken = Очки остались у тебя. Похоже, всё только что оплатили.
upgrader-news-funded = Оплачено: { $upgrade }!

upgrader-locked = Закрыто
upgrader-finished = Завершено
upgrader-too-much = Слишком много

upgrader-perk = Всем и навсегда: { $perk }
gift-more = Открывает новые улучшения
gift-gum = Продаёт жвачку, которая меняет прыжки
gift-soda = Продаёт газировку, которая усиливает героя
gift-music = Каждый сможет выбирать песни города
gift-decoration = Украшает локацию «{ $room }»
gift-day-song = Добавляет песню дня «{ $song }»
gift-night-song = Добавляет песню ночи «{ $song }»
gift-warp = Открывает телепорт: { $room }
gift-goods = Новинка в продаже: { $goods }
gift-stock = { $room }: каждого товара на { $count } больше в день

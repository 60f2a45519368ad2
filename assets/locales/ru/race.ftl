### Races through hoops. Model-translated from the English.

race-rules =
    Проскочи по порядку { $hoops } { $hoops ->
        [one] обруч
        [few] обруча
        [many] обручей
       *[other] обруча
    }. Чур, без жвачки!
race-start = Начать забег
race-bronze = Бронза
race-silver = Серебро
race-gold = Золото
race-medal = { $medal }: { $seconds } с
race-won = Есть
race-lap = Очки за каждый круг: от { $least } до { $most }.
race-daily = Любая медаль сегодня принесёт { points }.
race-daily-won = Приз дня уже получен.
race-best = Рекорды
race-own-best = Твой: { $time }
race-nobody = До финиша ещё никто не добрался.
race-go = МАРШ!
race-give-up = Сдаться
race-time-up = Время забега вышло.
race-result = { $medal }!
race-finished = Финиш
race-your-time = Твоё время: { $seconds } с.

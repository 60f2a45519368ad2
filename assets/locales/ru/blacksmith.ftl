### The blacksmith, who gambles ranks on a gear slot's next level. Model-translated from the English.

smith-title = КУЗНЕЦ
smith-balance = Престиж: { $rank } РП
smith-choose = Выбери, что усилить
smith-about = Уровень остаётся у ячейки: его не отнимут ни смена снаряжения, ни престиж.
smith-lifetime =
    Всего: { $attempts } { $attempts ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    }, { $successes } { $successes ->
        [one] успех
        [few] успеха
        [many] успехов
       *[other] успеха
    }, { $failures } { $failures ->
        [one] неудача
        [few] неудачи
        [many] неудач
       *[other] неудачи
    }
smith-enhance = Усилить
smith-enhance-for = Усилить за { $price }
smith-at-best = Лучше уже некуда
smith-any-key = Любая клавиша
smith-continue = Дальше
smith-hidden = Кузнеца нет на месте
smith-found = Кузнец найден!
smith-found-story = Трать ранги у наковальни, чтобы навсегда усилить любую ячейку снаряжения. Нажми { $key } в любой момент.

smith-slot = ЯЧЕЙКА
smith-level = УРОВЕНЬ
smith-chance = ШАНС
smith-cost = ЦЕНА
smith-max = МАКС.
smith-safe = надёжно
smith-risk = риск -{ $levels }

smith-question = { $slot }: усилить +{ $from } → +{ $to }? (шанс { $chance }, { $price } РП)
smith-if-works = ПРИ УСПЕХЕ
smith-either-way = В ЛЮБОМ СЛУЧАЕ
smith-if-fails = ПРИ НЕУДАЧЕ
smith-slot-bonus = Бонус ячейки
smith-decline = Не сейчас ({ $key })
smith-strike = Куй! ({ $key })

smith-steady = Готовься...
smith-strike-1 = Дзинь!
smith-strike-2 = Бам!
smith-strike-3 = БА-БАМ!
smith-success = УСПЕХ!
smith-failure = НЕУДАЧА!
smith-new-bonus = Свойства +{ $percent }

odds-title = Честные шансы
odds-hint = Шансы
odds-higher = Уровень выше
odds-lower = Уровень ниже
odds-span = { $slot }: с +{ $from } до +{ $to } с учётом всех откатов
odds-none = Этой ячейке больше нечем рисковать.
odds-never = На этой наковальне до +{ $level } не дойти: у одного из уровней по пути нет шанса на успех.
odds-typical = Обычная цена
odds-average = Средняя цена
odds-unlucky = Невезение (1 из 10)
odds-under = Меньше { $percent }
odds-over = Больше { $percent }
odds-with-yours = { $chance }, если у тебя { $rank } РП

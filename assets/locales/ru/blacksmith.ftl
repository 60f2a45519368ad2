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
smith-enhance-free = Усилить даром
smith-gift-only = Выбери ячейку с +0
smith-at-best = Лучше уже некуда
smith-any-key = Любая клавиша
smith-continue = Дальше
smith-hidden = Кузнеца нет на месте
smith-wait = С твоим рангом поиски кузнеца займут в среднем { $time } игры.
smith-rank-needed = Поиски начнутся с ранга { $rank }: нужно ещё { $more }.
smith-found = Кузнец найден!
smith-found-story = Трать ранги у наковальни, чтобы навсегда усилить любую ячейку снаряжения. Нажми { $key } в любой момент.

smith-slot = ЯЧЕЙКА
smith-level = УРОВЕНЬ
smith-chance = ШАНС
smith-cost = ЦЕНА
smith-max = МАКС.
smith-free = Даром
smith-safe = надёжно
smith-risk = риск -{ $levels }

smith-question = { $slot }: усилить +{ $from } → +{ $to }? (шанс { $chance }, { $price } РП)
smith-question-free = { $slot }: усилить +{ $from } → +{ $to }? (наверняка и даром)
smith-gift = Платить не нужно: это благодарность кузнеца за гвозди.
smith-strength-kept = Траты не ослабляют: сила зависит от лучшего ранга.
smith-if-works = ПРИ УСПЕХЕ
smith-either-way = В ЛЮБОМ СЛУЧАЕ
smith-if-fails = ПРИ НЕУДАЧЕ
smith-slot-bonus = Бонус ячейки
smith-decline = Не сейчас ({ $key })
smith-strike = Куй! ({ $key })

smith-heat = Жар
smith-heat-gauge = Жар: { $heat }. Верный удар до +{ $level } стоит { $price }.
smith-sure-strike = Верный удар (жар: { $heat })
smith-save-heat = Береги жар для высших уровней: накопишь { $heat }, и все удары до +{ $level } верные.
smith-heat-covers = Пора тратить: жара этой ячейки хватит на все уровни до +{ $level }.
refused-strike-is-safe = Этот удар и так удастся, жар ему не нужен.
refused-too-little-heat = Для верного удара нужно жара: { $heat }.

favour-asked = Кузнецу нужна помощь
favour-asked-story =
    Монстры утащили гвозди! Победи { $count } { $count ->
        [one] монстра
        [few] монстров
        [many] монстров
       *[other] монстра
    }, чтобы их вернуть.
favour-done = Все гвозди найдены!
favour-done-story = С кузнеца бесплатный удар. Нажми { $key }.
favour-caption = ПРОСЬБА
favour-title = Гвозди кузнеца
favour-left =
    Ещё { $count } { $count ->
        [one] монстр
        [few] монстра
        [many] монстров
       *[other] монстра
    }
favour-owed = Нажми { $key }: удар в подарок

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
odds-span-heat = { $slot }: с +{ $from } до +{ $to }, копя жар, пока не хватит до конца
odds-none = Этой ячейке больше нечем рисковать.
odds-never = На этой наковальне до +{ $level } не дойти: у одного из уровней по пути нет шанса на успех.
odds-typical = Обычная цена
odds-average = Средняя цена
odds-unlucky = Невезение (1 из 10)
odds-under = Меньше { $percent }
odds-over = Больше { $percent }
odds-with-yours = { $chance }, если у тебя { $rank } РП

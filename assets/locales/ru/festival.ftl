### Festivals. Model-translated from the English.

festival-tab = Праздник
festival-locked = Сначала оплати любое улучшение
festival-game = ИГРА
festival-giant = ГОСТЬ-ВЕЛИКАН
festival-keepsake = НА ПАМЯТЬ
festival-about = После оплаты { $room } будет праздновать. Время игры: { $time }
festival-after = Потом: { $festival }
festival-on = Сейчас идёт: { $festival }
festival-left = ещё { $time }
festival-waiting =
    { $count ->
        [0] Оплати следующий, и он начнётся сразу после этого.
        [one] Ещё { $count } праздник оплачен и ждёт своей очереди.
        [few] Ещё { $count } праздника оплачены и ждут своей очереди.
        [many] Ещё { $count } праздников оплачены и ждут своей очереди.
       *[other] Ещё { $count } праздника оплачены и ждут своей очереди.
    }

festival-began = { $festival } начинается!
festival-thanks = Спасибо, { $names }!
festival-thanks-many = Спасибо, { $names } и ещё { $count }!
festival-all-welcome = Приходите все!
festival-come = Место встречи: { $room }.
festival-queued = Оплачено: { $festival }!
festival-queued-detail = Начнётся, когда придёт очередь.
festival-ended = { $festival }: до новых встреч!
festival-ended-detail = На следующий праздник собирают в улучшателе.
festival-parcel = Посылка: { $festival }
festival-parcel-detail = Соседи кое-что для тебя приберегли.
festival-giant-here = { $giant } здесь! Прыгни сверху, чтобы сразиться

festival-begin = Начать новый праздник
festival-call = Позвать великана

refused-festival-amount = Улучшатель не принимает такую сумму.
refused-festival-closed = На праздник пока не собирают.
refused-festival-funded = Очки остались у тебя. Этот праздник только что оплатили.
refused-festival-missed = Чуть-чуть не хватило.
refused-festival-unknown = Такого праздника нет.
refused-festival-sandbox = Это работает только в песочнице.

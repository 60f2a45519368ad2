### What is drawn over the room while playing. Model-translated from the English.

# With "млн" in both figures, the line has no room for a unit.
status-xp = { $xp } / { $needed }
status-rank-unit = РП
status-plain-server = Сервер SO2: только город

goal-town = ЦЕЛЬ ГОРОДА
goal-pinned = ТВОЯ ЦЕЛЬ
goal-next = ДАЛЕЕ
goal-next-counted = ДАЛЕЕ: { $reached } / { $needed }
zone-area = { $zone } { $area } ИЗ { $areas }
zone-area-cleared = { $zone } { $area }/{ $areas }, ПРОЙДЕНО
zone-needs-rank = Для боёв здесь нужно { $rank } РП
zone-to-boss = { $kills } / { $needed } до босса
zone-needs-stormbreaker = Нужен Громобой
zone-boss = Босс уже здесь!
dungeon-key = Ключ найден
dungeon-no-key = Нет ключа
dungeon-map = Найденные комнаты

chat-town = Город
chat-host = Хозяин
chat-field = Скажи что-нибудь
chat-joined = { $name } теперь с нами
chat-invested = { $name } вкладывает { $points } в улучшение «{ $upgrade }»

use-gum = Жвачка за { $price }
use-soda = Газировка за { $price }
use-dungeon = Войти
use-dungeon-end = Закончить поход
use-shop = Лавка
use-warp = Телепорт
use-music = Выбрать песню
use-sign = Читать
use-race = Забег
use-admire = Любоваться
sign-coming = Уже скоро
sign-richest = БОГАЧЕ ВСЕХ
vending-bag-full = В сумке нет для этого места.
vending-short =
    Нужно ещё { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }.

fight-crit = КРИТ!
fight-immune = Иммунитет
fight-xp = +{ $amount } оп.
fight-lost = В этот раз не вышло
fight-lost-advice = Ничего страшного. Подрасти немного и попробуй снова.
fight-lost-immune = Этого врага ранит только Громобой.

news-level = Уровень { $level }!
news-equipped = Надето: { $virtue }
news-treasure = Сокровище!
news-dungeon-cleared = Подземелье пройдено!
news-goal-met = Цель достигнута
news-admired = Какая прелесть
news-town-only = Это обычный сервер SO2, здесь есть только город.
notice-dismiss = Чудесно!
secret-hint = Эта тайна однажды открывается героям, у которых { $rank } РП или больше.

away-title = С возвращением!
away-time = Тебя не было { $time }.
away-xp = Опыт: { $amount }
away-levels = Новых уровней: { $count }
away-lumps = Созрело кусочков сахара: { $count }
away-points =
    Призы: { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }

ending-title = Буря утихла
ending-story = Тучи расходятся, и далеко внизу сияет каждый оплаченный тобой фонарь. И всё это — один маленький слайм.
ending-thanks = Спасибо за игру
ending-goes-on = Города, наковальня и печи ждут тебя

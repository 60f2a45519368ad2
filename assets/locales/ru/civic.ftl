### Rides, monuments, thanks to backers, and the card for coming back. Model-translated from the English.

## Rides

use-ride = Прокатиться
use-ride-off = Сойти
refused-ride-closed = Здесь нет такого аттракциона.
refused-ride-far = Сначала подойди поближе.
refused-ride-full = Все места заняты. Скоро одно освободится.

## Thanks

civic-thanks = Постарались: { $names }
civic-and = { $first } и { $last }
civic-more = ещё { $count }
civic-town-complete = { $town } достроен!
civic-town-story = Оплачено всё до последнего улучшения, для всех и навсегда.
civic-town-monument = Оплачено всё до последнего улучшения. На улице теперь стоит памятник с именами всех, кто вложился.

## Monuments

monument-backers = Строители
monument-points = Очки
monument-own = Твой вклад
monument-others = и ещё { $count }
monument-reading = Читаем имена…
monument-nobody = Имена стёрлись от времени.
refused-no-such-town = Такого города нет.

## Coming back

away-wages =
    { $points ->
        [one] Подработка: { $points } очко
        [few] Подработка: { $points } очка
        [many] Подработка: { $points } очков
       *[other] Подработка: { $points } очка
    }
away-news = Пока тебя не было
away-no-news = В городе всё было тихо.
away-more-funded = И ещё улучшений: { $count }
away-monument = На улице стоит памятник.
away-missed = Прошло без тебя: { $festival }
away-parcel = Соседи приберегли для тебя гостинец.
away-letters = Непрочитанных писем: { $count }
away-letters-where = В любом почтовом ящике
away-plans = Чем заняться
away-no-plans = Срочных дел нет. Поля открыты всегда.
away-festival-on = Идёт сейчас: { $festival }
away-festival-next = Впереди: { $festival }
away-festival-funded = Оплачено на { $percent }
away-fruit = Спелых плодов на твоих деревьях: { $count }
away-quest-ready = Можно продолжить: { $quest }
away-quest-offered = Новая история: { $quest }
away-resident = { $name }, { $room }
away-more-quests = И ещё историй: { $count }
away-requests = Просьб на доске: { $count }
away-requests-ready = Можно сдать: { $count }

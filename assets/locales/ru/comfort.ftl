## Shopping by the handful, and tidying up

shop-buy-several = Купить { $count } за { $price }
shop-sell-several = Продать { $count } за { $price }
shop-fewer = На один меньше
shop-more = На один больше
shop-most = Макс.
shop-mark = Отметить
shop-unmark = Убрать
shop-mark-alike = Все такие
shop-mark-named = Отметить: { $goods }
shop-not-yet = Пока не продаётся
bag-sort = Разложить
refused-no-such-kind = В сумке нет такого раздела.

## The map

map-tab-towns = Города
map-tab-friends = Друзья
map-hint-tabs = Города/друзья
map-choose = Выбери место
map-travel = Телепорт за { $fare }
map-travel-free = Туда, даром
map-travel-closed = В путь
map-you-are-here = Ты здесь
map-in-the-halls = Сначала выйди из залов
map-find = Поиск по имени
map-alone = Больше никого нет в сети.
map-nobody = В сети нет никого с таким именем.
map-more-friends = И ещё { $count }. Введи имя.
refused-no-way-there = Туда нет открытого пути.
refused-fare-changed = Теперь дорога стоит { $fare }.
refused-in-the-halls = В залах телепорт не работает.

## Over the room

boost-gum = Со жвачкой ты прыгаешь и бегаешь иначе
chat-older = Раньше этих строк: { $count }
chat-newer = Новее этих строк: { $count }

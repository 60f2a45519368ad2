### What many panels share. Model-translated from the English.

close = Закрыть
cancel = Отмена
page = Стр. { $page }
page-of = Стр. { $page } из { $pages }
page-previous = Предыдущая страница
page-next = Следующая страница
name-you = { $name } (ты)
name-stranger = Кто-то
purse = У тебя
purse-full = Кошелёк полон
shortfall = Нужно ещё { $amount }
points =
    { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
# РП: ранги престижа.
ranks = { $amount } РП
unit-none = { $number }
unit-times = { $number }×
unit-seconds = { $number } с

waiting-pending = Минутку
waiting-overdue = Сервер не ответил.
waiting-retry = Повторить

hint-select = Листать
hint-choose = Выбрать
hint-move = Идти

key-space = Пробел
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо

action-left = Влево
action-right = Вправо
action-hop = Прыжок
action-duck = Присесть
action-use = Действие
action-chat = Чат
action-hero = Герой
action-bag = Сумка
action-bakery = Пекарня
action-blacksmith = Кузнец
action-haven = Убежище
action-map = Карта
action-players = Кто в сети

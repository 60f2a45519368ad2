### Gardens, cannons, cages and things on the ground; and the goal card's tips. Model-translated from the English.

use-plot = Грядка
use-build = Собрать пушку
use-cannon = Залезть
use-fuse = Зажечь фитиль!
use-cage = Запертая клетка
use-pick-up = Поднять

bag-outdoors = Отнеси туда, где пригодится
bag-drop = Бросить
emote-die = Бросить кубик

garden-title = Сад
garden-free = Свободная грядка
garden-stage-seed = Семечко
garden-stage-sprout = Росток
garden-stage-sapling = Деревце
garden-stage-blossom = В цвету
garden-stage-fruit = Созрело!
garden-stage-withered = Отдыхает
garden-owner = Садовод: { $name }
garden-bears-in = Плоды через { $time }
garden-keeps-for = Провисят ещё { $time }
garden-free-in = Освободится через { $time }
garden-chance = Каждый из трёх плодов: { $chance }
garden-harvest = Каждый плод принесёт { points }.
garden-no-seeds = У тебя нет семян. Их продаёт Садовый сарай на Общем дворе Нового города.
garden-choose = Выбери семечко. Оно растёт, даже когда тебя нет.
garden-not-yours = Ухаживать за деревом и собирать плоды может лишь тот, кто его посадил.
garden-tend = Вертушка ускоряет рост, а каждая фея повышает шанс на плоды. Всё это есть в Садовом сарае.
garden-ripe = Собери всё, и грядка скоро освободится.
garden-resting = Это дерево отдало всё, что могло.
garden-seed = Плоды через { $time }. Шанс каждого: { $chance }
garden-pinwheel = Время роста меньше на { $percent }
garden-fairy = Повышает шанс каждого плода до { $chance }
garden-plant = Посадить
garden-add = Добавить
garden-pick = Собрать

cannon-no-kit = Нужен набор для пушки. Его продаёт Садовый сарай.
cannon-keys =
    { $left } и { $right }: целиться
    Зажми { $hop } и отпусти для выстрела
    { $action }: вылезти

cage-locked = Заперто
cage-rule =
    Откроется, когда на { $switches ->
        [1] кнопку
        [one] { $switches } кнопку
        [few] { $switches } кнопки
        [many] { $switches } кнопок
       *[other] { $switches } кнопки
    } { $slimes ->
        [one] наступит { $slimes } слайм
        [few] наступят { $slimes } разных слайма
        [many] наступят { $slimes } разных слаймов
       *[other] наступят { $slimes } разных слайма
    }.

tip-caption = В ГОРОДЕ
tip-mail-title = Тебе письмо
tip-mail = Ищи почтовый ящик с поднятым флажком.
tip-garden-title = Посади семечко
tip-garden = Одно лежит у сада, далеко на востоке.
tip-cannon-title = Собери свою пушку
tip-cannon = Отнеси набор на площадку с колышками.
tip-clan-title = Создай клан
tip-clan = Отнеси свои знаки к станку на востоке.
tip-invited-title = Приглашение!
tip-invited = Ответь у станка кланов на востоке Нового города.
tip-storage-title = Освободи место в сумке
tip-storage = Сундук на востоке хранит вещи даром.
tip-friends-title = Поиграй с другом
tip-friends = Прыгни ему на голову и катайся. 6 бросает кубик.
tip-cage-title = Откройте клетку вместе
tip-cage = Для её кнопок нужны два слайма.
tip-board-title = Оставь городу записку
tip-board = Доска объявлений бесплатна.
tip-bank-title = Загляни в банк
tip-bank = Копи там очки или переведи их другу.
tip-finds-title = Здесь что-то растёт
tip-finds = Коснись того, что светится. Лавки это купят.

refused-cannot-drop = Здесь это бросить нельзя.
refused-no-such-spot = Здесь для этого нет места.
refused-spot-taken = Кто-то оказался быстрее.
refused-not-a-seed = Это не прорастёт.
refused-not-your-tree = Это не твоё дерево.
refused-no-help-to-tree = Этому дереву это не поможет.
refused-no-fruit = Там нет плода.

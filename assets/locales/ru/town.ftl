### The bag, shops, warps, the music changer and the map. Model-translated from the English.

kind-items = Предметы
kind-outfits = Наряды
kind-accessories = Аксессуары

unknown-room = Локация { $id }
unknown-outfit = Наряд { $id }
unknown-item = Предмет { $id }
unknown-accessory = Аксессуар { $id }
unknown-tool = Инструмент { $id }
unknown-goods-about = Что-то из дальних краёв.

goods-boost = { $bonus } на { $time }
goods-lasts = Действует { $time }

bag-title = Твоя сумка
bag-hint-tabs = Раздел
bag-empty-slot = Пустой карман
bag-empty-about = Пустой карман. Городские лавки помогут это исправить.
bag-worn = Надето
bag-wear = Надеть
bag-take-off = Снять
bag-use = Применить
bag-keepsake = Сувенир: храни или продай
bag-no-hero = На этом сервере нет героя
bag-full = Сумка полна
bag-received = Уже в сумке. Нажми { $key }.
tint-title = Цвет
tint-number = Цвет { $number }

shop-hint-tabs = Купить/продать
shop-tab-buy = Купить
shop-tab-sell = Продать
shop-buy = Купить за { $price }
shop-sell = Продать за { $price }
shop-sells-for = Купят за { $price }
shop-unwanted = Здесь такое не берут
shop-sold-out = Раскуплено до завтра
shop-left = Сегодня ещё { $count } шт.
shop-in-stock = В наличии
shop-empty-shelf = Пустая полка
shop-fund-more = Оплати новые товары в улучшателе
shop-just-sold-out = Это только что раскупили.
shop-failed = Не хватает очков или места в сумке.

warp-title = Зал телепортов
warp-hint-tabs = Список
warp-cities = Города
warp-fields = Поля
warp-dungeons = Подземелья
warp-none = Отсюда таких телепортов нет.
warp-unknown = Направление { $slot }
warp-locked = Оплати в улучшателе: { $upgrade }
warp-locked-unknown = Оплати этот телепорт в улучшателе
warp-needs-rank = Монеты для всех, бои от { $rank } РП
warp-bounty = Очки за монстра: { $points } и больше
warp-way-home = Дорога домой всегда бесплатна
warp-go = В путь за { $fare }

music-title = Проигрыватель
music-day = Днём
music-night = Ночью
music-play = Включить
music-playing = Играет
music-unknown = Песня { $number }
music-fund = Оплати эту песню в улучшателе
music-unbuilt = Проигрывателя пока нет.
music-unbuilt-about = Оплати его в улучшателе.
music-cooling = Город ещё не наслушался прошлой песни.
music-cooling-about =
    Песню можно менять раз в { $hours ->
        [1] городской час
        [one] { $hours } городской час
        [few] { $hours } городских часа
        [many] { $hours } городских часов
       *[other] { $hours } городского часа
    }.
music-chosen = Песня выбрана
music-chosen-about = В своё время суток она зазвучит на весь город.
music-too-late = Кто-то только что сменил песню.

map-title = Мир
map-go-home = Домой, даром
map-to-go = ещё { $points }

map-built = Построено { $done } из { $all }
map-locked = Оплати телепорт
map-cleared = Пройдено
map-needs-rank = Бои от { $rank } РП
map-area = Участок { $area } из { $areas }
map-open = Открыто

### Monsters, gear, the Haven, races and fish. Model-translated from the English in assets/content.

races-meadow_dash-name = Луговой спринт
races-canopy_run-name = Бег по кронам
races-thunder_climb-name = Громовой подъём

monsters-grumpling-name = Ворчунок
monsters-swirlsnail-name = Завитулитка
monsters-thistlebuzz-name = Чертопожужж
monsters-baron_gourd-name = Барон Тыква
monsters-pebblit-name = Камушек
monsters-fudgebat-name = Летучая ириска
monsters-geode_granny-name = Бабуля Жеода
monsters-capling-name = Шляпкин
monsters-acornet-name = Желудёнок
monsters-elder_stump-name = Старец Пень
monsters-pricklepear-name = Колючкин
monsters-tumblecrumb-name = Перекати-крошка
monsters-sheriff_scorch-name = Шериф Пекло
monsters-bogbun-name = Болотный пончик
monsters-wispling-name = Огонёчек
monsters-madam_mire-name = Мадам Трясина
monsters-zaplamb-name = Искробарашек
monsters-sleetbeak-name = Снегоклюв
monsters-tempest_king-name = Король бурь
monsters-cinderpuff-name = Уголёк-пушок
monsters-toastgoyle-name = Гренкулья
monsters-keywarden-name = Ключник
monsters-molten_souffle-name = Лавовое суфле

zones-meadow-name = Клеверный луг
zones-cave-name = Малая пещера
zones-woods-name = Дремучий лес
zones-wastes-name = Пустоши
zones-swamp-name = Болото
zones-peak-name = Грозовой пик

gear-noun-sword = Меч
    .gender = masculine
gear-noun-sabre = Сабля
    .gender = feminine
gear-noun-skewer = Шампур
    .gender = masculine
gear-noun-cake-knife = Нож для торта
    .gender = masculine
gear-noun-mail = Кольчуга
    .gender = feminine
gear-noun-cuirass = Кираса
    .gender = feminine
gear-noun-jerkin = Колет
    .gender = masculine
gear-noun-jelly-mould = Форма для желе
    .gender = feminine
gear-noun-helm = Шлем
    .gender = masculine
gear-noun-visor = Забрало
    .gender = neuter
gear-noun-cap = Шапка
    .gender = feminine
gear-noun-colander = Дуршлаг
    .gender = masculine
gear-noun-gloves = Перчатки
    .gender = plural
gear-noun-gauntlets = Рукавицы
    .gender = plural
gear-noun-mittens = Варежки
    .gender = plural
gear-noun-oven-mitts = Прихватки
    .gender = plural
gear-noun-boots = Сапоги
    .gender = plural
gear-noun-clogs = Башмаки
    .gender = plural
gear-noun-wellies = Калоши
    .gender = plural
gear-noun-slippers = Тапочки
    .gender = plural
gear-noun-amulet = Амулет
    .gender = masculine
gear-noun-locket = Медальон
    .gender = masculine
gear-noun-pendant = Подвеска
    .gender = feminine
gear-noun-charm = Талисман
    .gender = masculine
gear-noun-ring = Кольцо
    .gender = neuter
gear-noun-band = Ободок
    .gender = masculine
gear-noun-signet = Печатка
    .gender = feminine
gear-noun-hoop = Колечко
    .gender = neuter

gear-affixes-damage-name =
    { $gender ->
        [feminine] Свирепая
        [neuter] Свирепое
        [plural] Свирепые
       *[masculine] Свирепый
    } { $noun }
gear-affixes-critchance-name =
    { $gender ->
        [feminine] Счастливая
        [neuter] Счастливое
        [plural] Счастливые
       *[masculine] Счастливый
    } { $noun }
gear-affixes-critmultiplier-name = { $noun } сокрушения
gear-affixes-defence-name =
    { $gender ->
        [feminine] Прочная
        [neuter] Прочное
        [plural] Прочные
       *[masculine] Прочный
    } { $noun }
gear-affixes-attackspeed-name =
    { $gender ->
        [feminine] Быстрая
        [neuter] Быстрое
        [plural] Быстрые
       *[masculine] Быстрый
    } { $noun }
gear-affixes-healspeed-name =
    { $gender ->
        [feminine] Целебная
        [neuter] Целебное
        [plural] Целебные
       *[masculine] Целебный
    } { $noun }
gear-affixes-xp-name = { $noun } чудес
gear-affixes-reflect-name =
    { $gender ->
        [feminine] Шипастая
        [neuter] Шипастое
        [plural] Шипастые
       *[masculine] Шипастый
    } { $noun }
gear-affixes-health-name =
    { $gender ->
        [feminine] Бодрая
        [neuter] Бодрое
        [plural] Бодрые
       *[masculine] Бодрый
    } { $noun }

haven-rooms-hearthstone-name = Очаг
haven-rooms-armory-name = Оружейная
haven-rooms-bedroom-name = Спальня
haven-rooms-training_yard-name = Плац
haven-rooms-trophy_hall-name = Зал трофеев
haven-rooms-garden-name = Сад
haven-rooms-library-name = Библиотека
haven-rooms-watchtower-name = Дозорная башня
haven-rooms-alchemy_lab-name = Лаборатория
haven-rooms-fishing_dock-name = Причал
haven-rooms-workshop-name = Мастерская
haven-rooms-war_room-name = Штаб
haven-rooms-vault-name = Хранилище
haven-rooms-storm_forge-name = Грозовой горн

fishing-fish-minnow-name = Пескарик
fishing-fish-bubble_carp-name = Пузырчатый карп
fishing-fish-pebble_loach-name = Галечный вьюн
fishing-fish-candy_koi-name = Леденцовый кои
fishing-fish-moss_pike-name = Мшистая щука
fishing-fish-lantern_eel-name = Угорь-фонарик
fishing-fish-jelly_puffer-name = Желейный иглобрюх
fishing-fish-thunder_trout-name = Громовая форель
fishing-fish-ghost_fin-name = Призрачный плавник
fishing-fish-golden_crown-name = Золотая корона

### The Commons' goods, residents, letters and boards. Model-translated from the English in assets/content.

outfits-96-name = Гоночная куртка
outfits-96-about = С языками пламени она быстрее.
outfits-231-name = Фартук садовника
outfits-231-about = В каждом кармане земля.
outfits-232-name = Звёздный плащ
outfits-232-about = Скроен из ясной ночи.

accessories-231-name = Грибная шляпка
accessories-231-about = Просьба не срывать.
accessories-232-name = Фонарь шахтёра
accessories-232-about = Чтобы его добыть, понадобились двое.
accessories-233-name = Рожки с сердечками
accessories-233-about = Одно тебе, другое другу.
accessories-234-name = Фуражка почтальона
accessories-234-about = Её сдуло на крышу, пока разносили утреннюю почту.

items-231-name = Семечко солнечники
items-231-about = Посади, и плоды будут через считаные минуты.
items-232-name = Косточка лунной сливы
items-232-about = Посади, прежде чем уйти до завтра.
items-233-name = Солнечника
items-233-about = Только с дерева, ещё тёплая.
items-25-name = Лунная слива
items-25-about = Прохладная, синяя и странно бодрящая.
items-234-name = Садовая фея
items-234-about = Поёт дереву, пока оно не даст плоды.
items-235-name = Красная вертушка
items-235-about = На ветерке дерево растёт быстрее.
items-236-name = Синяя вертушка
items-236-about = Крепкий ветер для дерева.
items-237-name = Золотая вертушка
items-237-about = Целая буря для дерева.
items-26-name = Набор для пушки
items-26-about = Из него выйдет пушка для всех, на один день.
items-51-name = Знак природы
items-51-about = Мэр шлёт его всем, кто победит Барона Тыкву.
items-52-name = Знак земли
items-52-about = Мэр шлёт его всем, кто победит Бабулю Жеоду.
items-238-name = Красный гриб
items-238-about = Дали бы подрасти, стал бы пухлее.
items-58-name = Пухлый гриб
items-58-about = Сорван в самый раз.
items-59-name = Раскисший гриб
items-59-about = На его месте вырастет свежий.
items-21-name = Хвостфир
items-21-about = Сапфир, который виляет хвостом.
items-22-name = Магманис
items-22-about = Цветок, который греет руки.
items-57-name = Пылающий пузырь
items-57-about = Не лопать в помещении.
items-60-name = Звонкая веточка
items-60-about = Звенит, когда никто не слушает.
items-61-name = Блуждающий огонёк
items-61-about = Показывается только по ночам.

tools-1-name = Кирка
tools-1-about = Отличный баланс, и ни разу не была в деле.
tools-2-name = Золотая кирка
tools-2-about = Слишком хороша, чтобы бить ею по камням.

rooms-191-name = Общий двор
rooms-190-name = Садовый сарай

resident-penny = Копеечка
resident-posy = Незабудка

rooms-191-residents-penny-lines-1 = Сбережения можно перевести другу, даже спящему.
rooms-191-residents-penny-lines-2 = Сундук бесплатный. Я дважды проверила.
rooms-190-residents-posy-lines-1 = Деревья растут, пока ты спишь. Я сама видела.
rooms-190-residents-posy-lines-2 = Пушка? Исключительно чтобы пугать ворон.

mail-papers-1-name = Ромашка
mail-papers-2-name = Небо
mail-papers-3-name = Сердечко
mail-papers-4-name = Звёзды
mail-postmaster = Мэр Пудинг
mail-welcome-text = Добро пожаловать в Новый город!##Иди на восток, мимо карусели, и придёшь на Общий двор: там наш банк, наша доска объявлений и наш сад. Я оставил там для тебя семечко.##А вот тебе немного на марки.
mail-rewards-meadow-text = Тебе удалось прогнать Барона Тыкву!##Прими этот Знак природы. Добавь к нему Знак земли, и сможешь основать клан.
mail-rewards-cave-text = Бабуля Жеода очень тебя хвалит, когда не ворчит.##Вот твой Знак земли. Добавь к нему Знак природы, и сможешь основать клан.

boards-categories-1-name = Советы
boards-categories-2-name = События
boards-categories-3-name = Обмен
boards-categories-4-name = Походы
boards-categories-5-name = Шутки
boards-categories-6-name = Разное

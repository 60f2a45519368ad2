### Perks, wishes, rides and monuments. Model-translated from the English in assets/content.

lasting_perks-flower_cart-name = Цветочная тележка
lasting_perks-fountain-name = Фонтан желаний
lasting_perks-slime_statue-name = Статуя Первого слайма
lasting_perks-carousel-name = Карусель
lasting_perks-well-name = Колодец с эхом
lasting_perks-lantern_tree-name = Дерево фонариков
lasting_perks-telescope-name = Портовый телескоп
lasting_perks-swamp_shrine-name = Святилище на болоте
lasting_perks-bandstand-name = Летняя эстрада

civic-about-42-flower_cart = Все лечатся на 10% быстрее.
civic-about-42-fountain = Желание каждый день и на 5% больше снаряжения для всех.
civic-about-42-slime_statue = Все получают на 3% больше опыта.
civic-about-42-carousel = Катание с друзьями, и все атакуют на 2% быстрее.
civic-about-121-well = Ответ каждый день, и у всех клюёт на 10% раньше.
civic-about-121-lantern_tree = Все получают на 15% больше опыта, пока их нет.
civic-about-121-telescope = Находка каждый день и +2% к шансу крита для всех.
civic-about-121-swamp_shrine = У всех на 5% больше защиты.
civic-about-121-bandstand = Все наносят на 3% больше урона.

civic-monuments-42-name = Звезда основателей
civic-monuments-42-inscription = В одиночку её не поднять. Эти слаймы построили Новый город, монетка за монеткой.
civic-monuments-121-name = Огонь гавани
civic-monuments-121-inscription = Старый город совсем затих. Эти слаймы переплыли залив и снова зажгли его фонари.

rooms-42-things-fountain-verb = Загадать желание
rooms-121-things-well-verb = Спросить колодец
rooms-121-things-telescope-verb = Посмотреть

sayings-wish_wisdom = Ты загадываешь стать мудрее. Вода будто кивает.
sayings-wish_strength = Ты загадываешь стать сильнее. Твоё желе крепнет.
sayings-wish_luck = Ты загадываешь удачу. Далеко в полях что-то блеснуло.
sayings-wish_riches = Ты загадываешь богатство. Фонтан выкашливает немного мелочи.
sayings-wish_garden = Ты загадываешь сад. Всплывает семечко, а на нём сидит фея.
sayings-wish_made = Одно желание в день. Фонтан ещё трудится над твоим.
sayings-well_fish = Ты спрашиваешь, клюёт ли сегодня. «Клюёт! Клюёт!» — отвечает колодец.
sayings-well_courage = Ты спрашиваешь, хватит ли тебе сил. «Хватит! Хватит!» — отвечает колодец.
sayings-well_bucket = Ты кричишь «Привет!». Кто-то снизу поднимает ведро с монетами.
sayings-well_asked = Привет! …ивет! …приходи завтра!
sayings-telescope_star = Прямо перед линзой падает звезда. Это точно к удаче.
sayings-telescope_monsters = Ты смотришь, как дремлют монстры, и запоминаешь их слабые места.
sayings-telescope_bottle = В гавань заплывает бутылка. В ней что-то звенит!
sayings-telescope_used = На сегодня смотреть больше не на что. Кто-то на вершине глядит в ответ.
sayings-carousel = Голова кружится и полна идей. А с другом ещё лучше.
sayings-carousel_together = Круг за кругом, бок о бок. Теперь тебе всё по плечу.

### Callings, skills and perks. Model-translated from the English in assets/content.

callings-guardian-name = Страж
callings-guardian-about = Стоит впереди со сковородкой и всех бережёт.
callings-slinger-name = Стрелок
callings-slinger-about = Больно бьёт издалека шариками жвачки.
callings-cheerer-name = Заводила
callings-cheerer-about = Взбивает какао и боевой дух для всего отряда.

skills-bash-name = Сковородкой!
skills-bash-about = Звонкий удар прерывает атаку мелкого монстра.
skills-spin-name = Отжим
skills-spin-about = Вихрем бьёт всех вокруг.
skills-bulwark-name = Крышка
skills-bulwark-about = Укрывает тебя и всех друзей рядом.
skills-snipe-name = Зубодробилка
skills-snipe-about = Один мощный выстрел издалека.
skills-hail-name = Град жвачки
skills-hail-about = Сыплется на трёх ближайших монстров.
skills-mark-name = Липкая мишень
skills-mark-about = Монстр, к которому она липнет, получает больше урона от всех.
skills-sprinkles-name = Буря посыпки
skills-sprinkles-about = Осыпает двух ближайших монстров.
skills-mend-name = Горячее какао
skills-mend-about = Лечит тебя и друзей, поднимает лопнувших.
skills-cheer-name = Громкое ура
skills-cheer-about = Ты и все друзья рядом бьёте сильнее.

perks-choices-wallop-name = Силач
perks-choices-plump-name = Пухляш
perks-choices-bouncy-name = Прыгун
perks-choices-zippy-name = Шустрик
perks-choices-curious-name = Почемучка
perks-choices-showy-name = Артист
perks-choices-lucky-name = Везунчик
perks-choices-rubbery-name = Крепыш
perks-choices-eager-name = Непоседа

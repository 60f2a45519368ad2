### The hero's panel, and what stats, gear and bonuses are called. Model-translated from the English.

hero-title = Твой герой
hero-hint-tabs = Раздел
hero-character = Персонаж
hero-breakdown = Детали
hero-calling = Призвание
hero-achievements = Достижения
hero-other-achievements = Прочее
hero-level = Ур. { $level }

sheet-own = Своё
sheet-gear = Вещи
sheet-anvil = Ковка
sheet-haven = Убеж.
sheet-calling = Призвание
sheet-rank = Ранг
sheet-boosts = Бонусы
sheet-total = Итого

sheet-empty = { $slot }: пока нет
sheet-empty-about = Монстры роняют снаряжение, а ты надеваешь лучшее.

sheet-lock = Закрепить
sheet-unlock = Открепить
sheet-wear = Надеть
sheet-locked-about = Добыча это не заменит.
sheet-unlocked-about = Добыча получше это заменит.
sheet-spares = Запас
sheet-spares-about = Здесь ждёт свежая добыча. Старая становится очками.
sheet-no-change = Без изменений

calling-choose = Выбрать: { $calling }
calling-own = Твоё призвание
calling-favours = Упор на { $attributes }: +{ $percent }
calling-town-only = Только в городе
skill-cooldown = Раз в { $seconds } с
perk-title = Таланты
perk-waiting = Тебя ждёт талант
perk-next = Следующий талант ждёт на ранге { $rank }.
perk-rank = Ранг { $rank }
perk-rank-open = Ранг { $rank }: выбери один
perk-take = Взять
perk-swap = Смена: { $price }

knack-damage = +{ $percent } к урону
knack-health = +{ $percent } к здоровью
knack-defence = +{ $percent } к защите
knack-attack-speed = +{ $percent } к темпу атаки
knack-crit = +{ $percent } к шансу крита
knack-thorns = +{ $percent } к шипам
knack-stomp = +{ $percent } к удару сверху
knack-skill = +{ $percent } к силе навыков
knack-recharge = +{ $percent } к темпу навыков
knack-xp = +{ $percent } к опыту

stat-str = СИЛ
stat-int = ИНТ
stat-con = ВЫН
stat-dex = ЛОВ
stat-wis = МДР
stat-cha = ХАР
stat-damage = Урон
stat-health = Здоровье
stat-defence = Защита
stat-crit-chance = Шанс крита
stat-crit-power = Сила крита
stat-double-strike = Двойной удар
stat-thorns = Шипы
stat-attack-time = Время атаки
stat-healing-time = Время лечения
stat-multiplier = Множитель
stat-xp-rate = Прирост опыта
stat-stomp = Удар сверху
stat-skill = Сила навыков
stat-recharge = Темп навыков

slot-weapon = Оружие
slot-armor = Броня
slot-helmet = Шлем
slot-gloves = Перчатки
slot-boots = Обувь
slot-amulet = Амулет
slot-ring = Кольцо
rarity-common = ОБЫЧНОЕ
rarity-magic = ВОЛШЕБНОЕ
rarity-rare = РЕДКОЕ
rarity-epic = ЭПИЧЕСКОЕ
rarity-legendary = ЛЕГЕНДАРНОЕ

virtue-health = здоровье
virtue-crit-power = сила крита
virtue-damage = урон
virtue-crit = крит
virtue-defence = защита
virtue-speed = скорость
virtue-healing = лечение
virtue-xp = опыт
virtue-thorns = шипы

bonus-damage = Урон +{ $percent }
bonus-defence = Защита +{ $percent }
bonus-attack-speed = Скорость атаки +{ $percent }
bonus-crit = Шанс крита +{ $percent }
bonus-double-strike = Двойные удары +{ $percent }
bonus-heal-time = Время лечения -{ $percent }
bonus-heal-speed = Скорость лечения +{ $percent }
bonus-xp = Опыт +{ $percent }
bonus-away-xp = Опыт вне игры +{ $percent }
bonus-drops = Шанс добычи +{ $percent }
bonus-rarity = Редкие вещи +{ $percent }
bonus-fishing-time = Время до поклёвки -{ $percent }
bonus-double-catch = Двойной улов +{ $percent }
bonus-race-prize = Призы забегов +{ $percent }
bonus-vault =
    Хранит { $count } { $count ->
        [one] вещь
        [few] вещи
        [many] вещей
       *[other] вещи
    } при престиже
bonus-forge = Здесь куют Громобой

prestige-title = Престиж
prestige-level = Уровень { $level } из { $needed }
prestige-confirm = Да, начать заново
prestige-too-early = Нужен уровень { $level }
prestige-about = С рангами каждая новая жизнь идёт быстрее. Ими же платят за Убежище и работу кузнеца.
prestige-refund = Престиж возвращает и потраченные ранги: до { $percent } от твоего лучшего ранга.
haven-about-best-rank = Комнаты остаются навсегда. Сила зависит от лучшего ранга, так что траты тебя не ослабят.
prestige-vault = В Хранилище { $kept } из { $room }:
prestige-gain = ПОЛУЧИШЬ
prestige-balance = Ранги для трат
prestige-multiplier = Множитель опыта
prestige-cap = Предел атрибутов
prestige-lose = ПОТЕРЯЕШЬ
prestige-lose-level = Уровень
prestige-lose-points = Очки атрибутов
prestige-lose-gear = Снаряжение
prestige-lose-zones = Пройденные зоны
prestige-lose-spares = Запас (станет очками)
prestige-keep = СОХРАНИШЬ
prestige-keep-goods = Очки и товары
prestige-keep-towns = Города
prestige-keep-bakery = Пекарня
prestige-keep-anvil = Усиление
prestige-kept = с тобой
prestige-done = Ранг { $rank }!
prestige-done-story = С чистого листа и с новыми силами. Первые зоны пролетят незаметно.

stats-title = Статистика
stats-adventure = ПРИКЛЮЧЕНИЯ
stats-kills = Побеждено монстров
stats-bosses = Побеждено боссов
stats-dungeons = Пройдено подземелий
stats-level = Лучший уровень
stats-rank = Лучший ранг
stats-prestiges = Престижей
stats-haven-rooms = Комнат Убежища
stats-town = ГОРОД
stats-coins = Собрано монет
stats-invested = Вложено очков
stats-funded = Оплачено улучшений
stats-purchases = Покупок
stats-warps = Телепортаций
stats-fish = Поймано рыб
stats-races = Завершено забегов
stats-enhancement = УСИЛЕНИЕ
stats-attempts = Попыток
stats-successes = Успехов
stats-failures = Неудач
stats-highest = Высший уровень

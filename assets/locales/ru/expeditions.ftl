### The dungeon and the Storm Spire: their gates, their halls and the boons. Model-translated from the English.

use-spire = Подняться
gate-doors = Пройди комнату и выбери дверь по знаку: бой, сокровище, привал или элита.
gate-boons = Каждый элитный враг оставляет дар до конца похода. У одного из них ключ от босса.
gate-by-itself-about = Герой сражается и выбирает двери без тебя.
gate-go-in = Войти
gate-inside = УЖЕ ВНУТРИ
gate-join = К ним
gate-way-out = Выход

spire-about = Этажи без конца, один труднее другого. На каждом { $every }-м ждут босс и подвох.
spire-start = Твой подъём начнётся с этажа { $floor }.
spire-prize = Пройди этаж { $floor }: это рекорд и { $ranks } РП.
spire-go-in = Начать подъём
spire-shut = Победи последнего босса
spire-board = Лучшие подъёмы
spire-own-best = Твой рекорд: этаж { $floor }
spire-nobody = Пока не пройден ни один этаж.
spire-floor = Этаж { $floor }

hall-depth = Глубина { $level }
hall-by-itself = Автопоход
hall-leave = Выйти
hall-stake = На кону: { $amount }
hall-stake-deeper = Ставка за спуск: { $amount }

boon-title = Выбери дар
boon-about = Он действует до конца похода.
boon-waiting = Выбери дар
boon-held = { $name }: { $effect }

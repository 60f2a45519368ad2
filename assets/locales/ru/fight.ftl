### Fights, as they are played. Model-translated from the English.

# A monster's gender is not given, so an adjective cannot agree with it.
fight-crowned = { $monster } в короне
fight-combo = Комбо ×{ $count }
fight-dodged = Мимо!
fight-help-up = Коснись и подними!
fight-by-hand = Вручную
fight-by-itself = Автобой

lesson-stomp = Прыгни сверху!
lesson-hop = Перепрыгни!
lesson-duck = Присядь!
lesson-aside = В сторону!

action-skill-1 = Первый навык
action-skill-2 = Второй навык
action-skill-3 = Третий навык

door-fight = Бой
door-treasure = Сокровище
door-rest = Привал и лечение
door-elite = Элита и дар
door-boss = Босс
door-home = Домой со всей добычей
door-deeper = Глубже, на кону { $points }
door-up = Следующий этаж

news-spire-record = Новый рекорд: этаж { $floor }
news-spire-ranks = +{ $ranks } РП

### Boons and the Storm Spire. Model-translated from the English in assets/content.

delving-boons-chilli-name = Сердце с перцем
delving-boons-dumpling-name = Пузо-пельмень
delving-boons-anvil_boots-name = Чугунные сапоги
delving-boons-espresso-name = Эспрессо
delving-boons-fireworks-name = Карманный салют
delving-boons-egg_timer-name = Таймер для яиц
delving-boons-burnt_crust-name = Горелая корочка
delving-boons-wishbone-name = Косточка удачи
delving-boons-recipe-name = Забытый рецепт

spire-name = Грозовой шпиль
spire-twists-retinue-name = Свита
spire-twists-retinue-about = Босс привёл компанию.
spire-twists-tailwind-name = Попутный ветер
spire-twists-tailwind-about = Атаки идут гораздо быстрее.
spire-twists-glass-name = Карамель
spire-twists-glass-about = Босс хрупок, но бьёт вдвое больнее.
spire-twists-twins-name = Дуэт
spire-twists-twins-about = Два босса на одном этаже.

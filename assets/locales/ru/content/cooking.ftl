### Dishes and recipes. Model-translated from the English in assets/content.

items-240-name = Тост с пескариком
items-240-about = Всегда падает рыбкой вверх.
items-241-name = Крамбл из печенья
items-241-about = Крошить разрешается.
items-242-name = Грибной суп
items-242-about = Как одеяло, только мокрее.
items-243-name = Уха из карпа
items-243-about = Пузыри так и задуманы.
items-244-name = Пирожок с солнечникой
items-244-about = Ломтик летнего дня.
items-245-name = Вьюн на шпажке
items-245-about = Осторожно, галька.
items-246-name = Роллы с кои
items-246-about = Не подавать перед сном.
items-247-name = Желе из иглобрюха
items-247-about = Не родственник.
items-248-name = Пирог с угрём
items-248-about = Легко найти в темноте.
items-249-name = Лунный пудинг
items-249-about = Убывает, пока ешь.
items-250-name = Рагу из щуки
items-250-about = На двадцать персон.
items-251-name = Грозовой пир
items-251-about = Считай секунды от укуса до раската.

recipes-carp_chowder-hint = Базилик подумывает о несладком.
recipes-sunberry_tart-hint = Незабудка знает, что делать с урожаем.
recipes-loach_skewer-hint = Капитан Рассол уверяет, что сам это придумал.
recipes-koi_rolls-hint = Моти ищет ракетное топливо.
recipes-puffer_jelly-hint = Клякса готовит для одной привереды.
recipes-eel_pie-hint = Малёк, может, и расскажет. Со временем.
recipes-moonplum_pudding-hint = Базилику ещё надо это заслужить.
recipes-pike_stew-hint = У Бабушки Айвы где-то есть большой котёл.
recipes-storm_feast-hint = Бабушка Айва бережёт его для полного стола.

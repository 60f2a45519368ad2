### Festivals, their giants and their keepsakes. Model-translated from the English in assets/content.

festivals-kinds-lantern-name = Праздник фонариков
festivals-kinds-lantern-about = Все отправляют желания в небо на фонариках. Кто-то пушистый заметил свет.
festivals-kinds-lantern-game-hint = Прыгай за фонариками
festivals-kinds-harvest-name = Ярмарка урожая
festivals-kinds-harvest-about = Яблок столько, что они падают с ясного неба. Пугало хочет их вернуть.
festivals-kinds-harvest-game-hint = Лови яблоки на лету
festivals-kinds-snow-name = Снежный день
festivals-kinds-snow-about = По улице разбежались снежки. Кто-то очень большой пришёл поиграть.
festivals-kinds-snow-game-hint = Догоняй прыгучие снежки

monsters-lantern_moth-name = Матушка Моль
monsters-harvest_scarecrow-name = Дед Соломыч
monsters-snow_yeti-name = Большой Буран

accessories-239-name = Шляпа-фонарик
accessories-239-about = Мотыльки полетят за тобой куда угодно.
accessories-240-name = Тыквенная кепка
accessories-240-about = Первое место среди шляп и овощей.
accessories-241-name = Снежная шапочка
accessories-241-about = Йети грел в ней варёное яйцо.

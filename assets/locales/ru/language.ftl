### Model-translated.

language-name = Русский

number-group = {"\u00A0"}
number-point = ,
number-percent = { $number }%
number-short =
    { $number } { $power ->
       *[6] млн
        [9] млрд
        [12] трлн
        [15] квдр.
        [18] квнт.
        [21] скст.
        [24] септ.
        [27] окт.
        [30] нон.
        [33] дец.
    }
number-spoken =
    { $number } { $power ->
       *[6] миллион
        [9] миллиард
        [12] триллион
        [15] квадриллион
        [18] квинтиллион
        [21] секстиллион
        [24] септиллион
        [27] октиллион
        [30] нониллион
        [33] дециллион
    }{ $number ->
        [one] {""}
        [many] ов
       *[other] а
    }

duration-s = { $count } с
duration-m = { $count } мин
duration-h = { $count } ч
duration-d = { $count } д
duration-pair = { $large } { $small }
duration-days =
    { $count } { $count ->
        [one] день
        [many] дней
       *[other] дня
    }
duration-years =
    { $count } { $count ->
        [one] год
        [many] лет
       *[other] года
    }
duration-ages = { $amount } лет
duration-never = никогда

gear-fine =
    { $gender ->
       *[masculine] Добротный
        [feminine] Добротная
        [neuter] Добротное
        [plural] Добротные
    } { $noun }

### Fishing. Model-translated from the English.

fishing-use = Рыбачить
fishing-title = Рыбалка
fishing-pond = Твой слайм рыбачит с мостков
fishing-waiting = Ждём поклёвки...
fishing-bite = Клюёт! Подсекай на зелёном.
fishing-escaped = Сорвалась.
fishing-caught =
    { $count ->
        [1] { $fish }, { $centimetres } см!
       *[other] Сразу две! { $fish }, { $centimetres } см!
    }
fishing-unknown = Рыба
fishing-reel = Подсечь
fishing-relax = Или просто отдыхай: в { $percent }% поклёвок рыба ловится сама.
fishing-log =
    Дневник: { $found } из { $kinds } { $kinds ->
        [one] вида
        [few] видов
        [many] видов
       *[other] вида
    }
fishing-sell = Продать всё за { $points }
fishing-nothing = Продавать пока нечего
fishing-record = { $count } шт., рекорд { $centimetres } см
fishing-unsold = На продажу: { $count } по { $price }
fishing-not-caught = Ещё не попадалась
fishing-lives-in = Водится: { $room }
fishing-lives-anywhere = Водится в любом пруду

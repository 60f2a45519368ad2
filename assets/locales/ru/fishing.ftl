### Fishing. Model-translated from the English.

fishing-use = Рыбачить
fishing-title = Дневник рыбака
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
fishing-reeling = Тянем...
fishing-open-log = Дневник
fishing-stop = Хватит
fishing-walk-off = Уйти
fishing-relax = Без подсечки рыба ловится сама в { $percent }% поклёвок.
fishing-log =
    Поймано: { $found } из { $kinds } { $kinds ->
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

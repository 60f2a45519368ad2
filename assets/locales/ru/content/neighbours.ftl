### What the neighbours say. Model-translated from the English in assets/content.

rooms-42-residents-basil-talk-1-text = Чувствуешь запах гари? Нет? Вот это меня и тревожит.
rooms-42-residents-basil-talk-2-text = Печи работают, пока тебя нет. Я не ложусь, на всякий случай.
rooms-42-residents-basil-talk-3-text = Я поднялся в три. Тесто — в четыре.
rooms-42-residents-basil-talk-4-text = Не спится. Вдруг я нужен булочкам?
rooms-42-residents-basil-talk-5-text = Автомат с газировкой! Спасибо, { $helper }! Он шипит. Он должен шипеть?
rooms-42-residents-basil-talk-6-text = Яблоки с неба, а у меня всего девять форм для пирогов!
rooms-42-residents-basil-talk-7-text = Миллион печенек, { $name }. Я переживал за каждую.
rooms-42-residents-basil-talk-8-text = «Пусть упражняется», — сказала она. Я вставил это в рамку.
rooms-42-residents-basil-talk-9-text = Всё утро не открывал печь. Это легко, когда печёшь прилично.

rooms-42-residents-mochi-talk-1-text = Если прыгнуть ещё раз, пока не упала, — это полёт. Я УЖЕ почти!
rooms-42-residents-mochi-talk-2-text = Привет, { $name }! Привет! Я это уже говорила. Привет!
rooms-42-residents-mochi-talk-3-text = ЖВАЧКА! У нас есть ЖВАЧКА! Следующий пузырь назову так: { $helper }.
rooms-42-residents-mochi-talk-4-text = Я не хочу спать. Я просто очень долго моргаю.
rooms-42-residents-mochi-talk-5-text = СНЕГ! Небо само идёт ко МНЕ!
rooms-42-residents-mochi-talk-6-text = Даже фонарики летают. Я за них рада. В основном.
rooms-42-residents-mochi-talk-7-text = ЗОЛОТАЯ медаль? Можно лизнуть?
rooms-42-residents-mochi-talk-8-text = Я проехала сорок кругов, и теперь город не останавливается!
rooms-42-residents-mochi-talk-9-text = А я, между прочим, сейчас лечу. Над Общим двором. Всё идёт отлично.

rooms-42-residents-fern-talk-1-text = Пункт первый: составить список. Ну вот, день начался хорошо.
rooms-42-residents-fern-talk-2-text = Что попало в улучшатель, то останется для всех. Люблю порядок.
rooms-42-residents-fern-talk-3-text = В автомате со жвачкой есть и твоя доля, { $name }. Ставлю тебе звёздочку на полях.
rooms-42-residents-fern-talk-4-text = Телепорт в пещеру открыт! Первая строчка в списке помощников: { $helper }.
rooms-42-residents-fern-talk-5-text = Пункт сороковой: лечь спать. Всё время переношу его на завтра.
rooms-42-residents-fern-talk-6-text = Веселись. Это есть в расписании, с двух до четырёх.
rooms-42-residents-fern-talk-7-text = В Старом городе тоже есть улучшатель. Целый второй список! Мне пришлось присесть.
rooms-42-residents-fern-talk-8-text = Я не любуюсь птичкой. Я её курирую.
rooms-42-residents-fern-talk-9-text = Везде стоят галочки. Кое-где ставлю по второй, для души.
rooms-42-residents-fern-talk-10-text = Птенцы вылупились. Самый громкий — Сто Первый.

rooms-42-residents-tinder-talk-1-text = Ой! Привет. Я тут просто, э-э. Огонь.
rooms-42-residents-tinder-talk-2-text = Можешь постоять тут, если холодно. Говорить не обязательно.
rooms-42-residents-tinder-talk-3-text = Люблю это время. Видно каждую искру.
rooms-42-residents-tinder-talk-4-text = Теперь у нас есть точильные камни. Хотел сказать «спасибо, { $helper }», но спрятался.
rooms-42-residents-tinder-talk-5-text = Очень красиво. Я радуюсь из-за наковальни.
rooms-42-residents-tinder-talk-6-text = Начинаешь заново и становишься крепче. С железом так же.
rooms-42-residents-tinder-talk-7-text = Тебе явился кузнец! После неудачного удара остаётся жар. Ничего не пропадает.
rooms-42-residents-tinder-talk-8-text = Я попробовал сделать щит. Это половник.
rooms-42-residents-tinder-talk-9-text = Сегодня кузнец спросил моё мнение. И оно у меня было!

rooms-42-residents-plum-talk-1-text = Я никуда не езжу. Просто люблю смотреть, как прибывают.
rooms-42-residents-plum-talk-2-text = Все, кто возвращается из подземелья, пахнут гренками.

rooms-190-residents-posy-talk-1-text = Ой, привет. Я была папоротником. Не Папороткой, просто папоротником.
rooms-190-residents-posy-talk-2-text = С вертушкой дерево растёт быстрее. По-моему, они любят сплетни.
rooms-190-residents-posy-talk-3-text = Роса пришла. Она никогда не остаётся, но всегда приходит.
rooms-190-residents-posy-talk-4-text = Тише. Лунные сливы думают.
rooms-190-residents-posy-talk-5-text = У моего горошка теперь есть тележка. Он всегда мечтал о странствиях и шепчет: «Спасибо, { $helper }».
rooms-190-residents-posy-talk-6-text = Эти яблоки сажала не я. Интересно, кто там наверху садовник?
rooms-190-residents-posy-talk-7-text = Кто-то укрыл сад одеялом.
rooms-190-residents-posy-talk-8-text = Я читаю трём росткам вслух. Пока им больше нравятся грустные места.
rooms-190-residents-posy-talk-9-text = Они улыбаются весь день. Придётся увидеть какой-нибудь другой сон.

rooms-84-residents-mayor-custard-talk-1-text = Друзья! Соседи! А, это только ты. Тогда то же самое, но в единственном числе!
rooms-84-residents-mayor-custard-talk-2-text = У меня три тезиса, и в первом девять частей.
rooms-84-residents-mayor-custard-talk-3-text = Занесите в протокол: никто не внёс больше, чем { $helper }. Крупными буквами.
rooms-84-residents-mayor-custard-talk-4-text = Ратуша никогда не спит. Она прикрывает глаза от имени общественности.
rooms-84-residents-mayor-custard-talk-5-text = Проигрыватель! Когда я говорю, его делают громче. Для торжественности.
rooms-84-residents-mayor-custard-talk-6-text = Объявляю праздник открытым! Уже начали? Какая инициатива!
rooms-84-residents-mayor-custard-talk-7-text = Первый слайм. Говорят, он основал город четырьмя словами. Бедняга.
rooms-84-residents-mayor-custard-talk-8-text = Город достроен, и у меня нет слов. Позволь развить эту мысль.
rooms-84-residents-mayor-custard-talk-9-text = Погода побеждена, { $name }. Мэры обещали это веками.
rooms-84-residents-mayor-custard-talk-10-text = О моей речи до сих пор говорят. Некоторые знают её наизусть.

rooms-121-residents-captain-brine-talk-1-text = Однажды я уплыл так далеко на запад, что пришлось возвращаться за тенью.
rooms-121-residents-captain-brine-talk-2-text = Паром бесплатный. А за байки платишь тем, что слушаешь.
rooms-121-residents-captain-brine-talk-3-text = Алая заря? Это я красил. От борта осталось.
rooms-121-residents-captain-brine-talk-4-text = Видишь звезду? Подвозил её как-то.
rooms-121-residents-captain-brine-talk-5-text = За водой праздник! Прыгай на борт, успеем раньше великана.
rooms-121-residents-captain-brine-talk-6-text = Теперь правлю домой на дерево фонариков. Да здравствует { $helper }!
rooms-121-residents-captain-brine-talk-7-text = Славный телескоп. Только не наводи на волны, когда я смотрю.
rooms-121-residents-captain-brine-talk-8-text = Сорок лет, и ни одного пассажира не потерял. Это, кстати, правда.
rooms-121-residents-captain-brine-talk-9-text = Большое, синее и никак не кончается. Каждый рейс рассказываю. Никто не верит.

rooms-121-residents-granny-quince-talk-1-text = Есть будешь? Это не вопрос. Ешь.
rooms-121-residents-granny-quince-talk-2-text = В моё время мы прыгали в гору в обе стороны и радовались видам.
rooms-121-residents-granny-quince-talk-3-text = Ты знаешь, который час? Надень шарф.
rooms-121-residents-granny-quince-talk-4-text = Уже на ногах или ещё на ногах? Молчи. Сама вижу.
rooms-121-residents-granny-quince-talk-5-text = Колодец починили. Наконец хоть кто-то со мной во всём согласен.
rooms-121-residents-granny-quince-talk-6-text = Говорят, за всей этой стройкой стоит { $helper }. Вот что значит воспитание.
rooms-121-residents-granny-quince-talk-7-text = Этот праздник отсюда слышно. А притопываю я от возмущения.
rooms-121-residents-granny-quince-talk-8-text = Всё как в те годы, когда я была капелькой. Даже лучше. Никому не говори.
rooms-121-residents-granny-quince-talk-9-text = Опять рагу. Осталось девятнадцать дней.
rooms-121-residents-granny-quince-talk-10-text = Ужин в семь, { $name }. Теперь он всегда в семь.

rooms-121-residents-minnow-talk-1-text = Угу.
rooms-121-residents-minnow-talk-2-text = Клюёт. Или нет. И так хорошо.
rooms-121-residents-minnow-talk-3-text = Туман. Самое лучшее.
rooms-121-residents-minnow-talk-4-text = Луна в пруду. Ни разу не поймал. Но поклёвывает.
rooms-121-residents-minnow-talk-5-text = Шумят там. Ну и славно.
rooms-121-residents-minnow-talk-6-text = Колодец починили. Клюёт быстрее. Спасибо, { $helper }.
rooms-121-residents-minnow-talk-7-text = Восемь видов. Неплохо. Это была большая похвала.
rooms-121-residents-minnow-talk-8-text = Оркестр ничего. Карпы любят вальс.
rooms-121-residents-minnow-talk-9-text = Не видать её. Не к спеху.
rooms-121-residents-minnow-talk-10-text = Занял тебе место, { $name }.

rooms-126-residents-smudge-talk-1-text = Ты меня не видишь. Но как я выгляжу?
rooms-126-residents-smudge-talk-2-text = Мешок? Бельё. Звенит, потому что очень чистое.
rooms-126-residents-smudge-talk-3-text = Рабочее время. Иди так, будто ты урна.
rooms-126-residents-smudge-talk-4-text = Полдень. Кошмар. Ни одной тени, чтобы постоять.
rooms-126-residents-smudge-talk-5-text = Все на празднике, все двери настежь. Я обошёл и закрыл. Сквозняки.
rooms-126-residents-smudge-talk-6-text = Ходит слух, что { $helper } просто так раздаёт очки. В чём подвох?
rooms-126-residents-smudge-talk-7-text = Опять фонари. Кто-нибудь подумает о малом бизнесе?
rooms-126-residents-smudge-talk-8-text = Царапины? Разошлись с начальницей во взглядах на купание.
rooms-126-residents-smudge-talk-9-text = Улика сидит у всех на виду, а я сплю как никогда спокойно.

rooms-44-residents-velvet-talk-1-text = В этом сезоне носят круглое, душечка. Как всегда.
rooms-44-residents-velvet-talk-2-text = Наконец-то смокинги! { $helper } знает толк в моде.
rooms-44-residents-velvet-talk-3-text = Лента самого мэра! У меня нет ничего лучше, и это больно.

rooms-45-residents-pearl-talk-1-text = Шляпа — это объятие для макушки.
rooms-45-residents-pearl-talk-2-text = Завезли кошачьи ушки! Мне всё время предлагают рыбу.
rooms-45-residents-pearl-talk-3-text = У великана есть шляпа, какой мне нигде не достать. Иди и выиграй её.

rooms-46-residents-sorrel-talk-1-text = Всячина слева. Впрочем, в зельях тоже всячина.
rooms-46-residents-sorrel-talk-2-text = Завезли клеверный чай. Первую чашку получит { $helper }.
rooms-46-residents-sorrel-talk-3-text = Открыто всю ночь. Склянки светятся, всё равно не уснуть.

rooms-51-residents-comet-talk-1-text = Место у окна или у вихря? Оба у вихря.
rooms-51-residents-comet-talk-2-text = Следующая остановка — Старый город. Паром обратно бесплатный, но с байкой.

rooms-191-residents-penny-talk-1-text = Я всё пересчитала дважды. И ещё разок, для удовольствия.
rooms-191-residents-penny-talk-2-text = На этом змее лицо Моти. Наверное, надо помахать.

rooms-123-residents-bobbin-talk-1-text = Ни рукавов, ни штанин. Шить на слаймов — одна радость.
rooms-123-residents-bobbin-talk-2-text = Теперь я сама оставляю ей клубок. Чтобы не утруждалась.
rooms-123-residents-bobbin-talk-3-text = Не колыхайся, золотце. Три раза мерила, и вышло три разных слайма.
rooms-123-residents-bobbin-talk-4-text = Ещё один рядок. Я это с ужина говорю.
rooms-123-residents-bobbin-talk-5-text = Пауки трудились всю ночь. Какие ровные петли.
rooms-123-residents-bobbin-talk-6-text = Мантии волшебника! Спасибо, { $helper }. Закрою глаза, и всё звёзды, звёзды.
rooms-123-residents-bobbin-talk-7-text = Латы — то же вязание, золотце, только громче.
rooms-123-residents-bobbin-talk-8-text = Не трогай рукав. Он только что поджарил булочку.
rooms-123-residents-bobbin-talk-9-text = Сегодня он так нежно прикрыл мою дверь. У ветра это значит «спасибо».

rooms-124-residents-barnacle-talk-1-text = Здесь всё в единственном экземпляре. На складе есть ещё.
rooms-124-residents-barnacle-talk-2-text = Короны! Спасибо, { $helper }. На этом пароме ездит уйма королей.

rooms-125-residents-nettle-talk-1-text = Перед употреблением взболтать. Тебя, я имею в виду.
rooms-125-residents-nettle-talk-2-text = Болото открыто. Если огонёк позовёт за собой, откажи вежливо, но твёрдо.
rooms-125-residents-nettle-talk-3-text = Я сплетен не повторяю, так что слушай с первого раза.
rooms-125-residents-nettle-talk-4-text = Не спится? Базилику тоже. И мэру. У меня список.
rooms-125-residents-nettle-talk-5-text = Принять одно утро, запить водой. Повторять ежедневно.
rooms-125-residents-nettle-talk-6-text = Четырёхлистный клевер! Я тебе не говорила, но { $helper } — сама щедрость.
rooms-125-residents-nettle-talk-7-text = Праздник! К завтраку я буду знать всё.
rooms-125-residents-nettle-talk-8-text = Ничего нового. Совсем ничего. Спроси о другом, скорее.
rooms-125-residents-nettle-talk-9-text = Теперь, когда я храню тайны, мне такое рассказывают! Ты не ПОВЕРИШЬ... нет.

rooms-127-residents-vesper-talk-1-text = Камни предвидели твой приход. А ещё они слышали дверь.
rooms-127-residents-vesper-talk-2-text = На пике тихо. Камни не знают, о чём теперь зловеще молчать.

rooms-128-residents-sir-aspic-talk-1-text = Стой! Благодарю. Проходи. Я просто поддерживаю форму.
rooms-128-residents-sir-aspic-talk-2-text = Убежище найдено! Я искал его годами, но в этом шлеме мало что видно.
rooms-128-residents-sir-aspic-talk-3-text = Стой, кто идёт? Никто? Проходи, никто.
rooms-128-residents-sir-aspic-talk-4-text = Смена караула! Я поворачиваюсь кругом.
rooms-128-residents-sir-aspic-talk-5-text = Теперь я охраняю проигрыватель. Спасибо, { $helper }! Ни одна мелодия не сбежала.
rooms-128-residents-sir-aspic-talk-6-text = Латы в продаже! Я целый час отдавал честь витрине.
rooms-128-residents-sir-aspic-talk-7-text = Какая-то кошка всё лижет мой шлем. Странно, но щекотно.
rooms-128-residents-sir-aspic-talk-8-text = Очки я берегу для особых случаев. Для закатов и для тебя.
rooms-128-residents-sir-aspic-talk-9-text = Сегодня у моей скамейки остановились девятеро, { $name }. Один даже задремал!

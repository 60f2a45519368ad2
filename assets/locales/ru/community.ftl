### The Commons: bank, storage, mail, boards and clans. Model-translated from the English.

use-bank = Банк
use-storage = Склад
use-mailbox = Почта
use-board = Объявления
use-clans = Станок кланов

form-points = Очки
form-clear = Сброс
form-to = Кому?
form-too-long = Слишком длинно
form-sure = Точно? Нажми ещё

bank-title = Банк «Копилка»
bank-about = Ни комиссий, ни процентов. Сюда идёт всё, что не влезло в кошелёк.
bank-wallet = В кошельке
bank-savings = В банке
bank-deposit = Внести { $points }
bank-withdraw = Снять { $points }
bank-send-title = Перевод любому, даже тем, кто не в сети
bank-send = Перевести { $points }
bank-send-blank = Укажи сумму и имя друга
bank-send-short = Сначала внеси эту сумму
bank-sent = { $name } получает на счёт { $points }.

storage-title = Склад
storage-chest = Твой сундук
storage-hint = Выбери вещь, чтобы переложить её, или перетащи на любое место.
storage-swap-hint = На той стороне нет места. Выбери вещь для обмена.
kind-tools = Орудия

mail-title = Почтовый ящик
mail-inbox = Письма
mail-write = Новое письмо
mail-empty = Писем нет.
mail-none-open = Выбери письмо или напиши своё. Оно дойдёт, даже если друг не в сети.
mail-show-hidden = Показать скрытые
mail-from = От: { $name }
mail-take-points = Взять { $points }
mail-bank-points = В банк
mail-take-present = Взять: { $present }
mail-reply = Ответить
mail-delete = Выбросить
mail-delete-all = Выбросить с подарком
mail-text = Дорогой друг…
mail-ink = Чернила
mail-paper-locked = Кланам
mail-no-present = Вложить подарок?
mail-present = Подарок: { $present }
mail-needs-name = Для кого оно?
mail-needs-paper = Эта бумага только для кланов
mail-send = Отправить за { $points }
mail-sent = Отправлено: { $name }
mail-sent-about = Письмо ждёт в почтовом ящике.
mail-arrived = Тебе пишет { $name }

board-title = Доска объявлений
board-empty = Здесь пока ничего не висит.
board-none-open = Выбери записку или повесь свою.
board-gone = Эту записку уже сняли.
board-hidden = Записка скрытого тобой слайма
board-byline = { $name }, { $date }
board-write = Новая записка
board-post-title = Заголовок
board-post-text = Что ты хочешь сказать городу?
board-title-too-long = Заголовок слишком длинный
board-post = Повесить
board-report = Жалоба
board-reported = Жалоба подана
board-reported-about = Хозяин её рассмотрит.
board-reports = Жалобы: { $count }
board-no-reports = На записки никто не жаловался.
board-report-line = Автор: { $name }, { $room }. Жалобы: { $reporters }
board-remove = Снять
board-keep = Оставить

clan-title = Станок кланов
clan-unnamed = Твой клан
clan-about =
    Имя, знамя и доска новостей для тебя и ещё { $friends } { $friends ->
        [one] друга
        [few] друзей
        [many] друзей
       *[other] друга
    }.
clan-needs = Чтобы основать клан, нужны
clan-price =
    { $points } { $points ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
clan-name = Имя клана
clan-name-rule = В имени от 3 до 15 букв
clan-cannot-pay = У тебя пока есть не всё
clan-found = Основать клан
clan-invites = { $name } зовёт тебя в клан «{ $clan }»
clan-accept = Вступить
clan-decline = Нет, спасибо
clan-inner = Щит
clan-outer = Кайма
clan-dissolve = Распустить клан
clan-leave = Покинуть клан
clan-members = Состав
clan-news = Новости
clan-description = О нас
clan-places = Занято мест: { $count } из { $places }
clan-leader = Глава
clan-online = В сети
clan-away = Не в сети
clan-expel = Выгнать
clan-invite = Позвать
clan-guests = Эти слаймы не состоят в кланах:
clan-no-guests = Друзей можно позвать, пока они в сети.
clan-invitation-sent = Приглашение уже в пути.
clan-blank = Здесь пока нет ни слова от главы клана.
clan-save = Сохранить
clan-saved = Сохранено и видно всему клану.

refused-bank-full = На этот счёт столько не поместится.
refused-no-receiver = Здесь больше никого так не зовут.
refused-mailbox-full = Ящик получателя полон.
refused-bad-letter = Такое письмо почта не примет.
refused-text-too-long =
    Это длиннее, чем { $limit } { $limit ->
        [one] байт
        [few] байта
        [many] байт
       *[other] байта
    }.
refused-bad-post = Записке нужны заголовок и текст.
refused-post-too-soon = Дай чернилам высохнуть, прежде чем писать снова.
refused-no-such-post = Записки { $post } не существует.
refused-cannot-found = Чтобы основать клан, нужно иметь очки и знаки и не состоять в другом.
refused-bad-clan-name = Это имя занято или не укладывается в 3–15 букв.
refused-clan-full = Этот клан полон или уже распущен.
refused-cannot-invite = Этого слайма сейчас нельзя позвать.

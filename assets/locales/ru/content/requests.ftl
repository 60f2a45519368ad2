### The notice board. Model-translated from the English in assets/content.

requests-daily-any_fish-text = Четыре любые рыбы. Я согласился испечь пирог.
requests-daily-minnows-text = Поймай 3 пескариков! Устроим им гонки.
requests-daily-carp-text = Поймай 2 пузырчатых карпов. Мне нравится звук.
requests-daily-loach-text = Два галечных вьюна, для балласта.
requests-daily-koi-text = Поймай леденцового кои, для городского архива.
requests-daily-puffer-text = Поймай желейного иглобрюха. Этой записки не было.
requests-daily-eel-text = Угорь-фонарик. Поймай. Спасибо.
requests-daily-pike-text = Поймай 2 мшистые щуки. Только не угрюмые.
requests-daily-cookies-text = 100 печенек для совещания о печенье.
requests-daily-more_cookies-text = 5000 печенек. Сытая публика слушает дольше.
requests-daily-mushroom-text = Красный гриб, пожалуйста. Безобидный на вид.
requests-daily-mushroom_walk-text = Сорви 2 гриба и расскажи, как они поживали.
requests-daily-sunberry-text = Солнечнику! Хочу светиться!
requests-daily-moonplum-text = Одну лунную сливу. Помнёшь — я узнаю.
requests-daily-toast-text = Тост с пескариком, если не трудно. Я забыл обед.
requests-daily-grumplings-text = Победи 5 ворчунков. Их нет в списке.
requests-daily-swirlsnails-text = Прогони 5 завитулиток. Они съели мою закладку.
requests-daily-pebblits-text = Кто-нибудь победит 6 камушков? Извините.
requests-daily-caplings-text = Победи 6 шляпкиных. Один сидел в моей корзине!
requests-daily-tumblecrumbs-text = Вымети 6 перекати-крошек. Всюду крошки.
requests-daily-wisplings-text = Погаси 6 огонёчков. Прикидываются маяками.
requests-daily-toastgoyles-text = Победи 3 гренкулий. Они смеялись над моим огнём.
requests-daily-meadow_dash-text = Пробеги Луговой спринт дважды! Я буду вжухать.
requests-daily-canopy_run-text = Пройди Бег по кронам. Засекаю путь отхода.

requests-weekly-monsters-text = Большая уборка: побеждайте монстров где угодно.
requests-weekly-fish-text = Перепись прудов: ловите любую рыбу.
requests-weekly-coins-text = Соберите монеты, пока никто не споткнулся.
requests-weekly-races-text = Все на гонки! Вдруг город взлетит!
requests-weekly-requests-text = Неделя добрых дел: выполняйте просьбы.

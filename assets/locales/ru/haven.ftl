### The Haven, a great tree whose rooms are built with ranks. Model-translated from the English.

haven-title = Убежище
haven-about = Комнаты остаются навсегда. За них ты платишь рангами, но низкие ранги быстро возвращаются.
haven-build = Построить
haven-build-for = Построить за { $price }
haven-improve-for = Улучшить за { $price }
haven-forge = Выковать за { $price }
haven-blade-owned = Громобой уже твой
haven-hidden = Убежище скрыто
haven-found = Убежище найдено!
haven-found-story = Огромное старое дерево, где хватит места для дома. Обустраивай его за ранги. Нажми { $key } в любой момент.
haven-forged = Громобой!
haven-forged-story = В нём гудит гроза. Теперь можно ранить даже последнего босса.

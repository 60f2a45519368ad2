### Festival songs. Model-translated from the English in assets/content.

songs-210-name = Сто бумажных лун
songs-211-name = Яблочная джига
songs-212-name = Варежки на резинке

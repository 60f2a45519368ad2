### Festival songs. Model-translated from the English in assets/content.

songs-210-name = Hundert Papiermonde
songs-211-name = Fallobst-Tanz
songs-212-name = Fäustlinge an der Schnur

### Model-translated.

language-name = Deutsch

number-group = .
number-point = ,
number-percent = { $number }{"\u00A0"}%
number-short =
    { $number } { $power ->
       *[6] Mio.
        [9] Mrd.
        [12] Bio.
        [15] Brd.
        [18] Trio.
        [21] Trd.
        [24] Qa.
        [27] Qad.
        [30] Qi.
        [33] Qid.
    }
number-spoken =
    { $number } { $power ->
       *[6] Million
        [9] Milliarde
        [12] Billion
        [15] Billiarde
        [18] Trillion
        [21] Trilliarde
        [24] Quadrillion
        [27] Quadrilliarde
        [30] Quintillion
        [33] Quintilliarde
    }{ $number ->
        [one] {""}
       *[other] { $power ->
            [6] en
            [12] en
            [18] en
            [24] en
            [30] en
           *[other] n
        }
    }

duration-s = { $count } s
duration-m = { $count } min
duration-h = { $count } h
duration-d = { $count } T
duration-pair = { $large } { $small }
duration-days = { $count } Tage
duration-years = { $count } Jahre
duration-ages = { $amount } Jahre
duration-never = nie

gear-fine =
    { $gender ->
        [masculine] Feiner
        [neuter] Feines
       *[other] Feine
    } { $noun }

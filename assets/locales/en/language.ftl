### How the language writes figures, and what it calls itself.

# In the list of languages, so write it in the language itself.
language-name = English

## Numbers

# Between thousands. A space is written {"\u00A0"}.
number-group = ,
# Before the decimals.
number-point = .
number-percent = { $number }%
# $number times ten to the $power, where space is short.
number-short =
    { $number } { $power ->
       *[6] M
        [9] B
        [12] T
        [15] Qa
        [18] Qi
        [21] Sx
        [24] Sp
        [27] Oc
        [30] No
        [33] Dc
    }
# The same in full.
number-spoken =
    { $number } { $power ->
       *[6] million
        [9] billion
        [12] trillion
        [15] quadrillion
        [18] quintillion
        [21] sextillion
        [24] septillion
        [27] octillion
        [30] nonillion
        [33] decillion
    }

## Durations

duration-s = { $count } s
duration-m = { $count } m
duration-h = { $count } h
duration-d = { $count } d
# Two of the above, as in "1 m 31 s".
duration-pair = { $large } { $small }
# At least 100.
duration-days = { $count } days
# At least 27.
duration-years = { $count } years
# $amount is spelt out, as in "3.17 trillion".
duration-ages = { $amount } years
duration-never = never

## Gear

# Names magic gear. $gender is the `.gender` of the noun's line.
gear-fine =
    { $gender ->
       *[any] Fine { $noun }
    }

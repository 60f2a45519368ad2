//! Large numbers and long times, as people read and type them. The English here is for the terminal.

/// The short and the spoken name of each power of a thousand, from a million up.
const NAMES: [(&str, &str); 10] = [
    ("M", "million"),
    ("B", "billion"),
    ("T", "trillion"),
    ("Qa", "quadrillion"),
    ("Qi", "quintillion"),
    ("Sx", "sextillion"),
    ("Sp", "septillion"),
    ("Oc", "octillion"),
    ("No", "nonillion"),
    ("Dc", "decillion"),
];

/// The names that follow those, which are read but never written.
const RARE_NAMES: [&str; 10] = [
    "undecillion",
    "duodecillion",
    "tredecillion",
    "quattuordecillion",
    "quindecillion",
    "sexdecillion",
    "septendecillion",
    "octodecillion",
    "novemdecillion",
    "vigintillion",
];

/// From here up a float no longer holds every digit.
pub(crate) const INEXACT: f64 = 1e15;

/// The longest text taken for an amount: room for the largest float written out with commas.
const MAX_AMOUNT_BYTES: usize = 512;

/// Why some text is not an amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AmountError {
    #[error("that is not a number; write it like 2.5e9, 2,500,000,000, 2.5B or \"2.5 billion\"")]
    NotANumber,
    #[error("an amount cannot be negative")]
    Negative,
    #[error("that number is too large")]
    TooLarge,
}

/// `1,284,310`.
pub(crate) fn grouped(number: u64) -> String {
    in_threes(&number.to_string(), ',')
}

/// Puts a separator between the thousands of a whole number.
pub(crate) fn in_threes(digits: &str, separator: char) -> String {
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

/// `1 point`, `1,200 points`, `2 successes`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// `5.2`, `9,345`, `2.13 M`, and `1.5e40` once the names run out.
pub(crate) fn short(number: f64) -> String {
    named(number, |(short, _)| short)
}

/// Like [`short`], with the name in full: `1 trillion`.
pub(crate) fn spoken(number: f64) -> String {
    named(number, |(_, spoken)| spoken)
}

fn named(number: f64, pick: fn((&'static str, &'static str)) -> &'static str) -> String {
    match Magnitude::of(number) {
        Magnitude::Plain(number) if number.abs() < 1000.0 || !number.is_finite() => number.to_string(),
        Magnitude::Plain(number) => {
            format!("{}{}", if number < 0.0 { "-" } else { "" }, in_threes(&number.abs().to_string(), ','))
        }
        Magnitude::Named { number, power } => format!("{number} {}", pick(NAMES[power as usize / 3 - 2])),
        Magnitude::Nameless { number, power } => format!("{number}e{power}"),
    }
}

/// A number rounded to what is worth reading, in any language.
pub(crate) enum Magnitude {
    /// Below a million: whole, or with one decimal below a thousand.
    Plain(f64),
    /// Three digits times a power of ten that has a name, such as 6 or 9.
    Named {
        number: f64,
        power: u32,
    },
    Nameless {
        number: f64,
        power: u32,
    },
}

impl Magnitude {
    pub(crate) fn of(number: f64) -> Self {
        if number.abs() < 999.95 {
            // Adding zero turns -0 into 0.
            return Self::Plain((number * 10.0).round() / 10.0 + 0.0);
        }
        if number.abs() < 999_999.5 || !number.is_finite() {
            return Self::Plain(number.round());
        }
        // Rounding comes before naming, so that 999.9 million reads as 1 billion.
        let (number, power) = leading_digits(number);
        if power as usize / 3 - 2 < NAMES.len() {
            let number = (number * 100.0).round() / [100.0, 10.0, 1.0][power as usize % 3];
            Self::Named { number, power: power - power % 3 }
        } else {
            Self::Nameless { number, power }
        }
    }
}

/// 2.13 and 6 for 2,129,000. The number is finite, and at least 1 either side of zero.
pub(crate) fn leading_digits(number: f64) -> (f64, u32) {
    let rounded = format!("{number:.2e}");
    let (mantissa, exponent) = rounded.split_once('e').expect("exponent form has an e");
    (mantissa.parse().expect("a mantissa is a number"), exponent.parse().expect("this exponent is not negative"))
}

/// The two largest units: `1 m 31 s`, `2 d 8 h`. Longer times are days, then years; an endless one is `never`.
pub(crate) fn duration(seconds: f64) -> String {
    let part = |(count, unit): (u64, Unit)| format!("{count} {}", ["s", "m", "h", "d"][unit as usize]);
    match Span::of(seconds) {
        Span::One(count, unit) => part((count, unit)),
        Span::Two(parts) => parts.map(part).join(" "),
        Span::Days(count) => format!("{} days", grouped(count)),
        Span::Years(count) => format!("{} years", spoken(count)),
        Span::Endless => "never".to_owned(),
    }
}

/// A time rounded to what is worth reading, in any language.
pub(crate) enum Span {
    One(u64, Unit),
    Two([(u64, Unit); 2]),
    Days(u64),
    Years(f64),
    Endless,
}

#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Second,
    Minute,
    Hour,
    Day,
}

impl Span {
    pub(crate) fn of(seconds: f64) -> Self {
        const MINUTE: u64 = 60;
        const HOUR: u64 = 60 * MINUTE;
        const DAY: u64 = 24 * HOUR;
        const YEAR: f64 = 365.25 * DAY as f64;

        if !seconds.is_finite() {
            return Self::Endless;
        }
        let whole = seconds.round() as u64;
        let pair = |large: u64, large_unit, small: u64, small_unit| match whole % large / small {
            0 => Self::One(whole / large, large_unit),
            rest => Self::Two([(whole / large, large_unit), (rest, small_unit)]),
        };
        match whole {
            ..MINUTE => Self::One(whole, Unit::Second),
            MINUTE..HOUR => pair(MINUTE, Unit::Minute, 1, Unit::Second),
            HOUR..DAY => pair(HOUR, Unit::Hour, MINUTE, Unit::Minute),
            _ if whole < 100 * DAY => pair(DAY, Unit::Day, HOUR, Unit::Hour),
            _ if whole < 10_000 * DAY => Self::Days(whole / DAY),
            _ => Self::Years((seconds / YEAR).floor()),
        }
    }
}

/// Reads what [`parse_figures`] does, with or without an English name after it: `1M`, `2.5 billion`.
pub(crate) fn parse_amount(text: &str) -> Result<f64, AmountError> {
    let figures = text.trim().trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let (amount, name) = (parse_figures(figures)?, &text.trim()[figures.len()..]);
    let names = [("", ""), ("k", "thousand")].into_iter().chain(NAMES).chain(RARE_NAMES.map(|name| (name, name)));
    let thousands =
        names.into_iter().position(|names| [names.0, names.1].iter().any(|known| known.eq_ignore_ascii_case(name)));
    // Multiplying would round twice, and make 1.1 million a crumb more than 1,100,000.
    let scaled: Result<f64, _> = format!("{amount}e{}", 3 * thousands.ok_or(AmountError::NotANumber)?).parse();
    scaled.ok().filter(|amount| amount.is_finite()).ok_or(AmountError::TooLarge)
}

/// Reads `1e9`, `1000000000` or `1,000,000,000` as a finite number that is not negative.
pub(crate) fn parse_figures(text: &str) -> Result<f64, AmountError> {
    let text = text.trim();
    if text.len() > MAX_AMOUNT_BYTES {
        return Err(AmountError::TooLarge);
    }
    // Commas must stand between thousands: "1,5" is one and a half to many people, and must not become 15.
    let (whole, rest) = text.split_at(text.find(['.', 'e', 'E']).unwrap_or(text.len()));
    let well_grouped = !whole.starts_with(',') && whole.split(',').skip(1).all(|group| group.len() == 3);
    if !well_grouped || !whole.bytes().chain(rest.bytes()).any(|byte| byte.is_ascii_digit()) {
        return Err(AmountError::NotANumber);
    }
    match (whole.replace(',', "") + rest).parse::<f64>() {
        Err(_) => Err(AmountError::NotANumber),
        Ok(amount) if amount < 0.0 => Err(AmountError::Negative),
        Ok(amount) if amount.is_infinite() => Err(AmountError::TooLarge),
        Ok(amount) => Ok(amount.abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 1_284_310].map(grouped), ["0", "999", "1,000", "1,284,310"]);
    }

    #[test]
    fn short_numbers_keep_three_digits() {
        assert_eq!([0.0, 0.1, 5.23, 44.0, 999.96, 9345.2].map(short), ["0", "0.1", "5.2", "44", "1,000", "9,345"]);
        assert_eq!([999_999.6, 2.129e6, 1.37e10, 2.59e11].map(short), ["1 M", "2.13 M", "13.7 B", "259 B"]);
        assert_eq!([9.999e8, 1e33, 1.5e40, -2e6].map(short), ["1 B", "1 Dc", "1.5e40", "-2 M"]);
        assert_eq!([f64::MAX, f64::NAN].map(short), ["1.8e308", "NaN"]);
    }

    #[test]
    fn spoken_numbers_use_full_names() {
        assert_eq!([1e3, 1e12, 2.5e24].map(spoken), ["1,000", "1 trillion", "2.5 septillion"]);
    }

    #[test]
    fn durations_show_their_two_largest_units() {
        assert_eq!([-1.0, 59.6, 91.0, 48_000.0].map(duration), ["0 s", "1 m", "1 m 31 s", "13 h 20 m"]);
        assert_eq!([201_600.0, 1236.5 * 86_400.0].map(duration), ["2 d 8 h", "1,236 days"]);
        assert_eq!([1e9, 1e20, f64::INFINITY].map(duration), ["31 years", "3.17 trillion years", "never"]);
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 1200].map(|count| counted(count, "point")), ["0 points", "1 point", "1,200 points"]);
        assert_eq!([1, 2].map(|count| counted(count, "success")), ["1 success", "2 successes"]);
    }

    #[test]
    fn amounts_are_read_in_three_spellings() {
        for text in ["1e9", "1000000000", " 1,000,000,000 ", "1,000.0E6"] {
            assert_eq!(parse_amount(text), Ok(1e9), "{text}");
        }
    }

    #[test]
    fn amounts_may_be_named() {
        let texts = ["1M", "1.1 million", " 2.5 Billion ", "1,500k", "3qa", "1e3 T", "2 vigintillion"];
        assert_eq!(texts.map(parse_amount), [1e6, 1.1e6, 2.5e9, 1.5e6, 3e15, 1e15, 2e63].map(Ok));
        for number in [2.13e6, 1.37e10, 2.59e29, 1e33, 1.5e40] {
            assert_eq!([short(number), spoken(number)].map(|text| parse_amount(&text)), [Ok(number); 2]);
        }
        assert_eq!(parse_amount("1e300 billion"), Err(AmountError::TooLarge));
    }

    #[test]
    fn bad_amounts_say_what_is_wrong() {
        for text in ["", "lots", "NaN", "inf", "1,5", ",100", "1.000,5", "1e", "M", "1 zillion", "1,5M", "1 M M"] {
            assert_eq!(parse_amount(text), Err(AmountError::NotANumber), "{text}");
        }
        assert_eq!(parse_amount("-5"), Err(AmountError::Negative));
        assert_eq!(parse_amount("1e999"), Err(AmountError::TooLarge));
    }
}

//! Large numbers and long times, as players read and type them.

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

/// The longest text taken for an amount: room for the largest float written out with commas.
const MAX_AMOUNT_BYTES: usize = 512;

/// Why some text is not an amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AmountError {
    #[error("that is not a number; write it like 1e9, 1000000000 or 1,000,000,000")]
    NotANumber,
    #[error("an amount cannot be negative")]
    Negative,
    #[error("that number is too large")]
    TooLarge,
}

/// `1,284,310`.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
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
    if !number.is_finite() {
        return number.to_string();
    }
    if number < 0.0 {
        return format!("-{}", named(-number, pick));
    }
    if number < 999.95 {
        return ((number.abs() * 10.0).round() / 10.0).to_string();
    }
    if number < 999_999.5 {
        return grouped(number.round() as u64);
    }
    // Rounding comes before naming, so that 999.9 million reads as 1 billion.
    let rounded = format!("{number:.2e}");
    let (mantissa, exponent) = rounded.split_once('e').expect("exponent form has an e");
    let exponent: usize = exponent.parse().expect("the exponent of a large number is positive");
    let digits: f64 = mantissa.replace('.', "").parse().expect("a mantissa is made of digits");
    match NAMES.get(exponent / 3 - 2) {
        Some(&name) => format!("{} {}", digits / [100.0, 10.0, 1.0][exponent % 3], pick(name)),
        None => format!("{}e{exponent}", digits / 100.0),
    }
}

/// The two largest units: `1 m 31 s`, `2 d 8 h`. Longer times are days, then years; an endless one is `never`.
pub(crate) fn duration(seconds: f64) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;
    const YEAR: f64 = 365.25 * DAY as f64;

    if !seconds.is_finite() {
        return "never".to_owned();
    }
    let whole = seconds.round() as u64;
    let pair = |large: u64, large_unit: &str, small: u64, small_unit: &str| match whole % large / small {
        0 => format!("{} {large_unit}", whole / large),
        rest => format!("{} {large_unit} {rest} {small_unit}", whole / large),
    };
    match whole {
        ..MINUTE => format!("{whole} s"),
        MINUTE..HOUR => pair(MINUTE, "m", 1, "s"),
        HOUR..DAY => pair(HOUR, "h", MINUTE, "m"),
        _ if whole < 100 * DAY => pair(DAY, "d", HOUR, "h"),
        _ if whole < 10_000 * DAY => format!("{} days", grouped(whole / DAY)),
        _ => format!("{} years", spoken((seconds / YEAR).floor())),
    }
}

/// Reads `1e9`, `1000000000` or `1,000,000,000` as a finite number that is not negative.
pub(crate) fn parse_amount(text: &str) -> Result<f64, AmountError> {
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
    fn bad_amounts_say_what_is_wrong() {
        for text in ["", "lots", "NaN", "inf", "1,5", ",100", "1.000,5", "1e"] {
            assert_eq!(parse_amount(text), Err(AmountError::NotANumber), "{text}");
        }
        assert_eq!(parse_amount("-5"), Err(AmountError::Negative));
        assert_eq!(parse_amount("1e999"), Err(AmountError::TooLarge));
    }
}

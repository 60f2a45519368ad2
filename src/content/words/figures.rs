//! Numbers and durations, with a language's own separators and units.

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};

use super::{Words, say};
use crate::rules::numbers::{self, AmountError, INEXACT, Magnitude, Span, Unit};

/// Fluent's number formatter is a bare function, which cannot know the language. It writes these two of Unicode's
/// noncharacters, and the separators take their place afterwards.
const GROUP: char = '\u{fdd0}';
const POINT: char = '\u{fdd1}';
/// The most decimals that a number shows unless its line asks for more, and the most that a line can ask for.
const USUAL_PLACES: usize = 3;
const MAX_PLACES: usize = 9;

#[derive(Default)]
pub(super) struct Separators {
    group: String,
    point: String,
}

impl Separators {
    pub(super) fn read(line: impl Fn(&str) -> Option<String>) -> Self {
        Self { group: line("number-group").unwrap_or_default(), point: line("number-point").unwrap_or(".".into()) }
    }

    pub(super) fn put_in(&self, text: String) -> String {
        if text.contains([GROUP, POINT]) { text.replace(GROUP, &self.group).replace(POINT, &self.point) } else { text }
    }
}

impl Words {
    /// `1,284,310`: rounded to a whole number, and [`short`](Self::short) once its last digits would be guesses.
    pub(crate) fn number(&self, number: impl Into<FluentNumber>) -> String {
        self.decimal(number, 0)
    }

    /// `1,284.50`, with exactly that many places.
    pub(crate) fn decimal(&self, number: impl Into<FluentNumber>, places: usize) -> String {
        let number = number.into().value;
        if number.abs() >= INEXACT {
            return self.short(number);
        }
        self.0.separators.put_in(digits(rounded(number, places), places, true))
    }

    /// `12.5%` for 0.125.
    pub(crate) fn percent(&self, fraction: impl Into<FluentNumber>, places: usize) -> String {
        say!(self, "number-percent", number = self.decimal(fraction.into().value * 100.0, places))
    }

    /// `5.2`, `9,345`, `2.13 M`, and `1.5e40` once the names run out.
    pub(crate) fn short(&self, number: impl Into<FluentNumber>) -> String {
        self.named("number-short", number.into().value)
    }

    /// Like [`short`](Self::short), with the name in full: `1 trillion`.
    pub(crate) fn spoken(&self, number: impl Into<FluentNumber>) -> String {
        self.named("number-spoken", number.into().value)
    }

    fn named(&self, id: &str, number: f64) -> String {
        match Magnitude::of(number) {
            Magnitude::Plain(number) => self.0.separators.put_in(digits(number, 0, true)),
            Magnitude::Named { number, power } => say!(self, id, number = number, power = power),
            Magnitude::Nameless { number, power } => self.0.separators.put_in(scientific(number, power)),
        }
    }

    /// The two largest units: `1 m 31 s`, `2 d 8 h`. Longer times are days, then years; an endless one is `never`.
    pub(crate) fn duration(&self, seconds: impl Into<FluentNumber>) -> String {
        let part = |count: u64, unit| match unit {
            Unit::Second => say!(self, "duration-s", count = count),
            Unit::Minute => say!(self, "duration-m", count = count),
            Unit::Hour => say!(self, "duration-h", count = count),
            Unit::Day => say!(self, "duration-d", count = count),
        };
        match Span::of(seconds.into().value) {
            Span::One(count, unit) => part(count, unit),
            Span::Two([large, small]) => {
                say!(self, "duration-pair", large = part(large.0, large.1), small = part(small.0, small.1))
            }
            Span::Days(count) => say!(self, "duration-days", count = count),
            Span::Years(count) if count < 1e6 => say!(self, "duration-years", count = count),
            Span::Years(count) => say!(self, "duration-ages", amount = self.spoken(count)),
            Span::Endless => self.get("duration-never"),
        }
    }

    /// Reads an amount that was typed with this language's separators, or else with English ones.
    pub(crate) fn amount(&self, typed: &str) -> Result<f64, AmountError> {
        let Separators { group, point } = &self.0.separators;
        // Keyboards have no key for the spaces that group digits.
        let is_group = |letter: char| group.contains(letter) || letter == ' ' && group.contains(char::is_whitespace);
        let in_english = |letter| match letter {
            _ if is_group(letter) => ',',
            _ if point.contains(letter) => '.',
            _ => letter,
        };
        // A German "Billion" is an English trillion.
        let parse = if self.0.language.starts_with("en") { numbers::parse_amount } else { numbers::parse_figures };
        parse(&typed.trim().chars().map(in_english).collect::<String>()).or_else(|_| parse(typed))
    }
}

/// Rounds an argument before Fluent sees it, so that its plural agrees with what is printed.
pub(super) fn as_shown(mut value: FluentValue) -> FluentValue {
    if let FluentValue::Number(number) = &mut value {
        number.value = rounded(number.value, USUAL_PLACES);
    }
    value
}

/// `NUMBER($n, minimumFractionDigits: 2)`. Fluent's own neither rounds nor limits the places.
pub(super) fn number_function<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = fluent_bundle::builtins::NUMBER(positional, named);
    if let FluentValue::Number(FluentNumber { value, options }) = &mut value {
        options.minimum_fraction_digits = options.minimum_fraction_digits.map(|places| places.min(MAX_PLACES));
        *value = rounded(*value, options.maximum_fraction_digits.unwrap_or(MAX_PLACES));
    }
    value
}

/// How a bundle prints a number.
pub(super) fn formatter<M>(value: &FluentValue, _memoizer: &M) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    Some(if value.abs() >= INEXACT && value.is_finite() {
        let (number, power) = numbers::leading_digits(*value);
        scientific(number, power)
    } else {
        digits(*value, options.minimum_fraction_digits.unwrap_or(0), options.use_grouping)
    })
}

fn rounded(number: f64, places: usize) -> f64 {
    let scale = 10_f64.powi(places.min(MAX_PLACES) as i32);
    // Adding zero turns -0 into 0.
    if (number * scale).abs() < INEXACT { (number * scale).round() / scale + 0.0 } else { number }
}

/// Every digit of a number, padded to at least `places` decimals.
fn digits(number: f64, places: usize, is_grouped: bool) -> String {
    if !number.is_finite() {
        return number.to_string();
    }
    let plain = number.abs().to_string();
    let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
    let whole = if is_grouped { numbers::in_threes(whole, GROUP) } else { whole.to_owned() };
    let sign = if number < 0.0 { "-" } else { "" };
    match places.max(fraction.len()) {
        0 => format!("{sign}{whole}"),
        places => format!("{sign}{whole}{POINT}{fraction:0<places$}"),
    }
}

fn scientific(number: f64, power: u32) -> String {
    format!("{}e{power}", digits(number, 0, false))
}

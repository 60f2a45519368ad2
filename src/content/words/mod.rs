//! Everything that a player reads, in the player's language.
//!
//! `syntax` parses the Fluent files in each mod's `locales` folder, `locales` layers them, and `check` compares each
//! language with English. Content's own English stays in its RON, where `texts` finds it and gives it ids.

mod check;
mod figures;
mod locales;
mod missing;
mod names;
mod syntax;
#[cfg(test)]
mod tests;
mod texts;

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub(super) use self::check::check;
use self::figures::Separators;
pub(super) use self::locales::Locales;
pub(super) use self::syntax::with_ids;
pub(super) use self::texts::Texts;
use super::Content;
use crate::rules::refusal::{Argument, Refusal};

/// The text arguments of a refusal that hold the English name of something in the content.
const CONTENT_ARGUMENTS: [&str; 2] = ["thing", "upgrade"];

/// The line `id` with its arguments filled in: `say!(words, "shop-left", count = 3, name = goods)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Language {
    pub code: String,
    /// What it calls itself.
    pub name: String,
}

/// One language's lines, with English for those that it lacks.
#[derive(Clone)]
pub(crate) struct Words(Arc<Phrasebook>);

struct Phrasebook {
    language: String,
    /// The language and then its fallbacks. Each has a bundle of its own, so that a line keeps its plural rules.
    bundles: Vec<(LanguageIdentifier, FluentBundle<Arc<FluentResource>>)>,
    locales: Arc<Locales>,
    texts: Arc<Texts>,
    separators: Separators,
}

impl Content {
    /// The best match for `wanted`, which is in order of preference; or else English.
    pub(crate) fn words(&self, wanted: &[impl AsRef<str>]) -> Words {
        let language = self.locales.negotiate(wanted);
        let chain = self.locales.chain(&language);
        let bundles = chain.map(|(code, _)| (code.clone(), self.locales.bundle(code))).collect();
        let (locales, texts) = (self.locales.clone(), self.texts.clone());
        let mut book =
            Phrasebook { language: language.to_string(), bundles, locales, texts, separators: Separators::default() };
        book.separators = Separators::read(|id| book.format(id, None, None));
        Words(Arc::new(book))
    }

    /// In order of code.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let language = |(code, locale): (&LanguageIdentifier, &locales::Locale)| Language {
            code: code.to_string(),
            name: locale.name.clone().unwrap_or_else(|| code.to_string()),
        };
        self.locales.iter().map(language).collect()
    }
}

impl Words {
    /// The code of the language in use.
    pub(crate) fn language(&self) -> &str {
        &self.0.language
    }

    /// A line without arguments. One that no language has shows as its id.
    pub(crate) fn get(&self, id: &str) -> String {
        self.0.format(id, None, None).unwrap_or_else(|| id.to_owned())
    }

    /// Use [`say!`].
    pub(crate) fn say<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        self.0.format(id, None, Some(&gather(arguments))).unwrap_or_else(|| id.to_owned())
    }

    /// The line `refused-CODE`, or the server's own English for a code that is not known here.
    pub(crate) fn refusal(&self, refusal: &Refusal) -> String {
        let arguments = refusal.arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => (name.as_str(), number.into()),
            Argument::Text(english) if CONTENT_ARGUMENTS.contains(&name.as_str()) => {
                (name.as_str(), self.translate(english).into())
            }
            Argument::Text(text) => (name.as_str(), text.into()),
        });
        let line = self.0.format(&format!("refused-{}", refusal.code), None, Some(&gather(arguments)));
        line.unwrap_or_else(|| refusal.reason.clone())
    }
}

impl Phrasebook {
    fn bundle_with(&self, id: &str) -> Option<&(LanguageIdentifier, FluentBundle<Arc<FluentResource>>)> {
        self.bundles.iter().find(|(code, _)| self.locales.line(code, id).is_some())
    }

    /// A line, or one of its attributes. An argument that is not given shows as `{$name}`.
    fn format(&self, id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        let (_, bundle) = self.bundle_with(id)?;
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(self.separators.put_in(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned()))
    }
}

fn gather<'a>(arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> FluentArgs<'a> {
    arguments.into_iter().map(|(name, value)| (name, figures::as_shown(value))).collect()
}

//! The Fluent files of every mod, layered by language.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::{Entry, PatternElement};
use indexmap::IndexMap;
use unic_langid::LanguageIdentifier;

use super::figures;
use super::missing::as_fluent;
use super::syntax::{self, Line};
use super::texts::Texts;
use crate::content::files::Role;
use crate::content::layers::Plain;
use crate::content::manifest::Mod;
use crate::content::place::SourceFile;
use crate::content::problem::{Problem, Problems};
use crate::content::tree::Node;

pub(super) static ENGLISH: LazyLock<LanguageIdentifier> = LazyLock::new(|| "en".parse().expect("this is a code"));
const MAX_LANGUAGES: usize = 256;
const NAMES_FILE: &str = "locales/en/shown~names.ftl";

#[derive(Clone, Default)]
pub(in crate::content) struct Locales(BTreeMap<LanguageIdentifier, Locale>);

#[derive(Clone, Default)]
pub(super) struct Locale {
    /// What the language calls itself.
    pub(super) name: Option<String>,
    /// In load order.
    pub(super) files: Vec<Arc<FluentResource>>,
    /// The last line written under each id.
    pub(super) lines: IndexMap<String, Line>,
    /// The lines that later ones replaced, the first of each id.
    pub(super) originals: IndexMap<String, Line>,
    /// The position in the load order of the last mod that has this language.
    pub(super) layer: usize,
}

impl Locale {
    fn add_line(&mut self, id: String, mut line: Line, texts: &Texts) {
        line.translates = texts.get(&id).map(|text| text.english.clone());
        if let Some(replaced) = self.lines.insert(id.clone(), line) {
            self.originals.entry(id).or_insert(replaced);
        }
    }
}

impl Locales {
    /// Adds a mod's lines, in place of earlier ones with the same ids. `content` is as that mod leaves it.
    pub(in crate::content) fn add(
        &mut self,
        from: &Mod,
        layer: usize,
        content: &Node,
        plain: &mut Plain,
        problems: &mut Problems,
    ) {
        let texts = LazyCell::new(|| Texts::find(content));
        let aliases = LazyCell::new(|| texts.aliases_in(from.id()));
        let mut written = HashSet::new();
        for path in from.files.paths_of(Role::Words) {
            let opened = self.language_of(from, path).and_then(|code| {
                let source = from.files.source(path, Some(from.id()), layer)?;
                Ok((code, source))
            });
            let Some((code, source)) = problems.absorb(opened.map_err(Problems::from)) else { continue };
            let Some((mut file, mut lines)) = syntax::parse(&source, problems) else { continue };
            if let Some(text) = syntax::renamed(&lines, &aliases) {
                plain.put_text(path, &text);
                file = FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest);
                for (id, line) in &mut lines {
                    for id in line.quotes.iter_mut().map(|(id, _)| id).chain([id]) {
                        aliases.get(id).into_iter().for_each(|keyed| *id = (*keyed).to_owned());
                    }
                }
            }
            let locale = self.0.entry(code.clone()).or_default();
            // A server's base game words the interface of its own version, and knows nothing of the player's mods.
            if layer == 0 && from.files.is_from_server {
                let is_worded = |id: &str| {
                    locale.lines.get(id).is_some_and(|line| texts.get(id).is_none_or(|text| line.is_for(text)))
                };
                lines.retain(|(id, _)| !is_worded(id));
                file = syntax::without(&file, is_worded);
            }
            for (id, line) in lines {
                if !written.insert((code.clone(), id.clone())) {
                    let problem = Problem::warning(&line.place, format!("`{id}` is written twice in this language"))
                        .with_related(&locale.lines[&id].place, "first written here")
                        .with_hint("files load in order of name and the last one wins; delete one of the two");
                    problems.push(problem);
                }
                locale.add_line(id, line, &texts);
            }
            locale.name = own_name(&file).or(locale.name.take());
            locale.files.push(Arc::new(file));
            locale.layer = layer;
        }
        if from.manifest.format >= 2 {
            self.add_names(layer, &texts, plain);
        }
    }

    /// A resident is shown by its key, `mod:Zephyr`, unless it has a line. So each gets one in English.
    fn add_names(&mut self, layer: usize, texts: &Texts, plain: &mut Plain) {
        let english = self.0.entry(ENGLISH.clone()).or_default();
        let unworded = texts.iter().filter(|(id, text)| text.is_named_key() && !english.lines.contains_key(*id));
        let text: String = unworded.map(|(id, text)| as_fluent(id, text)).collect();
        let source = Arc::new(SourceFile { path: NAMES_FILE.to_owned(), text, layer, ..SourceFile::default() });
        if let Some((file, lines)) = syntax::parse(&source, &mut Problems::default()).filter(|it| !it.1.is_empty()) {
            plain.put_text(NAMES_FILE, &source.text);
            lines.into_iter().for_each(|(id, line)| english.add_line(id, line, texts));
            english.files.push(Arc::new(file));
        }
    }

    fn language_of(&self, from: &Mod, path: &str) -> Result<LanguageIdentifier, Problem> {
        let refuse = |message: String| Problem::error(&from.files.place(path, Some(from.id())), message);
        let folder = path.split_once('/').and_then(|(_, rest)| rest.split_once('/')).map(|(folder, _)| folder);
        let code = folder.and_then(parse_code).ok_or_else(|| {
            refuse("this file is not in a folder named by a language's code".to_owned())
                .with_hint("move it to one such as `locales/fr` or `locales/pt-BR`")
        })?;
        if self.0.len() >= MAX_LANGUAGES && !self.0.contains_key(&code) {
            return Err(refuse(format!("there are more than {MAX_LANGUAGES} languages")));
        }
        Ok(code)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&LanguageIdentifier, &Locale)> {
        self.0.iter()
    }

    pub(super) fn get(&self, code: &LanguageIdentifier) -> Option<&Locale> {
        self.0.get(code)
    }

    /// A language's own line, without fallbacks.
    pub(super) fn line(&self, code: &LanguageIdentifier, id: &str) -> Option<&Line> {
        self.0.get(code)?.lines.get(id)
    }

    pub(super) fn negotiate(&self, wanted: &[impl AsRef<str>]) -> LanguageIdentifier {
        let wanted: Vec<_> = wanted.iter().filter_map(|code| parse_code(code.as_ref())).collect();
        let available: Vec<_> = self.0.keys().collect();
        let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
        best.first().map_or(&*ENGLISH, |best| **best).clone()
    }

    /// Where a language's lines are looked for: `de-AT`, `de`, and then English.
    pub(super) fn chain(
        &self,
        code: &LanguageIdentifier,
    ) -> impl DoubleEndedIterator<Item = (&LanguageIdentifier, &Locale)> + use<'_> {
        let bare = LanguageIdentifier::from_parts(code.language, None, None, &[]);
        let mut codes = vec![code.clone(), bare, ENGLISH.clone()];
        codes.dedup();
        codes.into_iter().filter_map(|code| self.0.get_key_value(&code))
    }

    /// A language's lines over those of its fallbacks, which they may quote.
    pub(super) fn bundle(&self, code: &LanguageIdentifier) -> FluentBundle<Arc<FluentResource>> {
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        // The marks that isolate right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(figures::formatter));
        bundle.add_function("NUMBER", figures::number_function).expect("a new bundle has no functions");
        for file in self.chain(code).rev().flat_map(|(_, locale)| &locale.files) {
            bundle.add_resource_overriding(file.clone());
        }
        bundle
    }
}

/// Reads `de`, `pt-BR` or a system's `de_AT.UTF-8`. A name such as `German` is well formed, but no language's code.
pub(super) fn parse_code(text: &str) -> Option<LanguageIdentifier> {
    let code: LanguageIdentifier = text.split(['.', '@']).next()?.parse().ok()?;
    (!code.language.is_empty() && code.language.as_str().len() <= 3).then_some(code)
}

fn own_name(file: &FluentResource) -> Option<String> {
    file.entries().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == "language-name" => match message.value.as_ref()?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value.to_owned()),
            _ => None,
        },
        _ => None,
    })
}

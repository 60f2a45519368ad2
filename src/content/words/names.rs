//! Content's own names and lines, translated. Each stays in English where the language has no line for it.

use fluent_bundle::FluentValue;

use super::texts::{self, Text, id_of};
use super::{Words, gather, say};
use crate::content::Content;
use crate::content::problem::Problems;
use crate::content::tree::{self, Value};
use crate::rules::catalog::{BAKERY_UPGRADE_LINE, BUILDING_LINE, Catalog, RESIDENT_LINE};
use crate::rules::hero::Gear;

impl Content {
    /// A copy for showing to a player. Names that are also ids stay as they are, and [`Words`] has lookups for those.
    pub(crate) fn translated(&self, words: &Words) -> Self {
        let replaced = self.texts.iter().filter(|(_, text)| text.is_replaced());
        let lines: Vec<_> = replaced.filter_map(|(id, text)| Some((text, words.line_for(id, text)?))).collect();
        if lines.is_empty() {
            return self.clone();
        }
        let mut root = (*self.tree).clone();
        for (text, line) in lines {
            text.trails.iter().for_each(|trail| root.descend(trail).value = Value::Text(line.clone()));
        }
        let catalog = tree::read(&mut root, true, &mut Problems::default());
        Self { catalog: catalog.expect("a tree that was read once can be read with other texts"), ..self.clone() }
    }
}

impl Words {
    pub(crate) fn resident(&self, name: &str) -> String {
        let id = id_of([RESIDENT_LINE, name]);
        // The room editor shows a new resident a moment before the content has it.
        let bare = name.split_once(':').filter(|_| self.0.texts.get(&id).is_none()).map_or(name, |(_, bare)| bare);
        self.name(&id, bare, [])
    }

    pub(crate) fn building(&self, name: &str) -> String {
        self.name(&id_of([BUILDING_LINE, name]), name, [])
    }

    pub(crate) fn bakery_upgrade(&self, name: &str) -> String {
        match texts::split_number(name) {
            Some((stem, number)) => self.name(&id_of([BAKERY_UPGRADE_LINE, stem]), name, [("number", number.into())]),
            None => self.name(&id_of([BAKERY_UPGRADE_LINE, name]), name, []),
        }
    }

    /// Gear is saved under its finished English name, so this finds the parts that it was made from.
    pub(crate) fn gear(&self, content: &Catalog, gear: &Gear) -> String {
        let nouns = content.gear.slots.get(&gear.slot).into_iter().flat_map(|slot| &slot.nouns);
        let mut names = nouns.filter(|noun| gear.name.contains(*noun)).filter_map(|english| {
            let id = texts::noun_id(english);
            let noun = self.0.format(&id, None, None)?;
            let gender = self.0.format(&id, Some("gender"), None).unwrap_or_default();
            if gear.name == *english {
                return Some(noun);
            }
            if gear.name.strip_prefix("Fine ") == Some(english) {
                return Some(say!(self, "gear-fine", noun = noun, gender = gender));
            }
            let (affix, _) = content.gear.affixes.iter().find(|(_, it)| it.name.replace("{}", english) == gear.name)?;
            let id = id_of(["gear", "affixes", &format!("{affix:?}"), "name"]);
            self.current(&id, [("noun", noun.into()), ("gender", gender.into())])
        });
        names.next().unwrap_or_else(|| gear.name.clone())
    }

    /// A text of the content that a server has sent in English, such as its greeting.
    pub(crate) fn translate(&self, english: &str) -> String {
        let mut same = self.0.texts.iter().filter(|(_, text)| text.english == english);
        same.find_map(|(id, text)| self.line_for(id, text)).unwrap_or_else(|| self.bakery_upgrade(english))
    }

    fn name<'a>(
        &self,
        id: &str,
        name: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        self.current(id, arguments).unwrap_or_else(|| name.to_owned())
    }

    /// The translation, with the text's blanks left for the client to fill.
    fn line_for(&self, id: &str, text: &Text) -> Option<String> {
        self.current(id, text.blanks().map(|name| (name, format!("{{{name}}}").into())))
    }

    /// The line for a text, unless a later mod has changed the English that it was written for.
    fn current<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> Option<String> {
        let (code, _) = self.0.bundle_with(id)?;
        let is_current = self.0.locales.line(code, id)?.is_for(self.0.texts.get(id)?);
        is_current.then(|| self.0.format(id, None, Some(&gather(arguments))))?
    }
}

impl super::syntax::Line {
    /// A line that was written before the text existed is taken on trust.
    pub(super) fn is_for(&self, text: &Text) -> bool {
        self.translates.as_ref().is_none_or(|english| *english == text.english)
    }
}

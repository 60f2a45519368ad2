//! Lines that nothing will show, or that would be shown wrongly.

use std::collections::HashSet;

use unic_langid::LanguageIdentifier;

use super::locales::{ENGLISH, Locale, Locales};
use super::syntax::{Arguments, Line};
use super::texts::Texts;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;

/// Fluent gives up on a line after this many quotations.
const MAX_QUOTES: usize = 100;

pub(in crate::content) fn check(locales: &Locales, texts: &Texts, problems: &mut Problems) {
    // Lines are missing from a file with a syntax error, and everything else would be reported as well.
    if problems.has_errors() {
        return;
    }
    let quotes = locales.iter().flat_map(|(_, locale)| locale.lines.values()).flat_map(|line| &line.quotes);
    let quoted: HashSet<&str> = quotes.map(|(id, _)| id.as_str()).collect();
    let Some(english) = locales.get(&ENGLISH) else { return };
    for (code, locale) in locales.iter() {
        let checker = Checker { locales, texts, english, code };
        for (id, line) in &locale.lines {
            checker.check_quotes(id, line, problems);
            match checker.given_to(id, line) {
                Some(given) => checker.check_arguments(id, line, &given, problems),
                // A translation stays when a mod removes or rewrites its text.
                None if line.is_term || line.translates.is_some() || quoted.contains(id.as_str()) => {}
                None => problems.push(checker.unused(id, line, problems.is_flooded())),
            }
        }
    }
}

struct Checker<'a> {
    locales: &'a Locales,
    texts: &'a Texts,
    english: &'a Locale,
    code: &'a LanguageIdentifier,
}

impl<'a> Checker<'a> {
    /// The arguments that the game passes, if it asks for this line at all. The base game's English says which.
    fn given_to(&self, id: &str, line: &Line) -> Option<Arguments> {
        if let Some(text) = self.texts.get(id) {
            return line.is_for(text).then(|| text.arguments());
        }
        let original = self.english.originals.get(id).or(self.english.lines.get(id))?;
        let is_asked_for = original.place.file.layer == 0 && !original.is_term && !line.is_term;
        is_asked_for.then(|| Self { code: &ENGLISH, ..*self }.arguments(original))
    }

    fn find(&self, id: &str) -> Option<&'a Line> {
        self.locales.chain(self.code).find_map(|(_, locale)| locale.lines.get(id))
    }

    /// Every line that this one quotes, however indirectly.
    fn quoted_by(&self, line: &'a Line) -> Vec<(&'a str, &'a Line)> {
        let (mut found, mut waiting) = (Vec::<(&str, &Line)>::new(), vec![line]);
        while let Some(next) = waiting.pop().filter(|_| found.len() < MAX_QUOTES) {
            for (id, _) in &next.quotes {
                if let Some(quoted) = self.find(id).filter(|_| found.iter().all(|(seen, _)| seen != id)) {
                    found.push((id, quoted));
                    waiting.push(quoted);
                }
            }
        }
        found
    }

    /// A line shares its arguments with the messages that it quotes. A term has its own.
    fn arguments(&self, line: &'a Line) -> Arguments {
        let mut arguments = line.arguments.clone();
        for (_, quoted) in self.quoted_by(line).into_iter().filter(|(_, quoted)| !quoted.is_term) {
            arguments.all.extend(quoted.arguments.all.iter().cloned());
            arguments.printed.extend(quoted.arguments.printed.iter().cloned());
        }
        arguments
    }

    fn check_quotes(&self, id: &str, line: &'a Line, problems: &mut Problems) {
        for (quoted, place) in line.quotes.iter().filter(|(quoted, _)| self.find(quoted).is_none()) {
            let problem = Problem::error(place, format!("there is no line `{quoted}` to quote"));
            problems.push(problem.with_hint(format!("if it is an argument, write `{{ ${quoted} }}`")));
        }
        if self.quoted_by(line).iter().any(|(quoted, _)| *quoted == id) {
            problems.push(Problem::error(&line.place, format!("`{id}` quotes itself")));
        }
    }

    fn check_arguments(&self, id: &str, line: &'a Line, given: &Arguments, problems: &mut Problems) {
        let used = self.arguments(line);
        if let Some(unknown) = used.all.difference(&given.all).next() {
            let problem = Problem::warning(&line.place, format!("`{id}` is given no argument `${unknown}`"));
            problems.push(problem.with_hint(suggest::hint(unknown, &given.all)));
        } else if let Some(left) = given.printed.difference(&used.all).next().filter(|_| self.code != &*ENGLISH) {
            let problem = Problem::warning(&line.place, format!("`{id}` leaves out `${left}`"));
            problems.push(problem.with_hint("the English shows it"));
        }
    }

    fn unused(&self, id: &str, line: &Line, is_flooded: bool) -> Problem {
        let interface = self.english.lines.keys().cloned();
        let texts = self.texts.iter().map(|(id, text)| text.id_in(line.place.mod_id(), id));
        let known = interface.chain(texts).filter(|known| known != id);
        let hint = match (!is_flooded).then(|| suggest::closest(id, known)).flatten() {
            Some(close) => format!("did you mean `{close}`?"),
            None => "`slimeforge mod words` lists every line".to_owned(),
        };
        Problem::warning(&line.place, format!("the line `{id}` is unused")).with_hint(hint)
    }
}

//! Writes the keys of names into a mod's files.

use super::kinds::{Kind, RIDES, THINGS};
use super::mentions::{self, Form, Mention};
use super::{Found, Names};
use crate::content::manifest::BASE_ID;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;
use crate::content::tree::{Node, Value};

impl Names {
    /// Turns a file of the mod at `layer` into format 1, and returns whether that changed it.
    ///
    /// Unless `is_whole`, another of its files could not be parsed, so a missing name is not reported: it may be there.
    pub(in crate::content) fn resolve(
        &self,
        layer: usize,
        file: &mut Node,
        is_whole: bool,
        problems: &mut Problems,
    ) -> bool {
        let is_named = self.drafts.get(layer).is_some_and(|draft| draft.is_named);
        if !is_named && !self.has_moved_keys(layer) {
            return false;
        }
        let (mut is_changed, mut faults) = (false, Vec::new());
        // Backwards, since an entry whose key is wrong goes with all that is in it.
        for mention in self.mentions(layer, file).into_iter().rev() {
            let (key, full_name) = match self.meaning(layer, &mention) {
                Some(found) => (Ok(found.key.to_owned()), self.full_name(&found)),
                None if is_named && mention.form != Form::Implied => (self.unclaimed(layer, &mention), None),
                None => continue,
            };
            let is_written = key.and_then(|key| {
                is_changed |= key != mention.name || mention.form == Form::Implied;
                write(file, &mention, key, full_name)
            });
            if let Err(problem) = is_written {
                faults.push(problem);
                file.descend(&mention.trail).value =
                    if mention.form == Form::Key { Value::Dropped } else { Value::Broken };
            }
        }
        problems.extend(faults.into_iter().rev().filter(|_| is_whole));
        is_changed
    }

    /// The name that a mod's sprite, sound or font is loaded under.
    pub(in crate::content) fn asset_key(&self, layer: usize, path: &str) -> Option<String> {
        let (kind, written) = self.drafts.get(layer).filter(|draft| draft.is_named)?.asset_name(path)?;
        let key = self.find(layer, Kind::of_files(kind).id, &written).map(|found| found.key.to_owned());
        // One that its owner lacks is still the owner's, as a new pose for a monster of the base game is.
        key.or_else(|| {
            let (id, name) = written.split_once(':')?;
            let is_named = self.drafts.iter().any(|draft| draft.id == id && draft.is_named);
            Some(if is_named { format!("{id}~{name}") } else { name.to_owned() })
        })
    }

    /// Each once, in the order written.
    pub(super) fn mentions(&self, layer: usize, file: &Node) -> Vec<Mention> {
        let implied = if self.drafts[layer].is_named { mentions::implied_slots(file) } else { Vec::new() };
        let all = mentions::definitions(file).into_iter().chain(mentions::uses(file)).chain(implied);
        let mut all: Vec<_> = all.filter_map(|mention| self.with_kind_of_goods(layer, mention)).collect();
        all.sort_by_key(|mention| mention.place.span.start);
        all.dedup_by(|a, b| a.trail == b.trail && a.form == b.form);
        all
    }

    pub(super) fn meaning(&self, layer: usize, mention: &Mention) -> Option<Found<'_>> {
        let found = self.find(layer, &self.sequence(layer, mention), &mention.name);
        let thing = || {
            let rooms = self.sequences.iter().filter(|(_, (kind, _))| kind.is(&THINGS) && mention.kind.is(&RIDES));
            rooms.filter_map(|(room, _)| self.find(layer, room, &mention.name)).max_by_key(|found| found.owner)
        };
        found.filter(|_| self.needs_key(layer, mention)).or_else(thing)
    }

    /// Whether a format 1 mod writes a key that has gone to another name, or to which the world has given another.
    fn has_moved_keys(&self, layer: usize) -> bool {
        self.entries().any(|(_, found)| {
            let is_seen = found.owner == layer || self.drafts[layer].depends_on(&self.drafts[found.owner].id);
            is_seen && found.key != found.name
        })
    }

    /// A name that no mod defines is left for the checks to find, if they could read it.
    fn unclaimed(&self, layer: usize, mention: &Mention) -> Result<String, Problem> {
        let (draft, Mention { kind, name: written, place, .. }) = (&self.drafts[layer], mention);
        let (id, name) = written.split_once(':').unwrap_or((BASE_ID, written));
        if id != draft.id && !draft.depends_on(id) {
            return Err(Problem::error(place, format!("`{id}` is not a mod that `{}` depends on", draft.id))
                .with_hint("a `:` reaches into another mod; list that one in `depends`, in mod.ron"));
        }
        let claims =
            self.sequences.get(&self.sequence(layer, mention)).into_iter().flat_map(|(_, claims)| claims.keys());
        let is_visible = |owner: usize| owner == layer || draft.depends_on(&self.drafts[owner].id);
        let choices = claims.filter(|(owner, _)| is_visible(*owner)).map(|(owner, name)| match *owner {
            owner if owner == 0 || owner == layer => name.clone(),
            owner => format!("{}:{name}", self.drafts[owner].id),
        });
        let choices: Vec<String> = choices.filter(|name| name.parse::<u16>().is_err()).collect();
        let is_anothers = self.drafts.iter().any(|other| other.id == id && other.is_named);
        let is_readable = !kind.is_numbered() || name.parse::<i64>().is_ok();
        if is_readable && !is_anothers {
            return Ok(name.to_owned());
        }
        let hint = match choices.is_empty() {
            true => format!("the base game's go by number, and this mod names no {}", kind.noun),
            false => suggest::hint(written, &choices),
        };
        Err(Problem::error(place, format!("there is no {} `{written}`", kind.noun)).with_hint(hint))
    }
}

fn write(file: &mut Node, mention: &Mention, key: String, full_name: Option<String>) -> Result<(), Problem> {
    let value = |key: String| match key.parse() {
        Ok(number) if mention.kind.is_numbered() => Value::Integer(number),
        _ => Value::Text(key),
    };
    match (mention.form, mention.trail.split_last()) {
        (Form::Key, Some((index, above))) => {
            if !file.descend(above).rename_entry(*index, key, full_name) {
                return Err(Problem::error(&mention.place, format!("`{}` is written twice", mention.name))
                    .with_hint("another key here means the same; join the two"));
            }
        }
        (Form::Implied, _) => file.descend(&mention.trail).add_entry("slot", value(key), &mention.place),
        _ if key == mention.name && !mention.kind.is_numbered() => {}
        // Its number could not be found, which has been reported.
        _ if key.is_empty() => file.descend(&mention.trail).value = Value::Broken,
        _ => file.descend(&mention.trail).value = value(key),
    }
    Ok(())
}

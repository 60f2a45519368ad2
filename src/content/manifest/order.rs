//! Whether some mods can load together, and in what order.

use super::relation::{Bond, Relation};
use super::{BASE_ID, Mod};
use crate::content::files::MANIFEST;
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;

const MAX_MODS: usize = 256;

/// Puts the base first and every other mod after those it depends on, and otherwise keeps the order given.
pub(in crate::content) fn in_load_order(mods: Vec<Mod>) -> Result<Vec<Mod>, Problems> {
    let mut problems = Problems::default();
    if let Some(extra) = mods.get(MAX_MODS) {
        let problem = Problem::error(&extra.id_place, format!("more than {MAX_MODS} mods are turned on"));
        return Err(problem.with_hint("turn some off").into());
    }
    if mods.first().is_none_or(|first| first.id() != BASE_ID) {
        let place = mods.first().map_or_else(|| Place::path(MANIFEST, None), |first| first.id_place.clone());
        problems.push(Problem::error(&place, format!("the first mod must be the base game, with the id `{BASE_ID}`")));
    }
    for (index, this) in mods.iter().enumerate() {
        if let Some(twin) = mods[..index].iter().find(|other| other.id() == this.id()) {
            let problem = Problem::error(&this.id_place, format!("two mods have the id `{}`", this.id()));
            problems
                .push(problem.with_related(&twin.id_place, "the other").with_hint("give this one an id of its own"));
        }
        for relation in &this.relations {
            match mods.iter().find(|other| other.id() == relation.id) {
                Some(other) => problems.extend(clash(this, relation, other)),
                None if relation.bond == Bond::Required && relation.id != BASE_ID => {
                    let problem = absence(this, relation, if problems.is_flooded() { &[] } else { &mods[..] });
                    problems.push(problem);
                }
                None => {}
            }
        }
    }
    problems.or_ok(())?;

    let position = |id: &str| mods.iter().position(|other| other.id() == id);
    let needs = mods.iter().map(|this| this.required().filter_map(position).collect()).collect();
    let mut sorter = Sorter { mods: &mods, needs, waiting: Vec::new(), order: Vec::new() };
    for index in 0..mods.len() {
        sorter.visit(index)?;
    }
    let order = sorter.order;
    let mut mods: Vec<_> = mods.into_iter().map(Some).collect();
    Ok(order.into_iter().filter_map(|index| mods[index].take()).collect())
}

fn absence(this: &Mod, relation: &Relation, loaded: &[Mod]) -> Problem {
    let close = suggest::closest(&relation.id, loaded.iter().map(Mod::id));
    let hint = close.map_or("install it and turn it on".to_owned(), |close| format!("did you mean `{close}`?"));
    let message = format!("mod `{}` depends on `{}`, which is not loaded", this.id(), relation.id);
    Problem::error(&relation.place, message).with_hint(hint)
}

/// Why `this` cannot load beside `other`, which `relation` names.
fn clash(this: &Mod, relation: &Relation, other: &Mod) -> Option<Problem> {
    let (id, other_id, version) = (this.id(), other.id(), &other.manifest.version);
    let (message, hint) = match (relation.bond, &relation.range, relation.covers(other)) {
        (Bond::Conflict, _, true) => {
            (format!("mod `{id}` conflicts with `{other_id}` {version}"), "turn one of the two off")
        }
        (Bond::Required | Bond::Optional, Some(range), false) => (
            format!("mod `{id}` works only with `{other_id}` {range}, but version {version} is loaded"),
            match other.version() {
                Some(_) => "install versions that go together, or turn one off",
                None => "only a version such as \"1.2\" can be in a range",
            },
        ),
        _ => return None,
    };
    Some(Problem::error(&relation.place, message).with_related(&other.id_place, "the other").with_hint(hint))
}

/// Mods are known here by their places in `mods`.
struct Sorter<'a> {
    mods: &'a [Mod],
    /// What each cannot load without.
    needs: Vec<Vec<usize>>,
    /// The mods that led to the one being visited.
    waiting: Vec<usize>,
    order: Vec<usize>,
}

impl Sorter<'_> {
    /// Adds a mod to the order after its dependencies.
    fn visit(&mut self, index: usize) -> Result<(), Problem> {
        if self.order.contains(&index) {
            return Ok(());
        }
        self.waiting.push(index);
        let mods = self.mods;
        for relation in mods[index].relations.iter().filter(|it| it.bond != Bond::Conflict && it.id != BASE_ID) {
            let Some(needed) = mods.iter().position(|other| other.id() == relation.id) else { continue };
            // Two mods may each make use of the other, so an optional dependency gives way in a loop.
            if relation.bond == Bond::Optional && self.leads_back(needed, &mut vec![false; mods.len()]) {
                continue;
            }
            if let Some(start) = self.waiting.iter().position(|&other| other == needed) {
                let ring: Vec<&str> = self.waiting[start..].iter().chain([&needed]).map(|&it| mods[it].id()).collect();
                let message = format!("mods depend on each other in a loop: {}", ring.join(" -> "));
                return Err(Problem::error(&relation.place, message).with_hint("remove one of these dependencies"));
            }
            self.visit(needed)?;
        }
        self.waiting.pop();
        self.order.push(index);
        Ok(())
    }

    /// Whether a mod is waiting, or cannot load without one that is.
    fn leads_back(&self, index: usize, seen: &mut [bool]) -> bool {
        !std::mem::replace(&mut seen[index], true)
            && (self.waiting.contains(&index) || self.needs[index].iter().any(|&next| self.leads_back(next, seen)))
    }
}

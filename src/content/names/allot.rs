//! Gives each name in one sequence its key.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Draft;
use super::kinds::{Key, Kind, Next};
use super::ledger::Page;
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};

/// The entries of one sequence, by the position of their mod in the load order and their name there.
pub(super) type Claims = BTreeMap<(usize, String), Claim>;

#[derive(Clone)]
pub(super) struct Claim {
    /// The number that it would like, or the key that it had in format 1.
    pub wish: Option<String>,
    /// Empty until it is allotted.
    pub key: String,
    /// Where it is first written, and how many claims came before.
    pub place: Place,
    pub order: usize,
}

/// `page` is brought up to date.
pub(super) fn allot(kind: &Kind, claims: &mut Claims, drafts: &[Draft], page: &mut Page, problems: &mut Problems) {
    let mut desk = Desk::open(kind, claims, drafts, page);
    // By id, so that a new world's numbers do not depend on the load order.
    let mut waiting: Vec<_> = claims.iter_mut().collect();
    waiting.sort_by_key(|((owner, _), claim)| (&drafts[*owner].id, claim.order));
    waiting.retain_mut(|((owner, name), claim)| {
        desk.settled(&drafts[*owner], name, claim).map(|key| desk.give(&drafts[*owner], name, claim, key)).is_none()
    });
    for ((owner, name), claim) in waiting {
        match desk.fresh(&drafts[*owner], name) {
            Some(key) => desk.give(&drafts[*owner], name, claim, key),
            None => problems.push(
                Problem::error(&claim.place, format!("there is no number left for the {} `{name}`", kind.noun))
                    .with_hint("a world never reuses a number; turn this mod off, or play it in a new world"),
            ),
        }
    }
}

struct Desk<'a> {
    kind: &'a Kind,
    page: &'a mut Page,
    /// By key, the names on the page that have it.
    holders: BTreeMap<String, Vec<String>>,
    /// By key, the loaded format 1 mods that define it.
    writers: BTreeMap<String, Vec<&'a Draft>>,
    taken: BTreeSet<u16>,
}

impl<'a> Desk<'a> {
    fn open(kind: &'a Kind, claims: &Claims, drafts: &'a [Draft], page: &'a mut Page) -> Self {
        let (mut holders, mut writers) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        page.given.iter().for_each(|(name, key)| holders.entry(key.clone()).or_default().push(name.clone()));
        for (owner, name) in claims.keys().filter(|(owner, _)| !drafts[*owner].is_named) {
            writers.entry(name.clone()).or_default().push(&drafts[*owner]);
        }
        let numbers = holders.keys().chain(writers.keys()).filter_map(|key| key.parse::<u16>().ok());
        let taken = numbers.chain(page.played.iter().copied()).collect();
        Self { kind, page, holders, writers, taken }
    }

    /// The key that is already this entry's, if any is.
    fn settled(&self, owner: &Draft, name: &str, claim: &Claim) -> Option<String> {
        if let Some(key) = self.page.given.get(&owner.ledger_name(name)) {
            return Some(key.clone());
        }
        if !owner.is_named {
            // Format 1 mods share a key that they both write, but do not take a stranger's named entry with it.
            let is_stranger = |holder: &str| {
                let holder = holder.split_once(':').map_or(holder, |(id, _)| id);
                holder != owner.id && !owner.depends_on(holder)
            };
            let may_move = self.kind.is_numbered() || !owner.is_base();
            return (!may_move || !self.sole_holders(name).any(is_stranger)).then(|| name.to_owned());
        }
        let wish = claim.wish.as_ref().filter(|wish| self.is_in_range(wish) && self.sole_holders(wish).count() == 0)?;
        let was_its_own = self.page.given.get(&format!("{}:#{wish}", owner.id));
        let is_free = !self.holders.contains_key(wish)
            && self.writers.get(wish).into_iter().flatten().all(|writer| writer.depends_on(&owner.id));
        was_its_own.or(is_free.then_some(wish)).cloned()
    }

    /// Those that were given `key`, as opposed to having written it.
    fn sole_holders(&self, key: &str) -> impl Iterator<Item = &str> {
        let written = format!(":#{key}");
        self.holders.get(key).into_iter().flatten().map(String::as_str).filter(move |name| !name.ends_with(&written))
    }

    fn is_in_range(&self, key: &str) -> bool {
        match self.kind.key {
            Key::Number { most, .. } => key.parse().is_ok_and(|number: u16| (1..=most).contains(&number)),
            key => key == Key::SavedText,
        }
    }

    fn fresh(&self, owner: &Draft, name: &str) -> Option<String> {
        let (most, next) = match self.kind.key {
            Key::Text | Key::SavedText => return Some(format!("{}:{name}", owner.id)),
            Key::File(_) => return Some(format!("{}~{name}", owner.id)),
            Key::Number { most, next } => (most, next),
        };
        let free = |first: u16| (first..=most).filter(|number| !self.taken.contains(number));
        let number = match next {
            Next::Lowest => free(1).next(),
            Next::Highest => free(1).next_back(),
            Next::Rising(first) => {
                let last = self.taken.range(first..).next_back();
                free(last.copied().unwrap_or(first)).next().or_else(|| free(first).next())
            }
        };
        number.map(|number| number.to_string())
    }

    fn give(&mut self, owner: &Draft, name: &str, claim: &mut Claim, key: String) {
        // A plain `mod:name` comes out the same every time, so only what might not is written down.
        let is_notable = match owner.is_named {
            true => self.kind.is_numbered() || claim.wish.is_some(),
            false => !owner.is_base() || key != name,
        };
        let name = owner.ledger_name(name);
        if is_notable && self.kind.is_saved() && self.page.given.insert(name.clone(), key.clone()).is_none() {
            self.holders.entry(key.clone()).or_default().push(name);
        }
        self.taken.extend(key.parse::<u16>());
        claim.key = key;
    }
}

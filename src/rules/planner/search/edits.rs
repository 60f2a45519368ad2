//! The random changes that annealing tries on the purchases still to come.

use super::random::Random;
use crate::rules::bakery::{Action, BuildingId, UpgradeId};
use crate::rules::planner::Run;

/// The furthest that one reordering reaches.
const MAX_REACH: usize = 128;

/// Changing what is bought means timing all the rest again, so further than this from the end it is tried less often.
const NEAR_THE_END: usize = 40;

/// An upgrade that is more buildings away than this is not brought forward.
const MAX_MISSING: usize = 60;

/// What the purchases of an edit take the place of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Replaces {
    /// Just as many, of which they are a reordering. What comes after is unaffected.
    Window,
    /// All that were still to come.
    Rest,
}

/// Fills `edit` with another way to go on from `run` than `rest`. Nothing if the draw came to no change.
///
/// Nothing is taken up that alone would bake more than the total `horizon`.
pub(super) fn propose(
    run: &Run,
    rest: &[Action],
    horizon: f64,
    edit: &mut Vec<Action>,
    random: &mut Random,
) -> Option<Replaces> {
    edit.clear();
    if rest.len() < 2 || random.below(3 * rest.len().max(NEAR_THE_END)) < NEAR_THE_END {
        restock(run, rest, horizon, edit, random).map(|()| Replaces::Rest)
    } else {
        let window = &rest[..=random.span(MAX_REACH.min(rest.len() - 1))];
        reorder(run, window, edit, random);
        (edit != window).then_some(Replaces::Window)
    }
}

fn reorder(run: &Run, window: &[Action], edit: &mut Vec<Action>, random: &mut Random) {
    let (first, last) = (window[0], window[window.len() - 1]);
    let mut partition = |goes_first: &dyn Fn(Action) -> bool| {
        edit.extend(window.iter().filter(|&&purchase| goes_first(purchase)));
        edit.extend(window.iter().filter(|&&purchase| !goes_first(purchase)));
    };
    match random.below(8) {
        0 => partition(&|purchase| family(run, purchase) == family(run, last)),
        1 => partition(&|purchase| family(run, purchase) != family(run, first)),
        2 | 3 if let Some(upgrade) = window.iter().rev().find_map(as_upgrade) => {
            bring_forward(run, upgrade, window, edit);
        }
        kind => {
            let block = if random.below(3) == 0 { random.span(window.len() - 1) } else { 1 };
            edit.extend(window);
            if kind % 2 == 0 { edit.rotate_left(block) } else { edit.rotate_right(block) }
        }
    }
}

/// Changes what is bought, and not only when.
fn restock(run: &Run, rest: &[Action], horizon: f64, edit: &mut Vec<Action>, random: &mut Random) -> Option<()> {
    match random.below(8) {
        0 => edit.extend(rest.get(1..)?),
        1 => {
            // Gives up one building's line, with the upgrades that it led to.
            let dropped = family(run, *rest.first()?);
            edit.extend(rest.iter().filter(|&&purchase| family(run, purchase) != dropped));
        }
        2 => {
            // The last of a kind is the dearest, so this is the one to go without.
            let last = rest.iter().rposition(|purchase| Some(purchase) == rest.first())?;
            edit.extend(rest[..last].iter().chain(&rest[last + 1..]));
        }
        kind => {
            let kept = if kind == 3 { rest.get(1..)? } else { rest };
            match newcomer(run, horizon, random)? {
                Action::Upgrade(upgrade) => bring_forward(run, upgrade, kept, edit),
                building => edit.extend([building].iter().chain(kept)),
            }
        }
    }
    Some(())
}

/// Some purchase that is within reach.
fn newcomer(run: &Run, horizon: f64, random: &mut Random) -> Option<Action> {
    let economy = run.economy();
    let fits = |purchase: &Action| run.state().baked + run.shortfall(*purchase) <= horizon;
    if !run.terms.upgrades || random.below(3) > 0 {
        let mut draws = (0..8).filter_map(|_| economy.buildings().nth(random.below(economy.buildings().len())));
        return draws.find_map(|id| Some(Action::Build(id)).filter(fits));
    }
    let near = |purchase: &Action| as_upgrade(purchase).is_some_and(|id| missing(run, id).nth(MAX_MISSING).is_none());
    let candidates = || run.catalogue().filter(fits).filter(near);
    candidates().nth(random.below(candidates().count()))
}

/// Puts `upgrade` and the buildings it still needs first, taking them out of `later` where they are in it.
fn bring_forward(run: &Run, upgrade: UpgradeId, later: &[Action], edit: &mut Vec<Action>) {
    edit.extend(later);
    let bundle = missing(run, upgrade).map(Action::Build).chain([Action::Upgrade(upgrade)]);
    for (placed, purchase) in bundle.enumerate() {
        match edit[placed..].iter().position(|&listed| listed == purchase) {
            Some(offset) => edit[placed..=placed + offset].rotate_right(1),
            None => edit.insert(placed, purchase),
        }
    }
}

/// Each building that is still to be bought before `upgrade` can be.
fn missing(run: &Run, upgrade: UpgradeId) -> impl Iterator<Item = BuildingId> {
    run.economy()[upgrade].needs.iter().flat_map(|&(building, needed)| {
        std::iter::repeat_n(building, needed.saturating_sub(run.state().production.count(building)) as usize)
    })
}

/// The building that a purchase is, or that it needs most of.
pub(super) fn family(run: &Run, purchase: Action) -> Option<BuildingId> {
    match purchase {
        Action::Build(building) | Action::Level(building) => Some(building),
        Action::Upgrade(id) => run.economy()[id].needs.iter().max_by_key(|(_, needed)| *needed).map(|need| need.0),
    }
}

fn as_upgrade(purchase: &Action) -> Option<UpgradeId> {
    if let Action::Upgrade(upgrade) = purchase { Some(*upgrade) } else { None }
}

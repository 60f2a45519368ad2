//! The character sheet: the slime with its gear, the chosen piece and the spares, and how the hero fights.

use super::{Pages, gear, skill, stage};
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;
use crate::rules::hero::{Calling, Loadout, Satchel};
use crate::rules::ids::Slot;

/// How many of the derived stats are shown here. The next tab has them all.
const HEADLINES: usize = 4;

pub(super) struct SheetView<'a> {
    pub loadout: Loadout<'a>,
    pub name: &'a str,
    pub tint: Rgb,
    pub look: Look,
    /// A first-release server has neither of these.
    pub calling: Option<&'a Calling>,
    pub satchel: Option<&'a Satchel>,
}

#[derive(Debug, PartialEq)]
pub(super) enum SheetAction {
    Lock { slot: Slot, is_locked: bool },
    Wear(u32),
    SeePerks,
}

pub(super) fn run(
    mut pages: Pages,
    (mine, locale, me, roster): (Res<Adventure>, Res<Locale>, Res<Me>, Res<Roster>),
    mut chosen: Local<Option<Slot>>,
    requests: Requests,
) {
    let (content, is_current) = (&locale.content, !pages.is_first_release());
    let view = SheetView {
        loadout: mine.loadout(content),
        name: &me.name,
        tint: roster.tint(me.pid, &me.name, content),
        look: me.look,
        calling: is_current.then(|| mine.hero.calling(content).1),
        satchel: is_current.then_some(&mine.satchel),
    };
    let chosen = chosen.get_or_insert(Slot::Weapon);
    match pages.show(Panel::HERO, |ui| show(ui, &view, chosen)) {
        Some(SheetAction::Lock { slot, is_locked }) => requests.ask(request::LockSlot { slot, is_locked }),
        Some(SheetAction::Wear(number)) => requests.ask(request::WearSpare { number }),
        Some(SheetAction::SeePerks) => pages.open(Panel::CALLING),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &SheetView, chosen: &mut Slot) -> Option<SheetAction> {
    let (p, words, stats) = (ui.palette(), ui.words(), view.loadout.stats());
    let [mut picture, mut pieces, mut side] =
        ui.split([Width::Fixed(stage::STAGE.width()), Width::Rest, Width::Fixed(276.0)]);
    stage::show(&mut picture, view, chosen);
    let dressing = Surface::plain(ui, p.night).fill(&mut pieces, |ui| gear::show(ui, view, *chosen));
    Surface::plain(ui, p.night).show(&mut side, |ui| {
        ui.spacing_mut().item_spacing.y = ui.space().tight;
        for line in words.derived_stats(&stats).into_iter().take(HEADLINES) {
            ui.add(Leader::new(&line.name, line.with_unit(&words, words.figure(line.value)), p.cream));
        }
    });
    let wants_perks = view.calling.is_some_and(|calling| {
        Surface::inset(ui)
            .padding(9.0, 9.0)
            .fill(&mut side, |ui| show_calling(ui, view.loadout, calling, stats.recharge))
    });
    dressing.or(wants_perks.then_some(SheetAction::SeePerks))
}

/// Returns whether the player asks to see a perk that is waiting.
fn show_calling(ui: &mut Ui, Loadout { hero, catalog, .. }: Loadout, calling: &Calling, recharge: f64) -> bool {
    let (p, words) = (ui.palette(), ui.words());
    ui.add(Amount::new(&calling.weapon, Text::heading(&calling.name, p.ink)));
    let is_pressed = hero.open_offer(&catalog.perks).is_some()
        && Button::new(words.get("perk-waiting")).icon("star").height(34.0).pressed(ui);
    Scroll::new("skills").show(ui, |ui| skill::show_all(ui, calling, recharge));
    is_pressed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::rules::catalog::{Affix, Rarity};
    use crate::rules::hero::Gear;

    fn ring(affixes: Vec<(Affix, f64)>) -> Gear {
        Gear { slot: Slot::Ring, name: "Ring".into(), rarity: Rarity::Common, attributes: [0; 6], affixes }
    }

    /// A hero who wears a ring with two like stats, and has a better one to spare.
    fn bench(is_current: bool) -> Bench<'static, SheetAction> {
        let mut chosen = Slot::Weapon;
        Bench::new("en", move |ui| {
            let (content, mut mine) = (ui.content(), Adventure::default());
            mine.hero.gear[Slot::Ring as usize] = Some(ring(vec![(Affix::Health, 4.0), (Affix::Health, 6.0)]));
            mine.satchel.keep(ring(vec![(Affix::Health, 25.0)]), &content.loot);
            let view = SheetView {
                loadout: mine.loadout(&content),
                name: "Pip",
                tint: Rgb::WHITE,
                look: default(),
                calling: is_current.then(|| mine.hero.calling(&content).1),
                satchel: is_current.then_some(&mine.satchel),
            };
            show(ui, &view, &mut chosen)
        })
    }

    #[test]
    fn a_slot_shows_its_piece_with_like_stats_merged_and_can_be_locked() {
        let mut bench = bench(true);
        assert_eq!(bench.click("Ring"), None);
        assert!(bench.has("health\u{A0}+10"));
        assert_eq!(bench.click("Lock"), Some(SheetAction::Lock { slot: Slot::Ring, is_locked: true }));
    }

    #[test]
    fn a_spare_of_another_slot_shows_its_net_change_and_can_be_worn() {
        let mut bench = bench(true);
        assert!(bench.has("Health\u{A0}+15"));
        assert_eq!(bench.click("Wear"), Some(SheetAction::Wear(1)));
    }

    #[test]
    fn a_first_release_server_has_no_locks_spares_or_skills() {
        let bench = bench(false);
        assert!(bench.has("Damage") && !bench.has("Lock") && !bench.has("Wear") && !bench.has("Pan Bash"));
    }
}

//! Choosing a calling, with the perks beside it.

use super::{Pages, perks, skill};
use crate::client::ui::prelude::*;
use crate::rules::hero::{Calling, Hero};

/// Cards in a row are as tall as one another, unless a language needs more.
const CARD_HEIGHT: f32 = 460.0;

pub(super) struct CallingView<'a> {
    pub hero: &'a Hero,
    pub points: u32,
    pub recharge: f64,
    pub is_in_town: bool,
}

impl CallingView<'_> {
    /// Why a choice that was made cannot be changed here.
    pub fn out_of_town(&self, words: &Words) -> Option<String> {
        (!self.is_in_town).then(|| words.get("calling-town-only"))
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum CallingAction {
    Follow(String),
    TakePerk { offer: u32, perk: String },
}

pub(super) fn run(
    mut pages: Pages,
    (mine, content, me, here): (Res<Adventure>, Res<ActiveContent>, Res<Me>, Res<Here>),
    requests: Requests,
) {
    if pages.is_first_release() {
        return pages.open(Panel::HERO);
    }
    let view = CallingView {
        hero: &mine.hero,
        points: me.points(),
        recharge: mine.loadout(&content).stats().recharge,
        is_in_town: !content.is_wild(here.room()),
    };
    match pages.show(Panel::CALLING, |ui| show(ui, &view)) {
        Some(CallingAction::Follow(calling)) => requests.ask(request::ChooseCalling { calling }),
        Some(CallingAction::TakePerk { offer, perk }) => requests.ask(request::ChoosePerk { offer, perk }),
        None => {}
    }
}

fn show(ui: &mut Ui, view: &CallingView) -> Option<CallingAction> {
    let (content, mut action) = (ui.content(), None);
    let own = view.hero.calling(&content).0;
    let [mut cards, mut side] = ui.split([Width::Rest, Width::Fixed(356.0)]);
    Scroll::new("callings").show(&mut cards, |ui| {
        ui.grid(3, &content.callings, |ui, (id, calling)| {
            if show_card(ui, calling, id == own, view) {
                action = Some(CallingAction::Follow(id.clone()));
            }
        });
    });
    Surface::inset(ui).fill(&mut side, |ui| perks::show(ui, view)).or(action)
}

/// Returns whether the player chooses it.
fn show_card(ui: &mut Ui, calling: &Calling, is_own: bool, view: &CallingView) -> bool {
    let (p, words) = (ui.palette(), ui.words());
    let surface = if is_own { Surface::outlined(ui, p.complete_row, p.complete) } else { Surface::inset(ui) };
    surface.padding(9.0, 9.0).show(ui, |ui| {
        ui.set_min_height(CARD_HEIGHT);
        ui.gaps(6.0);
        ui.add(Icon::new(&calling.weapon, ui.available_width()).tall(64.0).in_slot(p.cream));
        ui.add(Text::heading(&calling.name, p.ink).center());
        let button = if is_own {
            Button::new(words.get("calling-own")).icon("tick").enabled(false)
        } else {
            Button::new(say!(words, "calling-choose", calling = calling.name.as_str())).unless(view.out_of_town(&words))
        };
        let is_pressed = button.height(36.0).pressed(ui);
        ui.add(Text::small(&calling.about, p.ink).center());
        let favoured: Vec<_> = calling.favours.iter().map(|attribute| words.attribute(*attribute)).collect();
        let (attributes, percent) = (favoured.join(", "), words.in_percent(calling.favour_percent));
        let favours = say!(words, "calling-favours", attributes = attributes, percent = percent);
        ui.add(Text::caption(favours, p.title).bold().center());
        skill::show_all(ui, calling, view.recharge);
        is_pressed
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    /// A hero who has spent all its ranks, and has earned one offer.
    fn bench(perk: Option<&str>, points: u32, is_in_town: bool) -> Bench<'static, CallingAction> {
        let hero = Hero { best_rank: 4, perks: vec![perk.map(String::from)], ..default() };
        Bench::new("en", move |ui| show(ui, &CallingView { hero: &hero, points, recharge: 1.0, is_in_town }))
    }

    #[test]
    fn a_calling_is_changed_only_in_town() {
        assert_eq!(bench(None, 0, true).click("Choose Slinger"), Some(CallingAction::Follow("slinger".into())));
        assert_eq!(bench(None, 0, false).click("Choose Slinger"), None);
    }

    #[test]
    fn a_first_perk_is_free_anywhere_and_another_takes_points_and_a_town() {
        let take = |perk: &str| Some(CallingAction::TakePerk { offer: 0, perk: perk.into() });
        assert!(bench(None, 0, false).has("The next perk comes at rank 6."));
        assert_eq!(bench(None, 0, false).click("Take"), take("wallop"));
        assert_eq!(bench(Some("wallop"), 500, true).click("Swap: 500"), take("plump"));
        assert_eq!(bench(Some("wallop"), 499, true).click("Swap: 500"), None);
        assert_eq!(bench(Some("wallop"), 500, false).click("Swap: 500"), None);
    }
}

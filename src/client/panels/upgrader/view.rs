//! What the upgrader's panel shows, and what the player can do in it.

use super::festival::{self, FestivalView};
use super::{detail, list};
use crate::client::panels::waiting::Unanswered;
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::catalog::Upgrade;
use crate::rules::ids::RoomId;
use crate::rules::script::Condition;
use crate::rules::upgrader::{Funding, UpgradeKey};

/// In the order of `Category::ALL`.
const TABS: [(&str, &str); 5] = [
    ("bubblegum_machine", "upgrader-town"),
    ("warp_center", "upgrader-warps"),
    ("outfit_shop", "kind-outfits"),
    ("hat_straw", "kind-accessories"),
    ("item_shop", "kind-items"),
];

/// It follows the categories, on a server that has festivals.
pub(super) const FESTIVAL_TAB: usize = TABS.len();

pub(super) struct UpgraderView<'a> {
    pub town: RoomId,
    pub category: usize,
    /// None if the server has no festivals.
    pub festival: Option<FestivalView<'a>>,
    pub is_on_festival: bool,
    pub pager: Pager,
    pub entries: Result<Vec<Entry<'a>>, Unanswered>,
    pub chosen: Option<usize>,
    /// Whether that row has just been chosen for the player, and so takes the focus.
    pub is_freshly_chosen: bool,
    /// What the server says that the chosen one still needs.
    pub remaining: Result<u32, Unanswered>,
    pub contributors: &'a [Standing],
    pub pinned: Option<UpgradeKey>,
    pub me: &'a Me,
}

pub(super) struct Entry<'a> {
    pub row: usize,
    pub key: UpgradeKey,
    pub name: String,
    pub percent: u8,
    pub is_locked: bool,
    /// None on a plain server, whose tree may be nothing like ours.
    pub detail: Option<(&'a Upgrade, Funding)>,
    pub backers: u32,
}

impl Entry<'_> {
    pub fn is_open(&self) -> bool {
        !self.is_locked && self.percent < 100
    }

    /// Its sprite, and a line on what it gives if that is known.
    pub fn gift<'a>(&'a self, words: &Words, content: &'a Catalog) -> (&'a str, Option<String>) {
        let Some((upgrade, _)) = self.detail else { return (TABS[self.key.category as usize].0, None) };
        let (sprite, line) = words.gift(content, upgrade);
        let about = self.id(content).and_then(|id| content.civic.about(self.key.town, id));
        (sprite, Some(about.map_or(line, str::to_owned)))
    }

    /// The lasting perks that everyone has once it is funded, unless the content has its own words for them.
    pub fn perks(&self, words: &Words, content: &Catalog) -> Option<String> {
        let id = self.id(content).filter(|id| content.civic.about(self.key.town, id).is_none())?;
        let funded = Condition::Funded(self.key.town, id.clone());
        let perks = content.lasting_perks.values().filter(|perk| perk.when == funded);
        let perks: Vec<_> = perks.map(|perk| words.bonus(perk.bonus, perk.percent)).collect();
        (!perks.is_empty()).then(|| say!(words, "upgrader-perk", perk = perks.join(", ")))
    }

    fn id<'a>(&self, content: &'a Catalog) -> Option<&'a String> {
        content.upgrade_id(self.key).filter(|_| self.detail.is_some())
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum UpgraderAction {
    Turn {
        category: usize,
        page: usize,
    },
    Choose(usize),
    Retry,
    Pin(Option<UpgradeKey>),
    /// `code` counts the amounts from 1, and `at` is where its button is on screen.
    Invest {
        slot: u8,
        code: u8,
        at: Vec2,
    },
    /// The same, towards the festival of that number.
    InvestInFestival {
        number: u32,
        code: u8,
        at: Vec2,
    },
}

pub(super) fn show(ui: &mut Ui, view: &UpgraderView) -> Option<UpgraderAction> {
    let (words, content) = (ui.words(), ui.content());
    let next = view.festival.as_ref().and_then(|it| content.festivals.kind_of(it.pool.map_or(0, |pool| pool.number)));
    let tabs = TABS.into_iter().chain(next.map(|(_, kind)| (kind.sprite.as_str(), "festival-tab")));
    let festival = view.festival.as_ref().filter(|_| view.is_on_festival && next.is_some());
    let invest = match ui.kit().on_gamepad {
        true => Hint::navs(ui, &[Nav::Confirm], "upgrader-invest"),
        false => Hint::keys(["1", "2", "3", "4"], "upgrader-invest"),
    };
    let dialog =
        Dialog::new(say!(words, "upgrader-title", town = words.room(&ui.content(), view.town)), "star", 1140.0)
            .height(572.0);
    dialog.hints(vec![Hint::navs(ui, &[Nav::NextTab], "upgrader-hint-tabs"), invest]).show(ui, |ui| {
        let [mut main, mut side] = ui.split([Width::Rest, Width::Fixed(304.0)]);
        let turned = Tabs::new(&main, tabs, if festival.is_some() { FESTIVAL_TAB } else { view.category })
            .show(&mut main)
            .map(|category| UpgraderAction::Turn { category, page: 0 });
        if let Some(view) = festival {
            return turned.or(festival::show(&mut main, &mut side, view));
        }
        // The amount that is aimed at shows on the chosen row's bar, so the side comes first.
        let mut preview = 0;
        let done = Surface::inset(&side).fill(&mut side, |ui| detail::show(ui, view, &mut preview));
        let chosen = list::show(&mut main, view, preview);
        turned.or(done).or(chosen)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::rules::ids::Category;
    use crate::rules::wallet::Wallet;

    #[test]
    fn only_an_amount_that_is_held_and_needed_can_be_invested() {
        let (me, town) = (Me { wallet: Wallet::new(600), ..default() }, RoomId(42));
        let key = UpgradeKey { town, category: Category::ALL[0], slot: 3 };
        let entry = Entry { row: 2, key, name: "Lamp".into(), percent: 10, is_locked: false, detail: None, backers: 0 };
        let view = UpgraderView {
            town,
            category: 0,
            festival: None,
            is_on_festival: false,
            pager: Pager { page: 0, pages: None, has_more: false },
            entries: Ok(vec![entry]),
            chosen: Some(2),
            is_freshly_chosen: false,
            remaining: Ok(1500),
            contributors: &[],
            pinned: None,
            me: &me,
        };
        let mut bench = Bench::new("de", |ui| show(ui, &view));
        assert!(matches!(bench.click("500"), Some(UpgraderAction::Invest { slot: 3, code: 2, .. })));
        assert_eq!([bench.click("1.000"), bench.click("5.000")], [None, None]);
    }
}

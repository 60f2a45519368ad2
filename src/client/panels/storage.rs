//! The storage chest: a page of it beside the bag. A click moves a thing across, and a drag swaps any two.

use bevy_egui::egui::DragAndDrop;

use super::goods::icon;
use super::waiting::{Awaited, Unanswered};
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::rules::bag::{BAG_SLOTS, Bag};
use crate::rules::catalog::{Rgb, Use};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::site::Service;
use crate::rules::storage::PAGES;

const TABS: [(Kind, (&str, &str)); 4] = [
    (Kind::Item, ("item_tonic", "kind-items")),
    (Kind::Outfit, ("outfit_kimono", "kind-outfits")),
    (Kind::Accessory, ("hat_straw", "kind-accessories")),
    (Kind::Tool, ("tool_pickaxe", "kind-tools")),
];

impl Panel {
    pub(crate) const STORAGE: Self = Self::new("storage", plugin)
        .also_at(|thing| *thing == Use::Counter(Service::Storage), "use-storage")
        .teaching(Tip::Storage);
}

fn plugin(app: &mut App) {
    app.init_resource::<Chest>()
        .add_systems(OnEnter(Panel::STORAGE), |mut chest: ResMut<Chest>, requests: Requests| {
            *chest = default();
            chest.turn_to(0, 0, &requests);
        })
        .add_observer(|told: On<Told<reply::StorePage>>, mut chest: ResMut<Chest>| chest.goods.receive(told.goods));
    Panel::STORAGE.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Chest {
    tab: usize,
    /// From 0.
    page: usize,
    goods: Awaited<[GoodsId; BAG_SLOTS]>,
    hand: Hand,
}

/// Slots are counted from 0: first the page's, and then the bag's.
struct Hand {
    pointed_at: usize,
    /// One that could not cross to a full side, and waits for another to swap with.
    lifted: Option<usize>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { pointed_at: BAG_SLOTS, lifted: None }
    }
}

impl Chest {
    fn turn_to(&mut self, tab: usize, page: usize, requests: &Requests) {
        (self.tab, self.page, self.hand.lifted) = (tab, page, None);
        self.goods.expect_other();
        requests.ask(request::AskStorePage { kind: TABS[tab].0 as u8, page: page as u8 + 1 });
    }
}

struct ChestView<'a> {
    tab: usize,
    page: usize,
    stored: Result<[GoodsId; BAG_SLOTS], Unanswered>,
    bag: &'a Bag,
    tint: Rgb,
}

#[derive(Debug, PartialEq)]
enum ChestAction {
    Turn { tab: usize, page: usize },
    Swap(usize, usize),
}

fn run(
    mut gui: Gui,
    (mut chest, mut me): (ResMut<Chest>, ResMut<Me>),
    (roster, content, session): (Res<Roster>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
    mut commands: Commands,
) {
    chest.goods.wait(gui.delta_seconds());
    let (tab, page, tint) = (chest.tab, chest.page, roster.tint(me.pid, &me.name, &content));
    let view = ChestView { tab, page, stored: chest.goods.answer().copied(), bag: &me.bag, tint };
    let kind = TABS[tab].0;
    match gui.show(|ui| show(ui, &view, &mut chest.hand)) {
        Some(ChestAction::Turn { tab, page }) => chest.turn_to(tab, page, &requests),
        // The community server copies or loses tools beyond the third slot of the bag.
        Some(ChestAction::Swap(first, second))
            if kind == Kind::Tool && !session.extended && first.max(second) >= BAG_SLOTS + 3 => {}
        Some(ChestAction::Swap(first, second)) => {
            let Some(stored) = &mut chest.goods.value else { return };
            let mut slots = [*stored, *me.bag.slots(kind)];
            slots.as_flattened_mut().swap(first, second);
            *stored = slots[0];
            (1..).zip(slots[1]).for_each(|(slot, goods)| me.bag.set(kind, slot, goods));
            me.look = me.look.keeping(&me.bag);
            let (first, second) = (first as u8 + 1, second as u8 + 1);
            requests.ask(request::SwapStored { kind: kind as u8, page: page as u8 + 1, first, second });
            commands.write_message(Cue("stow"));
        }
        None => {}
    }
}

fn show(ui: &mut Ui, view: &ChestView, hand: &mut Hand) -> Option<ChestAction> {
    let (p, words, kind) = (ui.palette(), ui.words(), TABS[view.tab].0);
    let dialog = Dialog::new(words.get("storage-title"), "storage_chest", 980.0).height(580.0);
    dialog.usual_hints(ui, Some("bag-hint-tabs")).show(ui, |ui| {
        let mut action =
            Tabs::new(ui, TABS.map(|(_, tab)| tab), view.tab).show(ui).map(|tab| ChestAction::Turn { tab, page: 0 });
        let [mut left, mut right] = ui.split([Width::Rest, Width::Rest]);
        let stored = match view.stored {
            Ok(stored) => stored,
            Err(unanswered) => {
                return action
                    .or(unanswered.show(&mut left).then_some(ChestAction::Turn { tab: view.tab, page: view.page }));
            }
        };
        let slots = [stored, *view.bag.slots(kind)];
        for (side, (ui, title)) in [(&mut left, "storage-chest"), (&mut right, "bag-title")].into_iter().enumerate() {
            Surface::inset(ui).fill(ui, |ui| {
                ui.add(Text::strong(words.get(title), p.ink));
                let swap = show_side(ui, (slots.as_flattened(), kind), side * BAG_SLOTS, view.tint, hand);
                action = swap.or(action.take());
                ui.footer(|ui| {
                    if side == 0 {
                        let pager = Pager { page: view.page, pages: Some(PAGES), has_more: view.page + 1 < PAGES };
                        action = pager.show(ui).map(|page| ChestAction::Turn { tab: view.tab, page }).or(action.take());
                    } else {
                        let line = if hand.lifted.is_some() { "storage-swap-hint" } else { "storage-hint" };
                        ui.add(Text::small(words.get(line), p.muted).center());
                    }
                });
            });
        }
        if let (Some(dragged), Some(at)) = (DragAndDrop::payload::<usize>(ui), ui.pointer_latest_pos()) {
            let (content, area) = (ui.content(), Rect::from_center_size(at, vec2(64.0, 64.0)));
            ui.anchored(area, Align2::LEFT_TOP, |ui| {
                ui.add(icon(&content, (kind, slots.as_flattened()[*dragged]), view.tint, 64.0))
            });
        }
        action
    })
}

fn show_side(
    ui: &mut Ui,
    (slots, kind): (&[GoodsId], Kind),
    first: usize,
    tint: Rgb,
    hand: &mut Hand,
) -> Option<ChestAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    ui.gaps(8.0);
    ui.grid(3, first..first + BAG_SLOTS, |ui, slot| {
        let (goods, is_filled) = (slots[slot], slots[slot] != 0);
        let name = if is_filled { words.goods(&content, kind, goods).0 } else { words.get("bag-empty-slot") };
        let look = match is_filled {
            _ if hand.lifted == Some(slot) => RowKind::Complete,
            true => RowKind::Plain,
            false => RowKind::Locked,
        };
        let cell = Row::new(look, 110.0).cell(&name, hand.pointed_at == slot).draggable().show(ui, |ui| {
            ui.middle(|ui| {
                ui.gaps(1.0);
                if is_filled {
                    ui.add(icon(&content, (kind, goods), tint, 54.0));
                    ui.add(Text::small(name, p.ink).bold().center());
                }
            });
        });
        hand.pointed_at = if cell.is_chosen { slot } else { hand.pointed_at };
        if is_filled {
            cell.response.dnd_set_drag_payload(slot);
        }
        let dropped = cell.response.dnd_release_payload::<usize>().map(|from| *from);
        let other = dropped.or_else(|| {
            cell.response.clicked().then_some(())?;
            let across = BAG_SLOTS - first;
            hand.lifted.take().or_else(|| {
                let free = (across..across + BAG_SLOTS).find(|other| slots[*other] == 0).filter(|_| is_filled);
                hand.lifted = (is_filled && free.is_none()).then_some(slot);
                free
            })
        });
        action = other.filter(|other| *other != slot).map(|other| ChestAction::Swap(slot, other)).or(action.take());
    });
    action
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn a_click_moves_a_thing_across_or_else_lifts_it_for_a_swap() {
        let (bag, mut hand) = (Bag { items: [1, 2, 2, 2, 2, 2, 2, 2, 2], ..default() }, Hand::default());
        let view = ChestView { tab: 0, page: 0, stored: Ok([4, 0, 0, 0, 0, 0, 0, 0, 0]), bag: &bag, tint: Rgb::WHITE };
        let mut bench = Bench::new("en", |ui| show(ui, &view, &mut hand));
        assert_eq!(bench.click("Homing Wing"), Some(ChestAction::Swap(9, 1)));
        assert_eq!(bench.click("Bubble Wand"), None);
        assert_eq!(bench.click("Homing Wing"), Some(ChestAction::Swap(9, 0)));
    }
}

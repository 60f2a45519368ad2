//! A warp center's three lists.

use std::collections::BTreeMap;

use super::waiting::{Awaited, Unanswered};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::warp::WarpKey;

/// In the order of [`WarpList::ALL`].
const TABS: [(&str, &str); 3] =
    [("town_hall", "warp-cities"), ("tree", "warp-fields"), ("dungeon_gate", "warp-dungeons")];
const ROW_HEIGHT: f32 = 96.0;

impl Panel {
    pub(crate) const WARP: Self = Self::new("warp", plugin).only_at(|thing| *thing == Use::WarpCenter, "use-warp");
}

fn plugin(app: &mut App) {
    app.init_resource::<Warps>()
        .add_systems(OnEnter(Panel::WARP), |mut warps: ResMut<Warps>, requests: Requests| {
            warps.fare = None;
            warps.turn_to(WarpList::Fields as usize - 1, &requests);
        })
        .add_observer(|told: On<Told<reply::MoreWarps>>, mut warps: ResMut<Warps>| warps.more = told.entries.clone())
        .add_observer(|told: On<Told<reply::Warps>>, mut warps: ResMut<Warps>| {
            let open = (1..).zip(told.entries).filter(|(_, (is_open, _))| *is_open != 0).map(|(slot, it)| (slot, it.1));
            let fares = open.chain(std::mem::take(&mut warps.more)).collect();
            warps.entries.receive(fares);
        })
        // Or the fare would be taken off after the next trip from the map.
        .add_observer(|told: On<Told<reply::Refused>>, mut warps: ResMut<Warps>| {
            warps.fare.take_if(|_| told.request.as_deref() == Some("Warp"));
        })
        .add_observer(arrive);
    Panel::WARP.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Warps {
    tab: usize,
    /// The fare of each open warp, by slot.
    entries: Awaited<BTreeMap<u8, u16>>,
    /// Those beyond SO2's slots, whose message arrives just before that of the rest.
    more: Vec<(u8, u16)>,
    /// That of the warp that has been asked for. SO2 leaves it to the client to take it off.
    fare: Option<u16>,
}

impl Warps {
    fn turn_to(&mut self, tab: usize, requests: &Requests) {
        self.tab = tab;
        self.entries.expect_other();
        requests.ask(request::AskWarps { list: WarpList::ALL[tab] as u8 });
    }
}

struct WarpView<'a> {
    tab: usize,
    /// The length of the longest list, so that the panel keeps its size from tab to tab.
    longest: usize,
    warps: Result<Vec<Offer<'a>>, Unanswered>,
    points: u32,
    best_rank: u32,
}

struct Offer<'a> {
    slot: u8,
    /// None where only the server knows.
    to: Option<RoomId>,
    /// The fare, or else the name of the upgrade that opens it, if that is known.
    fare: Result<u16, Option<&'a str>>,
}

#[derive(Debug, PartialEq)]
enum WarpAction {
    Turn(usize),
    Go { slot: u8, fare: u16 },
}

fn arrive(_: On<Told<reply::Warped>>, mut warps: ResMut<Warps>, mut me: ResMut<Me>, mut commands: Commands) {
    me.pay(warps.fare.take().unwrap_or(0));
    commands.trigger(Panel::CLOSED.open());
}

fn run(
    mut gui: Gui,
    mut warps: ResMut<Warps>,
    (here, me, mine): (Res<Here>, Res<Me>, Res<Adventure>),
    (towns, locale): (Res<Towns>, Res<Locale>),
    requests: Requests,
) {
    warps.entries.wait(gui.delta_seconds());
    let (content, list) = (&locale.content, WarpList::ALL[warps.tab]);
    let center = content.warp_centers.get(&here.room());
    let offer = |slot: u8, fare: Option<u16>| {
        let to = center.and_then(|center| center.list(list).get(&slot)).map(|warp| warp.to.room);
        if fare.is_none() && to.is_none() {
            return None;
        }
        let upgrade = content.upgrade_with(WarpKey { center: here.room(), list, slot }.effect());
        let upgrade =
            upgrade.filter(|(key, _)| towns.funding(*key).is_some()).map(|(_, upgrade)| upgrade.name.as_str());
        Some(Offer { slot, to, fare: fare.ok_or(upgrade) })
    };
    let view = WarpView {
        tab: warps.tab,
        longest: center
            .into_iter()
            .flat_map(|center| WarpList::ALL.map(|list| center.list(list).len()))
            .max()
            .unwrap_or(7),
        warps: warps
            .entries
            .answer()
            .map(|fares| (1..=u8::MAX).filter_map(|slot| offer(slot, fares.get(&slot).copied())).collect()),
        points: me.points(),
        best_rank: mine.hero.best(),
    };
    match gui.show(|ui| show(ui, &view)) {
        Some(WarpAction::Turn(tab)) => warps.turn_to(tab, &requests),
        Some(WarpAction::Go { slot, fare }) if warps.fare.is_none() => {
            warps.fare = Some(fare);
            requests.ask(request::Warp { list: list as u8, slot });
        }
        _ => {}
    }
}

fn show(ui: &mut Ui, view: &WarpView) -> Option<WarpAction> {
    let (p, words) = (ui.palette(), ui.words());
    let height = (ROW_HEIGHT + ui.space().gap) * view.longest.clamp(2, 4) as f32 + 100.0;
    let dialog = Dialog::new(words.get("warp-title"), "warp_center", 780.0).height(height);
    dialog.usual_hints(ui, Some("warp-hint-tabs")).show(ui, |ui| {
        let turned = ui.line(ui.space().button, |ui| {
            let tabs = Tabs::new(ui, TABS, view.tab);
            (ui.column_of(480.0, |ui| tabs.show(ui)), ui.add(Purse { sprite: "coin", amount: view.points })).0
        });
        let action = match &view.warps {
            Err(unanswered) => unanswered.show(ui).then_some(WarpAction::Turn(view.tab)),
            Ok(warps) if warps.is_empty() => ui.middle(|ui| {
                ui.add(Icon::new("warp_center", 130.0).tint(Color32::from_white_alpha(120)));
                ui.add(Text::strong(words.get("warp-none"), p.muted).center());
                None
            }),
            Ok(warps) => Scroll::new(view.tab)
                .show(ui, |ui| warps.iter().fold(None, |action, warp| show_warp(ui, warp, view).or(action))),
        };
        turned.map(WarpAction::Turn).or(action)
    })
}

fn show_warp(ui: &mut Ui, &Offer { slot, to, fare }: &Offer, view: &WarpView) -> Option<WarpAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let name = to.map_or_else(|| say!(words, "warp-unknown", slot = slot), |to| words.room(&content, to));
    let about = match (fare, to.and_then(|to| content.zone_in(to))) {
        (Err(Some(upgrade)), _) => say!(words, "warp-locked", upgrade = upgrade),
        (Err(None), _) => words.get("warp-locked-unknown"),
        (_, Some((_, zone))) if zone.rank > view.best_rank => say!(words, "warp-needs-rank", rank = zone.rank),
        (_, Some((_, zone))) => say!(words, "warp-bounty", points = words.short(zone.bounty.base)),
        (_, None) => words.get("warp-way-home"),
    };
    Row::new(if fare.is_ok() { RowKind::Plain } else { RowKind::Locked }, ROW_HEIGHT).show(ui, |ui| {
        ui.add(Icon::new(to.map_or("warp_center", |to| content.emblem(to)), 80.0).in_pastel_slot(slot.into()));
        ui.line_end(|ui| {
            if let Ok(fare) = fare {
                let button = Button::new(say!(words, "warp-go", fare = fare)).icon("coin").width(164.0);
                action = button
                    .unless(words.shortfall(fare, view.points))
                    .pressed(ui)
                    .then_some(WarpAction::Go { slot, fare });
            } else {
                ui.add(Icon::new("padlock", 100.0).tall(40.0));
            }
            let ink = if fare.is_ok() { p.muted } else { p.warning };
            ui.column(|ui| (ui.add(Text::heading(name, p.ink)), ui.add(Text::body(about, ink))));
        });
    });
    action
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn the_keys_reach_the_last_of_a_list_too_long_to_show() {
        let warps = (1..=7).map(|slot| Offer { slot, to: None, fare: Ok(slot.into()) }).collect();
        let view = WarpView { tab: 0, longest: 7, warps: Ok(warps), points: 7, best_rank: 0 };
        let mut bench = Bench::new("en", |ui| show(ui, &view));
        (0..6).for_each(|_| assert_eq!(bench.press(Nav::Down), None));
        assert_eq!(bench.press(Nav::Confirm), Some(WarpAction::Go { slot: 7, fare: 7 }));
        assert_eq!(bench.click("Go for 7"), Some(WarpAction::Go { slot: 7, fare: 7 }), "it has scrolled into sight");
    }
}

//! The cards at the top right: what the town, the zone or the dungeon is about, and what to do next.

use super::CARD_WIDTH;
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Milestone, Tier, Upgrade, Zone};
use crate::rules::dungeon::Run;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;

const MAX_PIPS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CardsBottom>().add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

/// Where the cards end, and so toasts begin.
#[derive(Resource, Default)]
pub(super) struct CardsBottom(pub f32);

enum Card<'a> {
    Dungeon(RoomId, &'a Run),
    Zone { id: &'a String, zone: &'a Zone, hero: &'a Hero },
    Upgrade { key: UpgradeKey, upgrade: &'a Upgrade, percent: u8, is_pinned: bool },
    Next { goal: &'a Milestone, reached: u64 },
}

fn run(
    mut gui: Gui,
    (here, towns, mine, locale): (Res<Here>, Res<Towns>, Res<Adventure>, Res<Locale>),
    session: Res<Session>,
    mut bottom: ResMut<CardsBottom>,
) {
    let (content, pinned) = (&locale.content, mine.journal.pinned);
    let dungeon = mine.dungeon.as_ref().map(|run| Card::Dungeon(here.room(), run));
    let zone = || {
        content.zone_in(here.room()).filter(|_| session.extended).map(|(id, zone)| Card::Zone {
            id,
            zone,
            hero: &mine.hero,
        })
    };
    let upgrade = || {
        let (key, upgrade, funding) = towns.goal(pinned, here.room(), content)?;
        Some(Card::Upgrade { key, upgrade, percent: funding.percent(upgrade.need), is_pinned: pinned == Some(key) })
    };
    let next = mine.journal.next_goal(content).filter(|_| session.extended && !session.sandbox);
    let next = next.map(|goal| Card::Next { goal, reached: mine.journal.stat(goal.stat) });
    bottom.0 = gui.show(|ui| show(ui, dungeon.or_else(zone).or_else(upgrade).into_iter().chain(next)));
}

/// Returns where they end.
fn show<'a>(ui: &mut Ui, cards: impl Iterator<Item = Card<'a>>) -> f32 {
    let (inside, p, words, content) = (super::inside(ui), ui.palette(), ui.words(), ui.content());
    let corner = inside.with_min_x(inside.right() - CARD_WIDTH).with_min_y(inside.top() + 5.0);
    ui.anchored(corner, Align2::LEFT_TOP, |ui| {
        for card in cards {
            match card {
                Card::Dungeon(room, run) => super::dungeon::show(ui, room, run),
                Card::Zone { id, zone, hero } => show_zone(ui, id, zone, hero),
                Card::Upgrade { key, upgrade, percent, is_pinned } => {
                    let caption = words.get(if is_pinned { "goal-pinned" } else { "goal-town" });
                    let fraction = f32::from(percent) / 100.0;
                    show_card(ui, words.gift(&content, upgrade).0, caption, upgrade.name.clone(), |ui| {
                        ui.line(18.0, |ui| {
                            ui.line_end(|ui| {
                                ui.add(Text::body(words.percent(fraction, 0), p.title).bold());
                                ui.add(Meter::new(ui.eased(key, fraction, 0.4), p.bar, 15.0));
                            });
                        });
                    });
                }
                Card::Next { goal, reached } => {
                    let counted = say!(words, "goal-next-counted", reached = reached, needed = goal.reach);
                    let caption = if goal.reach > 1 { counted } else { words.get("goal-next") };
                    show_card(ui, &goal.sprite, caption, goal.name.clone(), |ui| {
                        ui.add(Text::small(ui.kit().spell_out(&goal.about), p.muted));
                    });
                }
            }
        }
        ui.cursor().top()
    })
}

fn show_card(ui: &mut Ui, sprite: &str, caption: String, title: String, add: impl FnOnce(&mut Ui)) {
    let p = ui.palette();
    Surface::card(ui).padding(11.0, 10.0).show(ui, |ui| {
        ui.line(60.0, |ui| {
            ui.add(Icon::new(sprite, 56.0).tall(60.0).in_slot(p.parchment));
            ui.column(|ui| {
                ui.add(Text::caption(caption, p.warning).bold());
                ui.add(Text::strong(title, p.ink));
                add(ui);
            });
        });
    });
}

fn show_zone(ui: &mut Ui, id: &str, zone: &Zone, hero: &Hero) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (progress, needed) = (hero.progress(id, zone), content.hero.kills_per_boss);
    let title = match progress.next_tier(zone, &content.hero) {
        _ if hero.rank < zone.rank => say!(words, "zone-needs-rank", rank = zone.rank),
        Tier::Ordinary => say!(words, "zone-to-boss", kills = progress.kills, needed = needed),
        _ => words.get("zone-boss"),
    };
    let line = if progress.cleared { "zone-area-cleared" } else { "zone-area" };
    let caption = say!(words, line, zone = zone.name.to_uppercase(), area = progress.area + 1, areas = zone.areas);
    let count = needed.min(MAX_PIPS);
    let lit = (u64::from(progress.kills) * u64::from(count)).div_ceil(needed.max(1).into()).min(count.into()) as u32;
    let boss = content.monsters.get(&zone.boss).map_or("icon_skull", |boss| &boss.sprite);
    show_card(ui, boss, caption, title, |ui| {
        ui.add(Pips { lit, count, height: 15.0, fill: p.bar, track: p.track, stroke: p.ink });
    });
}

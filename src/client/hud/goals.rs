//! The cards at the top right: what the town, the zone or the dungeon is about, and what to do next.

use super::CARD_WIDTH;
use super::dungeon::{self, HallAction};
use super::tips::{TipCard, Tips};
use crate::client::model::{Festivals, Pantry, Stories};
use crate::client::ui::prelude::*;
use crate::protocol::HallView;
use crate::rules::blacksmith::Favour;
use crate::rules::catalog::{Milestone, Tier, Upgrade, Zone};
use crate::rules::dungeon::Run;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::rules::quest::{Progress, Quest};
use crate::rules::script::Holdings;
use crate::rules::upgrader::UpgradeKey;

const MAX_PIPS: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CardsBottom>().add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

/// Where the cards end, and so toasts begin.
#[derive(Resource, Default)]
pub(super) struct CardsBottom(pub f32);

enum Card<'a> {
    Hall(RoomId, &'a HallView, Option<&'a Run>),
    /// A first-release server has runs, but no halls.
    Dungeon(RoomId, &'a Run),
    Zone {
        id: &'a String,
        zone: &'a Zone,
        hero: &'a Hero,
    },
    Upgrade {
        key: UpgradeKey,
        upgrade: &'a Upgrade,
        percent: u8,
        is_pinned: bool,
    },
    Festival {
        sprite: &'a str,
        name: &'a str,
        fraction: f32,
    },
    Quest(&'a Quest, Progress, Holdings<'a>),
    Next {
        goal: &'a Milestone,
        reached: u64,
    },
    FavourAsked {
        left: u32,
    },
    FavourOwed,
    Tip(TipCard),
}

fn run(
    mut gui: Gui,
    (here, towns, mine, locale): (Res<Here>, Res<Towns>, Res<Adventure>, Res<Locale>),
    (session, tips): (Res<Session>, Tips),
    (stories, pantry, festivals): (Res<Stories>, Pantry, Res<Festivals>),
    mut bottom: ResMut<CardsBottom>,
    requests: Requests,
    mut commands: Commands,
) {
    let (content, pinned) = (&locale.content, mine.journal.pinned);
    let hall = mine.hall.as_ref().map(|hall| Card::Hall(here.room(), hall, mine.dungeon.as_ref()));
    let dungeon = || mine.dungeon.as_ref().map(|run| Card::Dungeon(here.room(), run));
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
    let festival = || {
        let pool = festivals.pool.as_ref()?;
        let (_, kind) = content.festivals.kind_of(pool.number)?;
        let fraction = pool.paid as f32 / content.festivals.need(pool.number).max(1) as f32;
        Some(Card::Festival { sprite: &kind.sprite, name: &kind.name, fraction })
    };
    let quest =
        stories.quests.pinned.as_ref().filter(|_| mine.hall.is_none()).and_then(|id| {
            Some(Card::Quest(content.quests.get(id)?, *stories.quests.active.get(id)?, pantry.holdings()))
        });
    let next = mine.journal.next_goal(content).filter(|_| session.extended && !session.sandbox);
    let next = next.map(|goal| Card::Next { goal, reached: mine.journal.stat(goal.stat) });
    let place = hall.or_else(dungeon).or_else(zone).or_else(upgrade).or_else(festival);
    let (favour, next) = match mine.forge.favour {
        Favour::Owed => (Some(Card::FavourOwed), None),
        Favour::Asked { left } if matches!(place, Some(Card::Zone { .. })) => (Some(Card::FavourAsked { left }), next),
        _ => (None, next),
    };
    let aside = favour.or_else(|| tips.current(&session).map(Card::Tip));
    // A fourth card would reach down into the street.
    let next = next.filter(|_| place.is_none() || quest.is_none() || aside.is_none());
    let (end, action) = gui.show(|ui| show(ui, [place, next, quest, aside].into_iter().flatten()));
    bottom.0 = end;
    match action {
        Some(HallAction::ExploreByItself(is_on)) => requests.ask(request::ExploreByItself { is_on }),
        Some(HallAction::Leave) => requests.ask(request::GiveUp {}),
        Some(HallAction::SeeBoons) => commands.trigger(Panel::BOONS.open()),
        None => {}
    }
}

/// Returns where they end, and what the player does on a hall's card.
fn show<'a>(ui: &mut Ui, cards: impl Iterator<Item = Card<'a>>) -> (f32, Option<HallAction>) {
    let (inside, p, words, content) = (super::inside(ui), ui.palette(), ui.words(), ui.content());
    let corner = inside.with_min_x(inside.right() - CARD_WIDTH).with_min_y(inside.top() + 5.0);
    ui.anchored(corner, Align2::LEFT_TOP, |ui| {
        let mut action = None;
        for card in cards {
            match card {
                Card::Hall(room, hall, run) => action = dungeon::show_hall(ui, room, hall, run),
                Card::Dungeon(room, run) => Surface::card(ui).show(ui, |ui| dungeon::show_run(ui, room, run)),
                Card::FavourAsked { left } => show_favour(ui, say!(words, "favour-left", count = left)),
                Card::FavourOwed => {
                    let key = words.key(ui.kit().key_for(Action::Blacksmith));
                    show_favour(ui, say!(words, "favour-owed", key = key));
                }
                Card::Tip(tip) => show_card(ui, tip.sprite, words.get("tip-caption"), words.get(tip.title), |ui| {
                    ui.add(Text::small(words.get(tip.detail), p.muted));
                }),
                Card::Zone { id, zone, hero } => show_zone(ui, id, zone, hero),
                Card::Upgrade { key, upgrade, percent, is_pinned } => {
                    let caption = words.get(if is_pinned { "goal-pinned" } else { "goal-town" });
                    let fraction = f32::from(percent) / 100.0;
                    show_card(ui, words.gift(&content, upgrade).0, caption, upgrade.name.clone(), |ui| {
                        show_funding(ui, fraction, ui.eased(key, fraction, 0.4));
                    });
                }
                Card::Festival { sprite, name, fraction } => {
                    show_card(ui, sprite, words.get("goal-town"), name.to_owned(), |ui| {
                        show_funding(ui, (100.0 * fraction).floor() / 100.0, ui.eased(name, fraction, 0.4));
                    });
                }
                Card::Quest(quest, at, holdings) => show_quest(ui, quest, at, holdings),
                Card::Next { goal, reached } => {
                    let counted = say!(words, "goal-next-counted", reached = reached, needed = goal.reach);
                    let caption = if goal.reach > 1 { counted } else { words.get("goal-next") };
                    show_card(ui, &goal.sprite, caption, goal.name.clone(), |ui| {
                        ui.add(Text::small(ui.kit().spell_out(&goal.about), p.muted));
                    });
                }
            }
        }
        (ui.cursor().top(), action)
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

fn show_funding(ui: &mut Ui, fraction: f32, eased: f32) {
    let (p, words) = (ui.palette(), ui.words());
    ui.line(18.0, |ui| {
        ui.line_end(|ui| {
            ui.add(Text::body(words.percent(fraction, 0), p.title).bold());
            ui.add(Meter::new(eased, p.bar, 15.0));
        });
    });
}

fn show_quest(ui: &mut Ui, quest: &Quest, at: Progress, holdings: Holdings) {
    let (p, kit, words, content) = (ui.palette(), ui.kit(), ui.words(), ui.content());
    Surface::card(ui).padding(11.0, 9.0).show(ui, |ui| {
        ui.line(56.0, |ui| {
            ui.add(Icon::portrait(&content, &quest.giver, 56.0));
            ui.column(|ui| {
                ui.add(Text::caption(quest.name.to_uppercase(), p.warning).bold());
                if let Some(step) = quest.steps.get(at.step) {
                    ui.add(Text::small(kit.spell_out(&step.text), p.ink).bold());
                    show_progress(ui, &step.task, (at.count, step.times), holdings);
                } else {
                    let back = say!(words, "quest-return", name = words.whereabouts(&content, &quest.giver));
                    ui.add(Text::small(back, p.complete_text).bold());
                }
            });
        });
    });
}

fn show_favour(ui: &mut Ui, detail: String) {
    let (p, words) = (ui.palette(), ui.words());
    show_card(ui, "icon_nails", words.get("favour-caption"), words.get("favour-title"), |ui| {
        ui.add(Text::small(detail, p.muted));
    });
}

fn show_zone(ui: &mut Ui, id: &str, zone: &Zone, hero: &Hero) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (progress, needed) = (hero.progress(id, zone), content.hero.kills_per_boss);
    let title = match progress.next_tier(zone, &content.hero) {
        _ if hero.best() < zone.rank => say!(words, "zone-needs-rank", rank = zone.rank),
        Tier::Ordinary => say!(words, "zone-to-boss", kills = progress.kills, needed = needed),
        Tier::ZoneBoss if zone.last && !hero.stormbreaker => words.get("zone-needs-stormbreaker"),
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

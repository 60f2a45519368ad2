//! Observes what players do, counts it, and awards achievements for it. No feature reports to the journal.

use super::bakery::Baked;
use super::expedition::DungeonCleared;
use super::field::ZoneCleared;
use super::fight::Defeated;
use super::fishing::Caught;
use super::haven::StormbreakerForged;
use super::hero::Prestiged;
use super::race::Raced;
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::fishing::FishingLog;
use crate::rules::haven::Haven;
use crate::rules::hero::Hero;
use crate::rules::journal::Tally::{Add, AtLeast};
use crate::rules::journal::{Journal, Tally};
use crate::rules::race::RaceRecords;
use crate::server::prelude::*;
use crate::server::town::coins::CoinTaken;
use crate::server::town::shop::Bought;
use crate::server::town::upgrader::{Credited, Invested};
use crate::server::town::warp::Warped;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Journal>()
        .add_observer(pin)
        .add_systems(Tick, award.in_set(TickSystems::Tidy))
        .add_systems(Update, report.in_set(ServerSystems::Report));
    count(app, Stat::Coins, |_: &CoinTaken| Add(1));
    count(app, Stat::Invested, |fact: &Invested| Add(fact.points.into()));
    count(app, Stat::UpgradesFunded, |fact: &Credited| AtLeast(fact.upgrades));
    count(app, Stat::Purchases, |_: &Bought| Add(1));
    count(app, Stat::Warps, |_: &Warped| Add(1));
    count(app, Stat::Kills, |_: &Defeated| Add(1));
    count(app, Stat::Bosses, |fact: &Defeated| Add(u64::from(!matches!(fact.tier, Tier::Ordinary | Tier::Elite))));
    count(app, Stat::ZonesCleared, |fact: &ZoneCleared| AtLeast(fact.zones_cleared));
    count(app, Stat::LastBoss, |fact: &ZoneCleared| Add(fact.is_last.into()));
    count(app, Stat::Prestiges, |_: &Prestiged| Add(1));
    count(app, Stat::CookiePower, |fact: &Baked| AtLeast(fact.power));
    count(app, Stat::Buildings, |fact: &Baked| AtLeast(fact.buildings));
    count(app, Stat::BuildingLevels, |fact: &Baked| AtLeast(fact.levels));
    count(app, Stat::Stormbreaker, |_: &StormbreakerForged| AtLeast(1));
    count(app, Stat::Fish, |fact: &Caught| Add(fact.catch.count.into()));
    count(app, Stat::FishKinds, |fact: &Caught| AtLeast(fact.kinds));
    count(app, Stat::Races, |_: &Raced| Add(1));
    count(app, Stat::GoldMedals, |fact: &Raced| AtLeast(fact.gold_medals));
    count(app, Stat::Dungeons, |_: &DungeonCleared| Add(1));
    follow(app, |hero: &Hero| [(Stat::HighestLevel, hero.level), (Stat::HighestRank, hero.best())]);
    follow(app, |haven: &Haven| {
        [(Stat::HavenFound, haven.discovered.into()), (Stat::HavenRooms, haven.tiers.len() as u32)]
    });
    follow(app, |enhancement: &Enhancement| {
        [
            (Stat::BlacksmithFound, enhancement.discovered.into()),
            (Stat::EnhanceAttempts, enhancement.total_attempts),
            (Stat::HighestEnhancement, enhancement.highest_level_reached.into()),
            (Stat::FullEnhancement, enhancement.levels.into_iter().min().unwrap_or(0).into()),
        ]
    });
}

impl Part for Journal {
    const NAME: &str = "journal";
}

/// Counts each fact of one kind. A player without a journal, as on a plain client, is passed over.
fn count<T: Send + Sync + 'static>(app: &mut App, stat: Stat, tally: fn(&T) -> Tally) {
    app.add_observer(move |fact: On<Fact<T>>, mut journals: Query<&mut Own<Journal>>| {
        if let Ok(mut journal) = journals.get_mut(fact.player) {
            note(&mut journal, stat, tally(&fact.what));
        }
    });
}

/// Keeps the highest figures that a part has held, so that what a host grants or imports counts too.
fn follow<T: Part, const N: usize>(app: &mut App, figures: fn(&T) -> [(Stat, u32); N]) {
    let note_changes = move |mut players: Query<(&Own<T>, &mut Own<Journal>), Changed<Own<T>>>| {
        for (part, mut journal) in &mut players {
            figures(part).into_iter().for_each(|(stat, value)| note(&mut journal, stat, AtLeast(value.into())));
        }
    };
    app.add_systems(Tick, note_changes.in_set(TickSystems::Tidy).before(award));
}

/// Leaves the journal untouched if the count stays as it is, since every change is sent and saved.
fn note(journal: &mut Mut<Own<Journal>>, stat: Stat, tally: Tally) {
    let value = journal.after(stat, tally);
    if value != journal.stat(stat) {
        journal.stats.insert(stat, value);
    }
}

type Pages<'a> = (Entity, Ref<'a, Own<Journal>>, Ref<'a, Own<FishingLog>>, Ref<'a, Own<RaceRecords>>);

fn report(players: Query<Pages>, mut outbox: ResMut<Outbox>) {
    for (player, journal, fish, races) in &players {
        if journal.is_changed() || fish.is_changed() || races.is_changed() {
            let Journal { stats, achievements, pinned } = journal.0.clone();
            let pages =
                reply::JournalPages { stats, achievements, pinned, fish: fish.0.clone(), races: races.0.clone() };
            outbox.to(player, reply::JournalState { journal: pages.into() });
        }
    }
}

/// Has a player's next achievements awarded without being announced, as those of a head start are.
#[derive(Component)]
pub(super) struct QuietAchievements;

fn award(
    mut journals: Query<(Entity, &mut Own<Journal>, Has<QuietAchievements>)>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, mut journal, is_quiet) in
        journals.iter_mut().filter(|(_, journal, _)| journal.is_changed() || content.is_changed())
    {
        for id in journal.due(&content) {
            journal.achievements.insert(id.clone());
            if !is_quiet {
                outbox.to(player, reply::Achieved { id });
            }
        }
        if is_quiet {
            commands.entity(player).remove::<QuietAchievements>();
        }
    }
}

fn pin(asked: On<Asked<request::Pin>>, mut journals: Query<&mut Own<Journal>>) {
    if let Ok(mut journal) = journals.get_mut(asked.player) {
        journal.pinned = asked.upgrade;
    }
}

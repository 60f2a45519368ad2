//! The Storm Spire: floors without end, a record board, and ranks for each new best.

use serde::{Deserialize, Serialize};

use super::{Company, Halls};
use crate::rules::expedition::{Ascent, Sign};
use crate::rules::hero::Hero;
use crate::rules::wallet;
use crate::server::adventure::fight::Yardstick;
use crate::server::engine::accounts::NamesChanged;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) const DOORS: [Sign; 2] = [Sign::Home, Sign::Up];
const BOARD_LINES: usize = 8;
/// How long a party that climbs by itself takes to the stairs.
const WALK_SECONDS: f64 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Ascent>()
        .add_world_part::<BoardEntry>()
        .add_observer(note_record)
        .add_observer(
            |entered: On<Entered<arrival::Extension>>, content: Res<ActiveContent>, mut commands: Commands| {
                if content.summit().is_some_and(|(room, _)| room == entered.room) {
                    commands.run_system_cached_with(show_board, Some(entered.player));
                }
            },
        )
        .add_observer(|_: On<NamesChanged>, mut commands: Commands| commands.run_system_cached_with(show_board, None));
}

impl Part for Ascent {
    const NAME: &str = "spire";
}

/// An account's best floor, kept apart from its player so that the board also lists those who are offline.
#[derive(Serialize, Deserialize)]
struct BoardEntry(u32);

impl WorldPart for BoardEntry {
    const NAME: &str = "spire_board";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

#[derive(Serialize)]
struct Climbed {
    floor: u32,
}

impl Halls<'_, '_> {
    pub(super) fn climb_by_itself(&mut self, company: &mut Company) {
        if company.party.walk >= WALK_SECONDS {
            self.climb(company);
        }
    }

    pub(super) fn climb(&mut self, company: &mut Company) {
        let (content, floor) = (self.battle.content.clone(), company.party.level.saturating_add(1));
        company.party.level = floor;
        self.enter(company, Some(Sign::Up));
        self.post_guards(
            company,
            &content.spire.guards(floor, &content),
            Yardstick::Summit,
            content.spire.mettle(floor),
        );
    }

    pub(super) fn clear_floor(&mut self, company: &mut Company) {
        let (content, floor) = (self.battle.content.clone(), company.party.level);
        company.party.doors = Some(DOORS.to_vec());
        let bounty = content.summit().map_or(0.0, |(_, zone)| zone.bounty.base);
        let points = wallet::prize(bounty * content.spire.chest_bounties * content.spire.mettle(floor).reward);
        for &player in company.members {
            self.transfers.earn(player, points, &mut self.battle.outbox);
            self.battle.outbox.to(player, reply::Treasure { points, boss: false });
            self.battle.mend(player, 100.0);
            self.battle.commands.announce(player, Climbed { floor });
        }
    }
}

fn note_record(
    climbed: On<Fact<Climbed>>,
    mut heroes: Query<(&Player, &mut Own<Hero>, &mut Own<Ascent>)>,
    (content, mut board): (Res<ActiveContent>, ResMut<Saved<BoardEntry>>),
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let floor = climbed.floor;
    let Some((player, mut hero, mut ascent)) = heroes.get_mut(climbed.player).ok().filter(|it| floor > it.2.best)
    else {
        return;
    };
    let ranks = content.spire.ranks.at(floor) as u32;
    (ascent.best, hero.rank) = (floor, hero.rank.saturating_add(ranks));
    board.insert(player.account, BoardEntry(floor));
    saves.player(climbed.player);
    outbox.to(climbed.player, reply::SpireRecord { floor, ranks });
    commands.run_system_cached_with(show_board, None);
}

/// To one player, or to all who are at the gate or behind it.
fn show_board(
    In(only): In<Option<Entity>>,
    heroes: Query<(Entity, &Own<Ascent>)>,
    (board, accounts, content): (Res<Saved<BoardEntry>>, Res<Accounts>, Res<ActiveContent>),
    mut outbox: ResMut<Outbox>,
) {
    let Some((room, _)) = content.summit() else { return };
    let mut rows: Vec<_> = board.iter().collect();
    rows.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.0));
    let best: Vec<_> =
        rows.into_iter().filter_map(|(id, it)| accounts.standing(*id, it.0.into())).take(BOARD_LINES).collect();
    for (player, ascent) in heroes.iter_many(only.map_or_else(|| outbox.occupants(room).to_vec(), |only| vec![only])) {
        outbox.to(player, reply::SpireBoard { best: best.clone(), own: ascent.best });
    }
}

//! What a dungeon's halls hold: fights, treasure, rests, elites with their boons, and the boss.

use rand::Rng;
use rand::seq::IteratorRandom;
use serde::Serialize;

use super::{Company, Course, Halls, Party, Spoils};
use crate::rules::catalog::{Catalog, Tier};
use crate::rules::chance::Chance;
use crate::rules::dungeon::Run;
use crate::rules::expedition::Sign;
use crate::rules::hero::{CHOICES, Hero, Source};
use crate::rules::ids::RoomId;
use crate::rules::transfer::Town;
use crate::rules::wallet;
use crate::server::adventure::activity::Interrupted;
use crate::server::adventure::fight::Yardstick;
use crate::server::adventure::hero::XpGained;
use crate::server::adventure::loot::LootChance;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_boon);
}

#[derive(Serialize)]
pub(in crate::server::adventure) struct DungeonCleared {
    rooms: usize,
}

/// A new maze, of a size for `hero`.
pub(super) fn roll(room: RoomId, hero: &Hero, catalog: &Catalog, rng: &mut impl Rng) -> Option<Course> {
    let size = catalog.dungeons.get(&room)?.roll_size(hero.level, hero.best(), rng)?.clone();
    Some(Course::Dungeon { run: Run::generate(&size, &catalog.delving, rng), size })
}

impl Spoils {
    fn offer_next_boon(&mut self, catalog: &Catalog, rng: &mut impl Rng) {
        if self.offer.is_empty() && self.boons_owed > 0 {
            self.offer = catalog.delving.boons.keys().cloned().sample(rng, CHOICES);
        }
    }

    fn take_boon(&mut self, boon: String, catalog: &Catalog, rng: &mut impl Rng) {
        self.boons.push(boon);
        (self.boons_owed, self.offer) = (self.boons_owed.saturating_sub(1), Vec::new());
        self.offer_next_boon(catalog, rng);
    }
}

fn choose_boon(
    asked: On<Asked<request::ChooseBoon>>,
    mut heroes: Query<&mut Spoils>,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice<Party>>),
) {
    if let Some(mut spoils) = heroes.get_mut(asked.player).ok().filter(|it| it.offer.contains(&asked.boon)) {
        spoils.take_boon(asked.boon.clone(), &content, &mut dice.rng);
    }
}

impl Halls<'_, '_> {
    pub(super) fn take_maze_door(&mut self, company: &mut Company, door: usize) {
        if let Course::Dungeon { run, .. } = &company.party.course
            && let Some(&cell) = run.doors().get(door)
        {
            self.enter_chamber(company, cell);
        }
    }

    /// Walks on by itself, room by room, as a hero of the first release did.
    pub(super) fn explore(&mut self, company: &mut Company) {
        let content = self.battle.content.clone();
        let (Course::Dungeon { run, .. }, Some(dungeon)) =
            (&company.party.course, content.dungeons.get(&company.party.room))
        else {
            return;
        };
        if company.party.sign == Some(Sign::Boss) {
            return self.begin_again(company, 1);
        }
        let Some((next, is_cleared)) = run.next_step().map(|next| (next, run.cells[next].cleared)) else { return };
        if company.party.walk + 1e-9 < if is_cleared { dungeon.cleared_room_seconds } else { dungeon.new_room_seconds }
        {
            return;
        }
        if !is_cleared {
            return self.enter_chamber(company, next);
        }
        let party = &mut *company.party;
        if let Course::Dungeon { run, .. } = &mut party.course {
            (run.here, party.walk) = (next, 0.0);
            party.doors = Some(run.doors().into_iter().map(|cell| run.cells[cell].sign()).collect());
        }
    }

    fn enter_chamber(&mut self, company: &mut Company, cell: usize) {
        let content = self.battle.content.clone();
        let Some(dungeon) = content.dungeons.get(&company.party.room) else { return };
        let Course::Dungeon { run, .. } = &mut company.party.course else { return };
        run.here = cell;
        let sign = run.cells[cell].sign();
        self.enter(company, Some(sign));
        let guards = match sign {
            Sign::Fight if company.party.by_itself => vec![(&dungeon.monsters[..], Tier::Ordinary)],
            Sign::Fight => vec![(&dungeon.monsters[..], Tier::Ordinary); content.delving.pack],
            Sign::Elite => vec![(std::slice::from_ref(&dungeon.elite), Tier::Elite)],
            Sign::Boss => vec![(std::slice::from_ref(&dungeon.boss), Tier::DungeonBoss)],
            _ => Vec::new(),
        };
        self.post_guards(
            company,
            &guards,
            Yardstick::BestZone,
            content.delving.deeper.compounded(company.party.level - 1),
        );
    }

    /// Gives what the hall holds, once its guards are gone, and opens its doors.
    pub(super) fn clear_chamber(&mut self, company: &mut Company) {
        let (content, party) = (self.battle.content.clone(), &mut *company.party);
        let (Course::Dungeon { run, size }, Some(dungeon)) = (&mut party.course, content.dungeons.get(&party.room))
        else {
            return company.members.iter().for_each(|&player| self.battle.commands.trigger(Interrupted { player }));
        };
        run.cells[run.here].cleared = true;
        party.doors = Some(match party.sign {
            Some(Sign::Boss) => vec![Sign::Home, Sign::Deeper],
            _ => run.doors().into_iter().map(|cell| run.cells[cell].sign()).collect(),
        });
        let (rules, reward) = (&content.delving, content.delving.deeper.compounded(party.level - 1).reward);
        for &player in company.members {
            let (Ok(it), Ok(mut spoils)) = (self.battle.heroes.get(player), self.spoils.get_mut(player)) else {
                continue;
            };
            let ((_, zone), xp_rate) = (it.hero.best_zone(&content), it.sheet.xp_rate);
            let chest = |bounties: f64| wallet::prize(zone.bounty.base * bounties * reward);
            let (commands, outbox) = (&mut self.battle.commands, &mut *self.battle.outbox);
            match party.sign {
                Some(Sign::Treasure) => {
                    let points = chest(dungeon.treasure_bounties);
                    self.transfers.earn(player, points, outbox);
                    outbox.to(player, reply::Treasure { points, boss: false });
                    commands.trigger(LootChance { player, source: Source::Chest(size.rarity), scale: zone.gear });
                }
                Some(Sign::Elite) => {
                    spoils.boons_owed += 1;
                    spoils.offer_next_boon(&content, &mut self.dice.rng);
                    while let Some(boon) = spoils.offer.first().filter(|_| party.by_itself).cloned() {
                        spoils.take_boon(boon, &content, &mut self.dice.rng);
                    }
                }
                Some(Sign::Boss) => {
                    let returned = wallet::prize(f64::from(std::mem::take(&mut spoils.staked)) * rules.stake_return);
                    let points = chest(dungeon.boss_bounties).saturating_add(returned);
                    spoils.to_stake = (f64::from(points) * rules.stake_percent / 100.0) as u32;
                    self.transfers.earn(player, points, outbox);
                    outbox.to(player, reply::Treasure { points, boss: true });
                    let xp = self.dice.rng.between(size.xp) * zone.xp.base * xp_rate * reward;
                    commands.trigger(XpGained { player, xp: xp as u64 });
                    commands.announce(player, DungeonCleared { rooms: run.cells.len() });
                }
                _ => {}
            }
            let is_whole = matches!(party.sign, Some(Sign::Rest | Sign::Boss));
            self.battle.mend(player, if is_whole { 100.0 } else { rules.mend_percent });
        }
        if party.sign == Some(Sign::Boss) && party.by_itself {
            self.begin_again(company, 1);
        }
    }

    /// Only the player who takes the door puts points at risk.
    pub(super) fn go_deeper(&mut self, company: &mut Company, player: Entity) {
        if let Ok(mut spoils) = self.spoils.get_mut(player)
            && self.transfers.pay(player, &mut Town, spoils.to_stake).is_ok()
        {
            spoils.staked = spoils.to_stake;
            self.transfers.show_points(player, &mut self.battle.outbox);
        }
        self.begin_again(company, company.party.level.saturating_add(1));
    }

    /// A new maze. Boons are carried down, but not back to the first level.
    fn begin_again(&mut self, company: &mut Company, level: u32) {
        let Some(first) = self.battle.heroes.iter_many(company.members).next() else { return };
        let Some(course) = roll(company.party.room, first.hero, &self.battle.content, &mut self.dice.rng) else {
            return;
        };
        (company.party.course, company.party.level) = (course, level);
        self.enter(company, None);
        let mut members = self.spoils.iter_many_mut(company.members);
        while let Some(mut spoils) = members.fetch_next() {
            *spoils = if level == 1 { default() } else { Spoils { to_stake: 0, ..std::mem::take(&mut *spoils) } };
        }
    }
}

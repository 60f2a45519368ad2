//! Decides which buildings get the sugar lumps, and in what order.
//!
//! A level that adds 1% to the rate saves about 1% of the time that is left. Summing that along the route gives the
//! worth of any level at any time, so a list of level-ups can be judged without playing the purchases again.

use super::outline::Outline;
use super::random::Random;
use crate::rules::bakery::{Action, BuildingId, MAX_MOVES};
use crate::rules::planner::Run;

/// The route is cut into this many equal stretches of time.
const STRETCHES: usize = 256;

/// The climb from this share of the final rate shows how long more rate takes.
const LAST_CLIMB: f64 = 0.8;

/// Changes tried for each level-up in the list, up to a number that keeps one call to a few milliseconds.
const TRIES_PER_LEVEL: usize = 150;
const MAX_LEVELS_JUDGED: usize = 600_000;

/// Gives `outline` a faster list of level-ups, if it finds one.
pub(super) fn improve(start: &Run, outline: &mut Outline, random: &mut Random) -> bool {
    let Some(worth) = Worth::along(start, outline) else { return false };
    let greedy = worth.greedy_list();
    let first = if worth.of(&greedy).0 > worth.of(&outline.levels).0 { greedy } else { outline.levels.clone() };
    let candidate = Outline { purchases: outline.purchases.clone(), levels: worth.refine(first, random) };
    let is_faster = candidate.finish_time(start) < worth.finish * (1.0 - 1e-9);
    if is_faster {
        *outline = candidate;
    }
    is_faster
}

/// What levels are worth along one route.
struct Worth<'a, 'e> {
    start: &'a Run<'e>,
    unlock_time: f64,
    finish: f64,
    stretch: f64,
    /// For each building, the seconds saved by a level made at the start of each stretch, and at the finish.
    saved: Vec<[f64; STRETCHES + 1]>,
    /// When each building is first owned.
    owned_from: Vec<f64>,
    /// The buildings on which a level saves anything.
    useful: Vec<BuildingId>,
    /// The level that the goal asks of each building.
    asked: Vec<u32>,
}

/// Part of the way through a list of level-ups.
struct Tally {
    levels: Vec<u32>,
    spent: u64,
    /// The lumps to keep back for the levels that the goal asks for.
    owed: u64,
    time: f64,
}

impl<'a, 'e> Worth<'a, 'e> {
    /// Nothing if the route has no use for lumps.
    fn along(start: &'a Run<'e>, outline: &Outline) -> Option<Self> {
        let (economy, opening) = (start.economy(), start.state().clock);
        let end = outline.play(start, |_, _, _| {});
        let (unlock_time, finish) = (end.state().unlock_time?, end.finish_time());
        if !finish.is_finite() || finish <= opening.max(end.state().ripe_at(1)?) {
            return None;
        }
        let stretch = (finish - opening) / STRETCHES as f64;
        let mut saved = vec![[0.0; STRETCHES + 1]; economy.buildings().len()];
        let mut owned_from: Vec<_> = (economy.buildings())
            .map(|id| if start.state().production.count(id) > 0 { opening } else { f64::INFINITY })
            .collect();
        let mut filled = 0;
        let mut sample = |run: &Run, until: f64| {
            let end = (((until - opening) / stretch).round() as usize).min(STRETCHES);
            if end > filled && run.rate() > 0.0 {
                for id in economy.buildings() {
                    let gain = run.rate_after(Action::Level(id)) / run.rate() - 1.0;
                    saved[id.index()][filled..end].fill(gain * stretch);
                }
                filled = end;
            }
        };
        let mut last_climb = (opening, start.rate());
        outline.play(start, |run, action, time| {
            sample(run, time);
            if run.rate() < LAST_CLIMB * end.rate() {
                last_climb = (run.state().clock, run.rate());
            }
            if let Action::Build(id) = action {
                owned_from[id.index()] = owned_from[id.index()].min(time);
            }
        });
        sample(&end, finish);
        if start.aim().is_some_and(|aim| aim.rate.max(aim.passive_rate) > 0.0) && last_climb.1 < end.rate() {
            // A level is also part of the rate that is asked for, and spares the end of the climb to it.
            let seconds_per_share = (finish - last_climb.0) / (end.rate() / last_climb.1).ln();
            for id in economy.buildings() {
                saved[id.index()][STRETCHES] =
                    (end.rate_after(Action::Level(id)) / end.rate() - 1.0) * seconds_per_share;
            }
        }
        for row in &mut saved {
            (0..STRETCHES).rev().for_each(|index| row[index] += row[index + 1]);
        }
        let useful: Vec<_> = economy.buildings().filter(|id| saved[id.index()][0] > 0.0).collect();
        let mut asked = vec![0; economy.buildings().len()];
        start.aim().into_iter().flat_map(|aim| &aim.levels).for_each(|&(id, level)| asked[id.index()] = level);
        (!useful.is_empty()).then_some(Self { start, unlock_time, finish, stretch, saved, owned_from, useful, asked })
    }

    fn tally(&self) -> Tally {
        let state = self.start.state();
        let levels = self.start.economy().buildings().map(|id| state.production.level(id)).collect();
        let owed = self.start.aim().map_or(0, |aim| aim.lumps_owed(self.start));
        Tally { levels, spent: state.lumps_spent, owed, time: state.clock }
    }

    /// The cost, time and worth of making `building` the next level-up, unless that is after the finish.
    #[inline]
    fn next(&self, tally: &Tally, building: BuildingId) -> Option<(u64, f64, f64)> {
        let cost = u64::from(tally.levels[building.index()]) + 1;
        let period = self.start.economy().lumps.seconds_per_lump;
        let ripe = self.unlock_time + tally.spent.saturating_add(cost) as f64 * period;
        if tally.owed > 0 && !self.is_asked(tally, building) && ripe + tally.owed as f64 * period > self.finish {
            return None;
        }
        let time = ripe.max(tally.time).max(self.owned_from[building.index()]);
        let position = (time - self.start.state().clock) / self.stretch;
        let index = position as usize;
        let row = &self.saved[building.index()];
        (index < STRETCHES)
            .then(|| (cost, time, row[index] + (row[index + 1] - row[index]) * (position - index as f64)))
    }

    fn is_asked(&self, tally: &Tally, building: BuildingId) -> bool {
        tally.levels[building.index()] < self.asked[building.index()]
    }

    /// Makes `building` the next level-up, and gives its worth.
    #[inline]
    fn add(&self, tally: &mut Tally, building: BuildingId) -> Option<f64> {
        let (cost, time, worth) = self.next(tally, building)?;
        if self.is_asked(tally, building) {
            tally.owed -= cost;
        }
        tally.levels[building.index()] = tally.levels[building.index()].saturating_add(1);
        tally.spent += cost;
        tally.time = time;
        Some(worth)
    }

    /// The seconds that a list saves, and how many of its level-ups come before the finish.
    fn of(&self, list: &[BuildingId]) -> (f64, usize) {
        let mut tally = self.tally();
        let worths = list.iter().map_while(|&building| self.add(&mut tally, building));
        worths.fold((0.0, 0), |(total, made), worth| (total + worth, made + 1))
    }

    /// Always takes the level that is worth most for each lump.
    fn greedy_list(&self) -> Vec<BuildingId> {
        let mut tally = self.tally();
        let choose = || {
            let offers = self.useful.iter().filter_map(|&id| Some((id, self.next(&tally, id)?)));
            let per_lump = offers.map(|(id, (cost, _, worth))| (id, worth / cost as f64));
            let (building, _) = per_lump.max_by(|a, b| a.1.total_cmp(&b.1))?;
            self.add(&mut tally, building).map(|_| building)
        };
        std::iter::from_fn(choose).take(MAX_MOVES / 2).collect()
    }

    /// Anneals a list by moving, adding, dropping and replacing single level-ups.
    fn refine(&self, mut list: Vec<BuildingId>, random: &mut Random) -> Vec<BuildingId> {
        let (mut worth, made) = self.of(&list);
        list.truncate(made);
        let tries = (TRIES_PER_LEVEL * (made + 1)).min(MAX_LEVELS_JUDGED / (made + 1));
        let hot = 0.01 * random.fraction() * worth / ((made + 1) as f64).powf(1.5);
        let mut best = (list.clone(), worth);
        let mut trial = Vec::new();
        for left in (0..tries).rev() {
            trial.clone_from(&list);
            self.change(&mut trial, random);
            let (trial_worth, made) = self.of(&trial);
            if trial_worth + random.slack(hot * left as f64 / tries as f64) >= worth {
                trial.truncate(made);
                std::mem::swap(&mut list, &mut trial);
                worth = trial_worth;
                if worth > best.1 {
                    best = (list.clone(), worth);
                }
            }
        }
        best.0
    }

    fn change(&self, list: &mut Vec<BuildingId>, random: &mut Random) {
        let newcomer = match list.get(random.below(2 * list.len())) {
            Some(&listed) => listed,
            None => self.useful[random.below(self.useful.len())],
        };
        let at = random.below(list.len() + 1);
        match random.below(6) {
            _ if at == list.len() => list.push(newcomer),
            0 => list.insert(at, newcomer),
            1 => list[at] = newcomer,
            2 => {
                list.remove(at);
                list.push(newcomer);
            }
            kind => {
                let end = (at + 1 + random.span(list.len())).min(list.len());
                if kind == 3 { list[at..end].rotate_left(1) } else { list[at..end].rotate_right(1) }
            }
        }
    }
}

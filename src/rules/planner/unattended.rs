//! Routes for a bakery that is left to itself.

use super::Goal;
#[cfg(feature = "client")]
use super::{Illegal, PlanError, Route, route::Recorder};
#[cfg(feature = "client")]
use crate::rules::bakery::{Move, State};

impl Goal {
    /// Its conditions alone, for a player who is not there to click.
    pub(crate) fn unattended(self) -> Self {
        Self { clicks_per_second: 0.0, purchase_delay: 0.0, ..self.starting_like(&Self::default()) }
    }
}

#[cfg(feature = "client")]
impl Route {
    /// What a live bakery in `state` will do with `moves`, and when. It is for showing: its goal is not theirs.
    pub(crate) fn unattended(state: &State, moves: &[Move]) -> Result<Self, PlanError> {
        let economy = state.production.economy();
        let play = |from: &Goal, moves: &[Move]| -> Result<Self, PlanError> {
            let target = if let Some(&Move::Reach(total)) = moves.last() { Some(total) } else { None };
            // A live bakery buys on past a total. So does a route for which the total is not the only condition.
            let goal = Goal { target, all_buildings: Some(0), ..from.clone() };
            let mut recorder = Recorder::new(goal.begin(economy)?);
            for step in moves {
                while let Some(action) = step.next_action(recorder.run().state()).map_err(Illegal::from)? {
                    recorder.make(action)?;
                }
            }
            Ok(recorder.finish(goal)?)
        };
        let mut legs = moves.split_inclusive(|step| matches!(step, Move::Reach(_)));
        let mut whole = play(&Goal::default().starting_at(state), legs.next().unwrap_or_default())?;
        for moves in legs {
            let leg = play(&whole.ending, moves)?;
            whole.steps.extend(leg.steps);
            whole.idle_completion_time = None;
            (whole.completion_time, whole.end_baked) = (leg.completion_time, leg.end_baked);
            (whole.unlock_time, whole.ending) = (leg.unlock_time, leg.ending);
        }
        Ok(whole)
    }
}

#[cfg(all(test, feature = "client"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::bakery::testing::{assert_close, economy};
    use crate::rules::bakery::{Bakery, BakeryEvent};
    use crate::rules::planner::foreign::testing::greedy;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..crate::rules::seeded_cases() })]

        #[test]
        fn the_time_is_the_one_that_a_live_bakery_takes(
            power in 9.5..13.0,
            planned_clicks in 0..10_u8,
            own_clicks in 0..100_000_000_u32,
            is_chain in any::<bool>(),
        ) {
            let mut bakery = Bakery::sandbox(economy());
            let goal = Goal::from_bakery(economy(), &bakery, 10_f64.powf(power));
            let first = greedy(&Goal { clicks_per_second: planned_clicks.into(), ..goal });
            let mut moves = first.moves();
            if is_chain {
                let rate = 2.0 * first.steps.last().map_or(first.start_rate, |step| step.rate);
                moves.extend(greedy(&Goal { rate: Some(rate), ..Goal::default() }.after(&first)).moves());
            }
            bakery.click(economy(), own_clicks);
            bakery.buy_buildings(economy(), "Cursor", 3).unwrap();

            let timed = Route::unattended(&bakery.state(economy()), &moves).unwrap();
            let mut events = bakery.follow(economy(), moves).unwrap();
            events.extend(bakery.advance(economy(), 1e9));
            let finished = events.iter().find_map(|it| if let BakeryEvent::RouteFinished { at } = it { Some(*at) } else { None });
            assert_close(timed.completion_time, finished.unwrap(), 1e-9);
        }
    }
}

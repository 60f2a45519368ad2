//! The bakery: clicking while it is young, then following the planner's routes and filling the daily order.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::request;
use crate::rules::bakery::{Bakery, MAX_COOKIES};
use crate::rules::catalog::Stat;
use crate::rules::planner::{Goal, Signal, Strategy, plan};
use crate::rules::script::Stuff;
use crate::simulate::seat::Played;

const CLICKS_PER_SECOND: u32 = 6;
/// The bot clicks in its spare moments for this much of the game.
const CLICKING_SECONDS: f64 = 20.0 * 60.0;
/// Between two looks at the bakery.
const VISIT_SECONDS: f64 = 60.0;
/// It saves up the cookies that a neighbour or a recipe wants, once that takes no longer than this.
const SAVING_SECONDS: f64 = 300.0;
/// Each route aims at this many times what has been baked, and at least the first figure.
const FIRST_TARGET: f64 = 1e6;
const AMBITION: f64 = 1000.0;

impl Bot<'_, '_> {
    /// Leaves the hero to itself.
    pub(super) async fn watch(&mut self, seconds: u32) -> Played {
        self.set_hands(false);
        for _ in 0..seconds {
            self.seat.wait(1.0).await?;
            if self.seat.now() < CLICKING_SECONDS {
                self.seat.send(request::Bake { clicks: CLICKS_PER_SECOND })?;
            }
        }
        Ok(())
    }

    pub(super) async fn tend_bakery(&mut self) -> Played {
        if self.seat.now() < self.bakery_due {
            return Ok(());
        }
        self.bakery_due = self.seat.now() + VISIT_SECONDS;
        let (bakery, economy) = (self.bakery_now(), self.content.economy());
        let state = bakery.state(economy);
        if self.seat.view.journal.stat(Stat::Buildings) == 0 {
            let Some(first) = economy.buildings().find(|id| state.affordable(*id) > 0) else { return Ok(()) };
            self.seat.click(request::BuyBuildings { name: economy[first].name.to_string(), count: 1 }).await?;
        } else if bakery.order_is_open(self.seat.view.time.day().into()) {
            if state.bank < state.order_price() {
                return self.save_cookies().await;
            }
            self.seat.click(request::FillOrder {}).await?;
        }
        let is_worth_saving_for = |stuff: &Stuff| {
            let Stuff::Cookies(cookies) = *stuff else { return false };
            state.seconds_until_affordable(cookies.into()).is_some_and(|it| it > 0.0 && it <= SAVING_SECONDS)
        };
        if self.wishes().stuff.iter().any(is_worth_saving_for) {
            return self.save_cookies().await;
        }
        if self.seat.view.bakery.moves_left() == 0 { self.follow_a_route().await } else { Ok(()) }
    }

    /// A route would spend them.
    async fn save_cookies(&mut self) -> Played {
        if self.seat.view.bakery.moves_left() > 0 {
            self.seat.click(request::FollowRoute { moves: Vec::new(), goals: None }).await?;
        }
        Ok(())
    }

    async fn follow_a_route(&mut self) -> Played {
        let (bakery, economy) = (self.bakery_now(), self.content.economy());
        let target = (bakery.state(economy).baked * AMBITION).clamp(FIRST_TARGET, MAX_COOKIES);
        let goal = Goal::from_bakery(economy, &bakery, target);
        let Ok(route) = plan(economy, &goal, Strategy::Gpl { lookahead: 1 }, |_| Signal::Continue) else {
            // Only the end of what the planner can reach brings this about, and that does not pass.
            self.bakery_due = f64::INFINITY;
            return Ok(());
        };
        self.seat.wait(PANEL_SECONDS).await?;
        self.seat.click(request::FollowRoute { moves: route.moves(), goals: None }).await
    }

    /// The last report, run on to the present as a client does.
    pub(super) fn bakery_now(&self) -> Bakery {
        let mut bakery = self.seat.view.bakery.clone();
        bakery.advance(self.content.economy(), self.seat.now() - self.seat.view.bakery_told);
        bakery
    }
}

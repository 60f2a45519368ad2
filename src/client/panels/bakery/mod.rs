//! The bakery: the big cookie, the buildings and upgrades, and the route planner.

mod cookie;
mod planner;
mod plot;
mod route;
mod routes;
mod shelves;

use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((planner::plugin, routes::plugin));
    Panel::Bakery.draw_with(app, (cookie::draw, shelves::draw, route::draw).chain());
}

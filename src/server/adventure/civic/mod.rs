//! What a funded town gives back: rides, thanks to its backers, and news for whoever has been away.

mod homecoming;
mod rides;
mod thanks;

pub(super) use self::homecoming::Returning;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((homecoming::plugin, rides::plugin, thanks::plugin));
}

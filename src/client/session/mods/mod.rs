//! Which content is in use: this computer's, or else a server's.

mod cache;
mod download;
mod own;

pub(in crate::client) use self::download::Download;
pub(in crate::client) use self::own::ContentReport;
pub(super) use self::own::take_up_worlds_mods;
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((own::plugin, download::plugin));
}

//! What a host can do about who plays, from the command line and from within the game alike.

use serde::{Deserialize, Serialize};

/// How long an invitation lasts, unless the host says otherwise.
pub(crate) const INVITATION_HOURS: u32 = 24;
pub(crate) const MAX_INVITATION_HOURS: u32 = 365 * 24;

/// Players are named in either case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum HostAction {
    /// Lets that name register in a private world.
    Allow(String),
    Disallow(String),
    Invite {
        hours: u32,
    },
    CancelInvitations,
    Kick(String),
    Mute(String),
    Unmute(String),
    Ban(String),
    Unban(String),
    Rename {
        name: String,
        to: String,
    },
    Delete(String),
    Say(String),
    /// By the number that the list of reports gives. Keeping a post forgets its reports.
    RemovePost(u16),
    KeepPost(u16),
    /// Lasts until the server stops.
    SetPrivate(bool),
}

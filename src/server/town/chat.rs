//! Chat, typing marks and emotes.

use crate::protocol::MAX_CHAT;
use crate::rules::slime::Slime;
use crate::rules::text::plain;
use crate::server::hosting::Muted;
use crate::server::prelude::*;

/// A player may say a line a second, and save up this many.
const BURST_LINES: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, ChatAllowance>()
        .add_observer(say)
        .add_observer(type_away)
        .add_observer(emote);
}

/// The world time until which this player's lines so far last.
#[derive(Component, Default)]
struct ChatAllowance(f64);

fn say(
    asked: On<Asked<request::Say>>,
    mut players: Query<(&Player, &Presence, &mut ChatAllowance)>,
    clock: Res<Clock>,
    (policy, muted): (Res<Policy>, Res<Saved<Muted>>),
    mut outbox: ResMut<Outbox>,
) {
    let Ok((player, presence, mut allowance)) = players.get_mut(asked.player) else { return };
    // The cut may leave a space or a joiner at the end.
    let text = plain(&plain(&asked.text).chars().take(MAX_CHAT).collect::<String>());
    let until = allowance.0.max(clock.seconds) + 1.0;
    if muted.contains_key(&player.account) {
        outbox.refuse(asked.player, Refusal::new("muted", "The host has muted you."));
    } else if policy.rate_limits && until > clock.seconds + BURST_LINES {
        outbox.refuse(asked.player, Refusal::new("chat-too-fast", "Catch your breath for a moment."));
    } else if !text.is_empty() {
        allowance.0 = until;
        outbox.to_room(presence.room, None, reply::Said { pid: player.pid, text });
    }
}

fn type_away(asked: On<Asked<request::StartTyping>>, players: Query<(&Player, &Presence)>, mut outbox: ResMut<Outbox>) {
    if let Ok((player, presence)) = players.get(asked.player) {
        outbox.to_room(presence.room, Some(asked.player), reply::Typing { pid: player.pid });
    }
}

fn emote(
    asked: On<Asked<request::Emote>>,
    players: Query<(&Player, &Presence, &Own<Slime>)>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((player, presence, slime)) = players.get(asked.player) else { return };
    if let Some(&emote) = slime.emotes.get(usize::from(asked.slot).wrapping_sub(1)).filter(|emote| **emote != 0) {
        outbox.to_room(presence.room, Some(asked.player), reply::Emoted { pid: player.pid, emote });
    }
}

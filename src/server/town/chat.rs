//! Chat, typing marks, emotes and the die.

use bevy::ecs::system::SystemParam;

use super::presence::relay;
use crate::protocol::{DIE_EMOTE, MAX_CHAT};
use crate::rules::chance::Chance;
use crate::rules::slime::Slime;
use crate::rules::text::plain;
use crate::server::hosting::Muted;
use crate::server::prelude::*;
use crate::store::AccountId;

/// A player may say a line a second, and save up this many.
const BURST_LINES: f64 = 10.0;

pub(super) fn plugin(app: &mut App) {
    relay(app, |pid, request::StartTyping {}| reply::Typing { pid });
    app.register_required_components::<Player, ChatAllowance>()
        .add_observer(say)
        .add_observer(emote)
        .add_dice::<Die>(13)
        .add_observer(|asked: On<Asked<request::ThrowDie>>, mut commands: Commands| {
            commands.run_system_cached_with(throw_die, asked.player);
        });
}

struct Die;

fn muted() -> Refusal {
    Refusal::new("muted", "The host has muted you.")
}

/// Judges what players write for others to read later.
#[derive(SystemParam)]
pub(super) struct Censor<'w>(Res<'w, Saved<Muted>>);

impl Censor<'_> {
    /// The text made plain, unless it has more bytes than `longest` or its author is muted.
    pub fn pass(&self, author: AccountId, text: &str, longest: usize) -> Result<String, Refusal> {
        let text = plain(text);
        if text.len() > longest {
            let reason = format!("That is longer than {longest} bytes.");
            return Err(Refusal::new("text-too-long", reason).with_number("limit", longest as f64));
        }
        if text.is_empty() || !self.0.contains_key(&author) { Ok(text) } else { Err(muted()) }
    }
}

/// The world time until which this player's lines so far last.
#[derive(Component, Default)]
struct ChatAllowance(f64);

fn say(
    asked: On<Asked<request::Say>>,
    mut players: Query<(&Player, &Presence, &mut ChatAllowance)>,
    clock: Res<Clock>,
    (policy, silenced): (Res<Policy>, Res<Saved<Muted>>),
    mut outbox: ResMut<Outbox>,
) {
    let Ok((player, presence, mut allowance)) = players.get_mut(asked.player) else { return };
    // The cut may leave a space or a joiner at the end.
    let text = plain(&plain(&asked.text).chars().take(MAX_CHAT).collect::<String>());
    let until = allowance.0.max(clock.seconds) + 1.0;
    if silenced.contains_key(&player.account) {
        outbox.refuse(asked.player, muted());
    } else if policy.rate_limits && until > clock.seconds + BURST_LINES {
        outbox.refuse(asked.player, Refusal::new("chat-too-fast", "Catch your breath for a moment."));
    } else if !text.is_empty() {
        allowance.0 = until;
        outbox.to_room(presence.room, None, reply::Said { pid: player.pid, text });
    }
}

fn emote(
    asked: On<Asked<request::Emote>>,
    players: Query<(&Player, &Presence, &Own<Slime>)>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((player, presence, slime)) = players.get(asked.player) else { return };
    match slime.emotes.get(usize::from(asked.slot).wrapping_sub(1)).copied() {
        None | Some(0) => {}
        Some(DIE_EMOTE) => commands.run_system_cached_with(throw_die, asked.player),
        Some(emote) => {
            outbox.to_room(presence.room, Some(asked.player), reply::Emoted { pid: player.pid, emote, roll: None })
        }
    }
}

fn throw_die(
    In(thrower): In<Entity>,
    players: Query<(&Player, &Presence)>,
    (mut dice, mut outbox): (ResMut<Dice<Die>>, ResMut<Outbox>),
) {
    let (Ok((player, presence)), roll) = (players.get(thrower), dice.rng.count((1, 6)) as u8) else { return };
    outbox.to_room(presence.room, Some(thrower), reply::Emoted { pid: player.pid, emote: DIE_EMOTE, roll: Some(roll) });
    outbox.to(thrower, reply::DieRolled { roll });
}

//! Tells a player who has no terminal why the game has closed, in a dialog of the system's own.

use std::error::Error;
use std::io::{self, IsTerminal};

use native_dialog::{DialogBuilder, MessageLevel};

use crate::client::Fault;
use crate::content::{Sources, say};
use crate::rules::text::plain_lines;

/// A report on a broken mod can be longer than any screen.
const MAX_BYTES: usize = 1200;

/// Whoever started the game.
pub(super) struct Audience {
    pub has_flags: bool,
    pub language: Option<String>,
}

/// Returns once the dialog is closed, or at once where none can be shown.
pub(super) fn show(error: &(dyn Error + 'static), Audience { has_flags, language }: Audience) {
    // A script that passes flags is waiting for an exit status, and cannot close a dialog about them.
    if io::stderr().is_terminal() || has_flags && !error.is::<Fault>() {
        return;
    }
    let languages: Vec<_> = language.into_iter().chain(sys_locale::get_locales()).collect();
    let text =
        error.downcast_ref().and_then(|fault| translated(fault, &languages)).unwrap_or_else(|| error.to_string());
    let text = plain_lines(&text[..text.floor_char_boundary(MAX_BYTES)]);
    DialogBuilder::message().set_level(MessageLevel::Error).set_title("Slimeforge").set_text(text).alert().show().ok();
}

fn translated(fault: &Fault, languages: &[String]) -> Option<String> {
    let words = Sources::default().load().ok()?.words(languages);
    let reason = match fault {
        // Nor is there one for a dialog.
        Fault::NoDisplay => return None,
        Fault::NoGraphics(cause) => return Some(say!(words, "fault-no-graphics", cause = cause.as_str())),
        Fault::LostGraphics(cause) => say!(words, "fault-lost-graphics", cause = cause.as_str()),
        Fault::Crash { log } => say!(words, "fault-crash", log = log.display().to_string()),
    };
    Some(if super::stop::outcome().is_ok() { format!("{reason}\n\n{}", words.get("fault-saved")) } else { reason })
}

//! An answer that a panel is waiting for, and that may never come.

use crate::client::ui::prelude::*;

const PATIENCE_SECONDS: f32 = 5.0;

/// SO2's replies do not say what they answer, so only the reply to the last of several requests is kept.
pub(super) struct Awaited<T> {
    pub value: Option<T>,
    owed: u32,
    waited: f32,
}

impl<T> Default for Awaited<T> {
    fn default() -> Self {
        Self { value: None, owed: 0, waited: 0.0 }
    }
}

impl<T> Awaited<T> {
    /// Notes a request for something else, so that the old answer no longer shows.
    pub fn expect_other(&mut self) {
        self.value = None;
        self.expect_newer();
    }

    /// Notes a request for the same again. The old answer shows meanwhile.
    pub fn expect_newer(&mut self) {
        *self = Self { value: self.value.take(), owed: if self.is_overdue() { 1 } else { self.owed + 1 }, waited: 0.0 };
    }

    pub fn receive(&mut self, value: T) {
        self.owed = self.owed.saturating_sub(1);
        if self.owed == 0 {
            self.value = Some(value);
        }
    }

    pub fn is_owed(&self) -> bool {
        self.owed > 0
    }

    pub fn is_overdue(&self) -> bool {
        self.is_owed() && self.waited > PATIENCE_SECONDS
    }

    pub fn wait(&mut self, seconds: f32) {
        self.waited += seconds;
    }

    pub fn answer(&self) -> Result<&T, Unanswered> {
        if self.is_overdue() { Err(Unanswered::Overdue) } else { self.value.as_ref().ok_or(Unanswered::Pending) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Unanswered {
    Pending,
    Overdue,
}

impl Unanswered {
    /// Fills the room that is left. Returns whether the player asks to try again.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (p, words) = (ui.palette(), ui.words());
        ui.middle(|ui| match self {
            Self::Pending => {
                spinner(ui, words.get("waiting-pending"));
                false
            }
            Self::Overdue => {
                ui.add(Text::strong(words.get("waiting-overdue"), p.warning).center());
                Button::new(words.get("waiting-retry")).width(170.0).start(true).pressed(ui)
            }
        })
    }
}

pub(super) fn spinner(ui: &mut Ui, caption: String) {
    Easel::picture(ui, vec2(56.0, 56.0), &caption).sprite(
        "star",
        pos2(28.0, 28.0),
        1.8,
        3.0 * ui.sway_seconds(),
        Color32::WHITE,
    );
    ui.add(Text::heading(caption, ui.palette().muted).center());
}

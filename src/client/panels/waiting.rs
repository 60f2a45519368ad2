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

    /// Counts a frame of waiting, and returns the answer if it is fit to show.
    pub fn poll(&mut self, c: &Canvas) -> Option<&T> {
        self.waited += c.time.delta_secs().min(0.25);
        self.value.as_ref().filter(|_| !self.is_overdue())
    }

    /// Fills `area` while there is no answer. Returns whether the player asks to try again.
    pub fn excuse(&self, c: &mut Canvas, area: Rect) -> bool {
        let (p, centre) = (c.palette(), area.center());
        if !self.is_overdue() {
            c.sprite("star", centre - vec2(0.0, 30.0), 1.8, 3.0 * c.seconds(), Color32::WHITE);
            c.text(centre.x, centre.y + 14.0, bold(20, p.muted).center(), "Processing");
            return false;
        }
        c.text(
            centre.x,
            centre.y - 30.0,
            bold(18, p.warning).center().fit(area.width() - 16.0),
            "The server has not answered.",
        );
        c.focus_here();
        c.button(Rect::from_center_size(centre + vec2(0.0, 18.0), vec2(170.0, 46.0)), Button::new("Try again"))
    }
}

/// Why `price` cannot be paid from `held`, if it cannot.
pub(super) fn shortfall(price: impl Into<u32>, held: u32) -> Option<String> {
    price.into().checked_sub(held).filter(|short| *short > 0).map(|short| format!("{} short", grouped(short.into())))
}

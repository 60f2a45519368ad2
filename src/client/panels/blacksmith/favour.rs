//! News of the smith's favour. It comes in mid-fight, so it is a toast and never a modal.

use std::mem::{discriminant, replace};

use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Favour;

pub(super) fn plugin(app: &mut App) {
    per_session::<LastTold>(app).add_observer(tell);
}

/// It starts afresh with each session, so a login is reminded of a favour that is still open.
#[derive(Resource, Default)]
struct LastTold(Favour);

fn tell(told: On<Told<reply::ForgeState>>, mut last: ResMut<LastTold>, locale: Res<Locale>, mut commands: Commands) {
    let favour = told.forge.favour;
    if discriminant(&replace(&mut last.0, favour)) == discriminant(&favour) {
        return;
    }
    let (title, detail) = match favour {
        Favour::Asked { left } => (locale.get("favour-asked"), say!(locale, "favour-asked-story", count = left)),
        Favour::Owed => {
            (locale.get("favour-done"), say!(locale, "favour-done-story", key = Action::Blacksmith.placeholder()))
        }
        Favour::Unasked | Favour::Repaid => return,
    };
    commands.trigger(Toast::new("icon_nails", title, detail));
}

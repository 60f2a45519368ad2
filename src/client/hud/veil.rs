//! Hides a room while it is being drawn, then lifts and gives its name.

use crate::client::scene::{RoomBuilt, Undrawn};
use crate::client::ui::prelude::*;

const LIFT_SECONDS: f32 = 0.3;
/// A sprite that cannot be drawn must not hide the room for ever.
const PATIENCE_SECONDS: f32 = 2.5;
const NAME_SECONDS: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Veil>()
        .add_observer(|built: On<RoomBuilt>, mut veil: ResMut<Veil>| {
            if built.is_arrival {
                *veil = Veil::default();
            }
        })
        .add_systems(DrawUi, draw_veil.after(UiSystems::Room).before(UiSystems::Hud));
}

#[derive(Resource, Default)]
struct Veil {
    waited: f32,
    lifted: f32,
}

fn draw_veil(
    mut c: Canvas,
    undrawn: Query<(), With<Undrawn>>,
    mut veil: ResMut<Veil>,
    (here, content, screen, panel): (Res<Here>, Res<ActiveContent>, Res<State<Screen>>, Res<State<Panel>>),
) {
    let (window, p) = (c.begin_hud("veil"), c.palette());
    veil.waited += c.time.delta_secs();
    if veil.lifted > 0.0 || undrawn.is_empty() || veil.waited > PATIENCE_SECONDS {
        veil.lifted += c.time.delta_secs().min(0.1);
    }
    if veil.lifted < LIFT_SECONDS {
        c.fill(window, 0, p.night.gamma_multiply(1.0 - veil.lifted / LIFT_SECONDS));
    }
    if veil.lifted < NAME_SECONDS && (**screen, **panel) == (Screen::Playing, Panel::Closed) {
        c.fade((veil.lifted / LIFT_SECONDS).min((NAME_SECONDS - veil.lifted) / 0.6));
        c.text(
            window.center().x,
            128,
            bold(30, p.cream).center().fit(300).halo(3.5, p.ink),
            content.room_name(here.room()),
        );
    }
}

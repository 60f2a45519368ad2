//! The arrow that picks the player's own slime out of a crowd.

use crate::client::scene::{Angler, Avatar, NameTag, Speech, View, Vigour, spot};
use crate::client::ui::prelude::*;

/// This many others, this near, hide a slime.
const CROWD: usize = 4;
const NEAR: f32 = 90.0;
/// Just above a hat.
const OVER_HEAD: f32 = 74.0;
const SIZE: f32 = 44.0;
const FADE_SECONDS: f32 = 0.3;

/// Where it hangs while it is shown, so that speech can keep clear.
#[derive(Resource, Default)]
pub(super) struct OwnMark(pub Option<Rect>);

pub(super) fn paint(
    mut gui: Gui,
    avatar: Single<(&Transform, &Vigour, Has<Speech>, Has<Angler>), With<Avatar>>,
    others: Query<&Transform, (With<NameTag>, Without<Avatar>)>,
    view: Res<View>,
    mut mark: ResMut<OwnMark>,
) {
    let (feet, (_, vigour, is_speaking, is_fishing)) = (spot(avatar.0.translation), *avatar);
    // A bubble, a catch, or a fight's bar and cues stand in its place.
    let has_room = !(is_speaking || is_fishing || vigour.is_armed());
    let is_wanted = has_room && is_in_crowd(feet, others.iter().map(|other| spot(other.translation)));
    gui.show(|ui| {
        let shown = ui.eased("own mark", f32::from(is_wanted), FADE_SECONDS);
        mark.0 = (shown > 0.0).then(|| Rect::from_center_size(pos2(feet.x, feet.y - OVER_HEAD), vec2(SIZE, SIZE)));
        if let Some(area) = mark.0 {
            let bob = vec2(0.0, 3.0 * (3.2 * ui.sway_seconds()).sin());
            Easel::over_room(ui, &view).faded(shown).icon("mark_you", area.translate(bob));
        }
    });
}

/// Height does not count, so that the arrow stays through a hop.
fn is_in_crowd(feet: Vec2, others: impl Iterator<Item = Vec2>) -> bool {
    others.filter(|other| (other.x - feet.x).abs() <= NEAR).take(CROWD).count() == CROWD
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_slimes_close_by_are_a_crowd_even_in_mid_hop() {
        let among = |xs: [f32; 4]| is_in_crowd(Vec2::new(500.0, 450.0), xs.into_iter().map(|x| Vec2::new(x, 600.0)));
        assert!(among([420.0, 500.0, 510.0, 590.0]));
        assert!(!among([420.0, 500.0, 510.0, 600.0]));
    }
}

//! What the player is about to place, and where a piece settles.

use super::desk::EditorView;
use crate::client::ui::prelude::*;
use crate::content::edit::{Piece, Target};
use crate::rules::catalog::{Resident, Rgb, Room, Thing, Use};
use crate::rules::movement::{GROUND, PLATFORM_REACH};

pub(super) const GRID: f32 = 10.0;
pub(super) const DOOR_SPRITE: &str = "garden_door";
/// What a coin's worth steps through.
pub(super) const WORTHS: [u32; 9] = [1, 5, 10, 20, 25, 50, 100, 200, 500];
pub(super) const ROOM_HEIGHT: f32 = 720.0;
/// How near a floor, or the height that it had, a thing must come to be drawn to it.
const MAGNET: f32 = 45.0;
/// Coins and platforms stay this far above the ground.
const CLEARANCE: f32 = 20.0;

#[derive(Clone)]
pub(super) struct Hand {
    pub piece: Piece,
    /// For a new door.
    pub target: Option<Target>,
}

impl Hand {
    pub fn of(piece: Piece) -> Self {
        Self { piece, target: None }
    }

    pub fn door(target: Target) -> Self {
        Self { piece: Piece::Thing(Piece::decoration(DOOR_SPRITE)), target: Some(target) }
    }

    /// Worth as much as the room's last.
    pub fn coin(room: &Room) -> Self {
        Self::of(Piece::Coin((0.0, 0.0, room.coins.last().map_or(WORTHS[2], |coin| coin.2))))
    }

    /// A newcomer who looks like `model`, or else has the next colour.
    pub fn resident(view: &EditorView, words: &Words, model: Option<Resident>) -> Self {
        let known = view.content.rooms.values().chain([view.room]).flat_map(|room| room.residents.keys());
        let (taken, names): (Vec<_>, _) =
            (known.map(|key| view.content.short_name(key)).collect(), words.get("editor-names"));
        let mut names = names.split(',').map(str::trim);
        let name = names.clone().find(|name| taken.iter().all(|it| it != name)).or(names.next()).unwrap_or_default();
        let resident = model.unwrap_or_else(|| {
            let tint = view.content.game.tints.iter().cycle().nth(view.room.residents.len() + 1).unwrap_or(&Rgb::WHITE);
            let (outfit, accessory, when, portrait, voice, talk) = default();
            let lines = vec![words.get("editor-first-line")];
            Resident { x: 0.0, tint: *tint, outfit, accessory, lines, when, portrait, voice, talk }
        });
        Self::of(Piece::Resident(name.to_owned(), resident))
    }

    /// Coins and platforms come many at a time.
    pub fn is_kept(&self) -> bool {
        matches!(self.piece, Piece::Coin(_) | Piece::Platform(_))
    }
}

/// How far from its own `x` a piece is seen. Only a thing behind or in front of the street is.
pub(super) fn drift(piece: &Piece, view: &EditorView) -> f32 {
    if let Piece::Thing(thing) = piece { view.camera.drift(thing.parallax) } else { 0.0 }
}

pub(super) fn is_door(piece: &Piece) -> bool {
    matches!(piece, Piece::Thing(Thing { does: Some(Use::Door { .. }), .. }))
}

/// The piece, let go at `at`. A door always drops to a floor, where a slime can use it.
pub(super) fn settled(piece: Piece, at: Pos2, room: &Room, (is_door, is_freehand): (bool, bool)) -> Piece {
    let step = if is_freehand { 1.0 } else { GRID };
    let snapped = |figure: f32| (figure / step).round() * step + 0.0;
    let (x, y) = (snapped(at.x).clamp(0.0, room.width), snapped(at.y).clamp(0.0, ROOM_HEIGHT));
    let Piece::Thing(thing) = &piece else { return piece.moved_to((x, y.min(GROUND - CLEARANCE))) };
    let street = Piece::decoration("").y;
    let platforms = room.platforms.iter().filter(|(middle, _)| (middle - x).abs() <= PLATFORM_REACH).map(|it| it.1);
    let mut floors = platforms.chain([street]).filter(|_| thing.parallax == 1.0);
    let y = match floors.clone().filter(|floor| *floor >= y - MAGNET).reduce(f32::min) {
        _ if !is_freehand && (thing.y - at.y).abs() < GRID => thing.y,
        floor if is_door => floor.unwrap_or(street),
        _ if is_freehand => y,
        _ => floors.find(|floor| (floor - y.min(street)).abs() <= MAGNET).unwrap_or(y),
    };
    piece.moved_to((x, y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_snap_to_the_grid_and_things_to_floors() {
        let room = Room { platforms: vec![(400.0, 452.0)], ..Room::bare(String::new()) };
        let (tree, coin) = (Piece::Thing(Piece::decoration("tree")), Piece::Coin((0.0, 0.0, 1)));
        let drop = |piece: &Piece, x, y, how| settled(piece.clone(), pos2(x, y), &room, how).at();
        let (snapping, freehand, door) = ((false, false), (false, true), (true, false));
        assert_eq!(drop(&coin, 123.4, 456.7, snapping), (120.0, 460.0));
        assert_eq!(drop(&coin, 123.4, 456.7, freehand), (123.0, 457.0));
        assert_eq!(drop(&coin, 9000.0, 700.0, snapping), (1280.0, 580.0));
        assert_eq!(drop(&coin, -3.0, 9.0, snapping).0.to_string(), "0");
        assert_eq!(drop(&tree, 700.0, 648.0, snapping), (700.0, 574.0));
        assert_eq!(drop(&tree, 700.0, 598.0, freehand), (700.0, 598.0));
        assert_eq!(drop(&tree, 420.0, 440.0, snapping), (420.0, 452.0));
        assert_eq!(drop(&tree, 700.0, 200.0, snapping), (700.0, 200.0));
        assert_eq!([700.0, 420.0].map(|x| drop(&tree, x, 200.0, door).1), [574.0, 452.0]);
    }
}

//! Draws an SVG, cut into the pieces that its rig moves.

use std::ops::Range;

use bevy::math::{Rect, Vec2};
use resvg::tiny_skia;
use roxmltree::Node;

use super::raster::{Piece, Raster, Style};
use crate::content::Asset;
use crate::content::font::Fonts;
use crate::content::svg::{Drawing, SCALE_ATTRIBUTE, parse, replaced};
use crate::rules::catalog::{Motion, Part, Rig};

const SHAPES: [&str; 10] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use", "image", "text"];
/// Shapes inside these are drawn only where something refers to them.
const DEFINITIONS: [&str; 6] = ["defs", "clipPath", "mask", "pattern", "symbol", "marker"];

/// `scale_for` chooses the pixels to a unit, given the sprite's size.
pub(super) fn draw(asset: &Asset, rig: &Rig, style: Style, scale_for: impl Fn(Vec2) -> f32) -> Option<Raster> {
    let text = str::from_utf8(&asset.bytes).ok()?;
    let whole = || {
        let piece = draw_piece(text, &asset.fonts, None, &scale_for)?;
        Some(Raster { bounds: piece.bounds, pieces: vec![piece] })
    };
    let (Style::Rigged(level) | Style::Still(level)) = style else { return whole() };
    let text = with_tanks_at(text, rig, f32::from(level) / f32::from(Style::FULL))?;
    let document = parse(&text).ok()?;
    let is_shape = |node: &Node| SHAPES.contains(&node.tag_name().name());
    let is_drawn = |node: &Node| !node.ancestors().any(|above| DEFINITIONS.contains(&above.tag_name().name()));
    let moves = |id: &&str| rig.parts.get(*id).is_some_and(|part| !matches!(part.motion, Motion::Fill(_)));
    let shapes: Vec<(Option<&str>, Range<usize>)> = (document.descendants().filter(is_shape).filter(is_drawn))
        .map(|shape| (shape.ancestors().filter_map(|above| above.attribute("id")).find(moves), shape.range()))
        .collect();
    // Each unbroken run of shapes is a piece, so that what is drawn over a moving part stays over it.
    let pieces: Vec<Piece> = (shapes.chunk_by(|a, b| a.0 == b.0))
        .filter_map(|run| {
            let others =
                shapes.iter().filter(|shape| !(run[0].1.start..=run[run.len() - 1].1.start).contains(&shape.1.start));
            let alone = replaced(&text, others.map(|(_, range)| (range.clone(), String::new())));
            draw_piece(&alone, &asset.fonts, run[0].0.and_then(|id| rig.parts.get(id).cloned()), &scale_for)
        })
        .collect();
    let Some(bounds) = pieces.first().map(|piece| piece.bounds) else { return whole() };
    Some(Raster { bounds, pieces })
}

/// A tank's liquid is clipped by the glass around it, so it is moved before drawing rather than after.
fn with_tanks_at(text: &str, rig: &Rig, fullness: f32) -> Option<String> {
    let document = parse(text).ok()?;
    let edits = document.descendants().filter_map(|node| {
        let Motion::Fill(depth) = rig.parts.get(node.attribute("id")?)?.motion else { return None };
        let after_id = node.attribute_node("id")?.range().end;
        let place = node.attribute_node("transform").map_or(after_id..after_id, |transform| transform.range());
        let scale: f32 =
            node.ancestors().find_map(|above| above.attribute(SCALE_ATTRIBUTE)?.parse().ok()).unwrap_or(1.0);
        Some((place, format!(" transform=\"translate(0 {})\"", depth * (1.0 - fullness) / scale)))
    });
    Some(replaced(text, edits))
}

fn draw_piece(text: &str, fonts: &Fonts, part: Option<Part>, scale_for: &impl Fn(Vec2) -> f32) -> Option<Piece> {
    let Drawing { tree, bounds: [left, top, width, height] } = Drawing::read(text, fonts).ok()?;
    let size = Vec2::new(tree.size().width(), tree.size().height());
    let bounds = Rect::new(left, top, left + width, top + height);
    let pixels = (bounds.size() * scale_for(bounds.size())).round().max(Vec2::ONE);
    let mut pixmap = tiny_skia::Pixmap::new(pixels.x as u32, pixels.y as u32)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(pixels.x / size.x, pixels.y / size.y), &mut pixmap.as_mut());
    Some(Piece { bounds, size: pixels.as_uvec2(), rgba: pixmap.take(), part })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Sources;

    #[test]
    fn what_is_drawn_over_a_moving_part_stays_over_it() {
        let content = Sources::default().load().unwrap();
        let raster =
            draw(content.sprite("upgrader").unwrap(), &content.sprites["upgrader"], Style::Rigged(0), |_| 0.2).unwrap();
        let motions: Vec<_> = raster.pieces.iter().map(|piece| piece.part.as_ref().map(|part| part.motion)).collect();
        assert_eq!(motions.iter().flatten().count(), 2);
        assert_eq!(motions.last(), Some(&None));
        assert_eq!(raster.bounds, Rect::new(-125.0, -335.0, 125.0, 0.0));
    }

    #[test]
    fn every_sprite_of_the_base_game_draws_something() {
        let content = Sources::default().load().unwrap();
        for name in content.sprite_names() {
            let raster =
                draw(content.sprite(name).unwrap(), &Rig::default(), Style::Flat, |size| 24.0 / size.max_element())
                    .expect(name);
            assert!(raster.pieces[0].rgba.chunks(4).any(|pixel| pixel[3] > 0), "{name} is blank");
        }
    }
}

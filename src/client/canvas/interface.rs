//! The UI's share of a frame: what must be drawn again in its layer, and what it hides of the scene.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{ClippedPrimitive, ClippedShape, Mesh, Primitive, Shape, WHITE_UV};
use bevy_egui::{EguiFullOutput, EguiOutput, EguiRenderOutput, egui};

use super::Frame;
use super::drawing::{Drawing, Ink, overlap, reach, vertex};
use super::textures::{SheetId, Upload};
use super::tiles::{Tiles, mix};

/// In square points. Drawing around anything smaller costs more than it saves.
const LEAST_COVER: f32 = 120_000.0;

/// Finds the largest solid plate, while the UI is still shapes.
pub(super) fn find_cover(output: Single<&EguiFullOutput>, mut frame: ResMut<Frame>) {
    let Some(output) = &output.0 else { return };
    let solids = output.shapes.iter().filter_map(|ClippedShape { clip_rect, shape }| solid_part(shape, *clip_rect));
    let largest = solids.filter(|solid| solid.area() >= LEAST_COVER).max_by(|a, b| a.area().total_cmp(&b.area()));
    frame.cover = largest.map_or(URect::default(), |solid| in_pixels(solid, output.pixels_per_point));
}

fn solid_part(shape: &Shape, clip: egui::Rect) -> Option<egui::Rect> {
    let Shape::Rect(plate) = shape else { return None };
    let is_solid = plate.fill.is_opaque() && plate.brush.is_none() && plate.blur_width == 0.0 && plate.angle == 0.0;
    let round = plate.corner_radius;
    // A round corner cuts in by less than a third of its radius.
    let inset = f32::from(round.nw.max(round.ne).max(round.sw).max(round.se)) / 3.0 + plate.stroke.width + 2.0;
    Some(plate.rect.shrink(inset).intersect(clip)).filter(|solid| is_solid && solid.is_positive())
}

fn in_pixels(area: egui::Rect, scale: f32) -> URect {
    let pixel = |point: egui::Pos2| (Vec2::new(point.x, point.y) * scale).round().as_uvec2();
    URect { min: pixel(area.min), max: pixel(area.max) }
}

pub(super) fn draw(
    context: Single<(&mut EguiRenderOutput, &EguiOutput)>,
    mut layer: Local<Tiles>,
    frame: ResMut<Frame>,
) {
    let ((mut output, EguiOutput { pixels_per_point, .. }), frame) = (context.into_inner(), frame.into_inner());
    for (id, changes) in output.textures_delta.set.drain() {
        // The same triangles may now show other glyphs.
        if id == egui::TextureId::default() && changes.iter().any(|change| change.is_whole()) {
            *layer = Tiles::default();
        }
        frame.uploads.extend(changes.into_iter().map(|change| upload(id, change)));
    }
    frame.freed_sheets.extend(output.textures_delta.free.drain().map(SheetId::Egui));
    if frame.size != UVec2::ZERO {
        frame.touch_ups = touch_up(&mut layer, &output.paint_jobs, *pixels_per_point, frame.size);
        if let Some(top_coat) = frame.picture.last_mut() {
            layer.used().into_iter().for_each(|area| top_coat.fill(Ink::Interface, area, frame.size));
        }
    }
}

fn upload(id: egui::TextureId, change: egui::epaint::ImageDelta) -> Upload {
    let (egui::ImageData::Color(image), pair) = (change.image, |[x, y]: [usize; 2]| UVec2::new(x as u32, y as u32));
    Upload {
        sheet: SheetId::Egui(id),
        new_size: change.pos.is_none().then_some(pair(image.size)),
        at: pair(change.pos.unwrap_or_default()),
        size: pair(image.size),
        rgba: image.pixels.iter().flat_map(egui::Color32::to_array).collect(),
    }
}

/// One of egui's meshes, with the pixels that each of its triangles can touch.
struct Placed<'a> {
    mesh: &'a Mesh,
    clip: URect,
    reaches: Vec<URect>,
    /// Where its vertices are in the drawing, once they are needed.
    first_vertex: Option<u32>,
}

/// What turns a layer that holds `layer` into one that holds `primitives`.
fn touch_up(layer: &mut Tiles, primitives: &[ClippedPrimitive], scale: f32, size: UVec2) -> Drawing {
    let place = |vertex: &egui::epaint::Vertex| Vec2::new(vertex.pos.x, vertex.pos.y) * scale;
    let (mut tiles, mut meshes) = (Tiles::new(size), Vec::new());
    for ClippedPrimitive { clip_rect, primitive } in primitives {
        let (Primitive::Mesh(mesh), clip) = (primitive, in_pixels(*clip_rect, scale)) else { continue };
        let clip = URect { min: clip.min.min(size), max: clip.max.min(size) };
        let looks = Vec::from_iter(mesh.vertices.iter().map(|vertex| (place(vertex), fingerprint(vertex, scale))));
        let setting = FixedHasher.hash_one((mesh.texture_id, clip));
        let reaches = mesh.triangles().map(|[a, b, c]| {
            let ((a, first), (b, second), (c, third)) = (looks[a as usize], looks[b as usize], looks[c as usize]);
            let reach = reach([a, b, c]).intersect(clip);
            if !reach.is_empty() {
                tiles.mark(reach, mix(mix(mix(setting, first), second), third));
            }
            reach
        });
        meshes.push(Placed { mesh, clip, reaches: reaches.collect(), first_vertex: None });
    }

    let mut drawing = Drawing::default();
    for area in tiles.changed_since(layer) {
        drawing.fill(Ink::Eraser, area, size);
        for Placed { mesh, clip, reaches, first_vertex } in &mut meshes {
            for (triangle, _) in mesh.triangles().zip(&*reaches).filter(|(_, reach)| overlap(**reach, area)) {
                let first = *first_vertex.get_or_insert_with(|| {
                    let vertices = mesh.vertices.iter();
                    drawing.add(vertices.map(|it| {
                        vertex(place(it), size, Vec2::new(it.uv.x, it.uv.y), it.color.to_normalized_gamma_f32())
                    }))
                });
                drawing.triangle(ink_of(triangle, mesh), clip.intersect(area), triangle.map(|index| first + index));
            }
        }
    }
    *layer = tiles;
    drawing
}

fn fingerprint(&egui::epaint::Vertex { pos, uv, color }: &egui::epaint::Vertex, scale: f32) -> u64 {
    let bits = |x: f32, y: f32| u64::from(x.to_bits()) << 32 | u64::from(y.to_bits());
    let colour = u32::from_le_bytes(color.to_array()).into();
    mix(mix(mix(1, bits(pos.x * scale, pos.y * scale)), bits(uv.x, uv.y)), colour)
}

/// egui fills its shapes from one white pixel among the glyphs, which need not be looked up.
fn ink_of(triangle: [u32; 3], mesh: &Mesh) -> Ink {
    let is_white = triangle.iter().all(|index| mesh.vertices[*index as usize].uv == WHITE_UV);
    if is_white && mesh.texture_id == egui::TextureId::default() {
        Ink::Flat
    } else {
        Ink::Smooth(SheetId::Egui(mesh.texture_id))
    }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, pos2};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SIZE: UVec2 = UVec2::new(330, 200);

    type Block = ((u32, u32), (u32, u32), u8);

    fn primitives(blocks: &[Block]) -> Vec<ClippedPrimitive> {
        let mut mesh = Mesh::default();
        for &((x, y), (width, height), shade) in blocks {
            let area = egui::Rect::from_min_size(pos2(x as f32, y as f32), egui::vec2(width as f32, height as f32));
            mesh.add_colored_rect(area, Color32::from_gray(shade));
        }
        vec![ClippedPrimitive { clip_rect: egui::Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }]
    }

    /// Each triangle is half of a solid block, so it may as well fill its bounds.
    fn paint(drawing: &Drawing, pixels: &mut [f32]) {
        for stroke in &drawing.strokes {
            for triangle in drawing.indices[stroke.indices.start as usize..stroke.indices.end as usize].chunks(3) {
                let corners = triangle.iter().map(|index| drawing.vertices[*index as usize]);
                let places = corners.map(|[x, y, ..]| (Vec2::new(1.0 + x, 1.0 - y) * SIZE.as_vec2() / 2.0).round());
                let (area, shade) = (reach(places).intersect(stroke.clip), drawing.vertices[triangle[0] as usize][4]);
                for row in area.min.y..area.max.y {
                    pixels[(row * SIZE.x + area.min.x) as usize..(row * SIZE.x + area.max.x) as usize].fill(shade);
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..default() })]

        #[test]
        fn a_layer_that_is_touched_up_is_as_one_drawn_afresh(
            mut blocks in prop::collection::vec(((0..340_u32, 0..210_u32), (1..90_u32, 1..90_u32), 1..=255_u8), 12),
            edits in prop::collection::vec((0..12_usize, 0..12_usize, 0..3_u32), 4),
        ) {
            let (mut layer, mut pixels) = (Tiles::default(), vec![0.0; SIZE.element_product() as usize]);
            for (moved, other, by) in edits {
                blocks[moved].0.0 += by;
                blocks.swap(moved, other);
                paint(&touch_up(&mut layer, &primitives(&blocks), 1.0, SIZE), &mut pixels);
                let mut afresh = vec![0.0; pixels.len()];
                paint(&touch_up(&mut Tiles::default(), &primitives(&blocks), 1.0, SIZE), &mut afresh);
                prop_assert!(pixels == afresh);
            }
        }
    }

    #[test]
    fn only_what_has_changed_is_drawn_again() {
        let (mut layer, mut blocks) = (Tiles::default(), [((10, 10), (20, 20), 9), ((200, 140), (20, 20), 9)]);
        touch_up(&mut layer, &primitives(&blocks), 1.0, SIZE);
        assert_eq!(layer.used(), [URect::new(0, 0, 64, 64), URect::new(192, 128, 256, 192)]);
        assert!(touch_up(&mut layer, &primitives(&blocks), 1.0, SIZE).strokes.is_empty());
        blocks[0].2 = 200;
        let strokes = touch_up(&mut layer, &primitives(&blocks), 1.0, SIZE).strokes;
        let drawn: Vec<_> = strokes.iter().map(|stroke| (stroke.ink, stroke.indices.len())).collect();
        assert_eq!(drawn, [(Ink::Eraser, 6), (Ink::Flat, 6)]);
    }

    #[test]
    fn a_plate_that_is_fading_hides_nothing() {
        let area = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(100.0, 100.0));
        let hidden_by = |fill| solid_part(&Shape::rect_filled(area, 24, fill), egui::Rect::EVERYTHING);
        assert_eq!(hidden_by(Color32::WHITE), Some(area.shrink(10.0)));
        assert_eq!(hidden_by(Color32::WHITE.gamma_multiply(0.9)), None);
    }
}

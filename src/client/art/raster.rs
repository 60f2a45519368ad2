//! Turns a sprite's file into pixels.

use bevy::prelude::*;
use resvg::tiny_skia::ColorU8;

use super::svg;
use crate::content::{Asset, Format, picture};
use crate::rules::catalog::{Part, Rig};

/// The most pixels along a side, which every graphics card can hold.
const MAX_SIDE: f32 = 4096.0;
/// The most that egui takes.
const MAX_ICON_SIDE: f32 = 2048.0;
/// Smaller sprites are drawn at twice the size or more, so that they stay crisp as they move and squash.
const SMALL_AREA: f32 = 90_000.0;
const GHOST: [f32; 3] = [186.0, 214.0, 255.0];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::client) enum Style {
    /// In pieces that its rig can move. Any tank is filled to this many [`Style::FULL`]ths.
    Rigged(u8),
    /// Rigged, for a picture that is never scaled or turned as a whole. Where the window allows, it is drawn pixel for
    /// pixel, which is crisper and, without a graphics card, much quicker.
    Still(u8),
    Flat,
    /// Pale blue with a dashed outline.
    Ghost,
    /// Flat, at exactly the scale asked for, if egui can hold that.
    Icon,
}

impl Style {
    pub const FULL: u8 = 20;
}

pub(super) struct Raster {
    /// In the sprite's own coordinates, whose origin is its anchor and whose y runs downwards.
    pub bounds: Rect,
    /// From back to front.
    pub pieces: Vec<Piece>,
}

pub(super) struct Piece {
    pub bounds: Rect,
    pub size: UVec2,
    /// Premultiplied.
    pub rgba: Vec<u8>,
    pub part: Option<Part>,
}

pub(super) fn rasterise(asset: &Asset, rig: &Rig, style: Style, scale: f32) -> Option<Raster> {
    let max_side = if style == Style::Icon { MAX_ICON_SIDE } else { MAX_SIDE };
    let mut raster = match asset.format {
        Format::Png => decode_png(&asset.bytes, max_side)?,
        _ => svg::draw(asset, rig, style, |size| {
            let is_small = !matches!(style, Style::Icon | Style::Still(_)) && size.element_product() < SMALL_AREA;
            (if is_small { scale.max(2.0) } else { scale }).min(max_side / size.max_element())
        })?,
    };
    raster.pieces = raster
        .pieces
        .into_iter()
        .filter_map(|piece| if style == Style::Icon { Some(piece) } else { piece.trimmed() })
        .collect();
    if style == Style::Ghost {
        raster.pieces.iter_mut().for_each(Piece::haunt);
    }
    Some(raster)
}

/// A PNG stands on the middle of its bottom edge, one pixel to a pixel.
fn decode_png(bytes: &[u8], max_side: f32) -> Option<Raster> {
    let mut image = picture::decode(bytes).ok()?;
    let size = UVec2::new(image.width(), image.height()).as_vec2();
    if size.max_element() > max_side {
        image = image.thumbnail(max_side as u32, max_side as u32);
    }
    let (bounds, pixels) = (Rect::new(-size.x / 2.0, -size.y, size.x / 2.0, 0.0), image.into_rgba8());
    let rgba = pixels.pixels().flat_map(|pixel| premultiplied(pixel.0)).collect();
    Some(Raster { bounds, pieces: vec![Piece { bounds, size: pixels.dimensions().into(), rgba, part: None }] })
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    [colour.red(), colour.green(), colour.blue(), alpha]
}

impl Piece {
    fn index(&self, at: IVec2) -> Option<usize> {
        (at.cmpge(IVec2::ZERO) & at.cmplt(self.size.as_ivec2()))
            .all()
            .then(|| 4 * (at.y as usize * self.size.x as usize + at.x as usize))
    }

    fn alpha(&self, at: IVec2) -> u8 {
        self.index(at).map_or(0, |index| self.rgba[index + 3])
    }

    /// Without its empty margins, which would cost as much to draw as the rest. None if it is all empty.
    fn trimmed(self) -> Option<Self> {
        let stride = 4 * self.size.x as usize;
        let (mut min, mut max) = (self.size, UVec2::ZERO);
        for (y, row) in (0..).zip(self.rgba.chunks_exact(stride)) {
            let pixels = || row.chunks_exact(4);
            if let Some((first, last)) =
                pixels().position(|pixel| pixel[3] > 0).zip(pixels().rposition(|pixel| pixel[3] > 0))
            {
                (min, max) = (min.min(UVec2::new(first as u32, y)), max.max(UVec2::new(last as u32, y) + 1));
            }
        }
        if max == UVec2::ZERO {
            return None;
        }
        // One clear pixel all round keeps the edges smooth.
        let (min, max) = (min.saturating_sub(UVec2::ONE), (max + 1).min(self.size));
        let rows = self.rgba.chunks_exact(stride).take(max.y as usize).skip(min.y as usize);
        let rgba = rows.map(|row| &row[4 * min.x as usize..4 * max.x as usize]).collect::<Vec<_>>().concat();
        let place = |pixel: UVec2| self.bounds.min + pixel.as_vec2() / self.size.as_vec2() * self.bounds.size();
        Some(Self { bounds: Rect::from_corners(place(min), place(max)), size: max - min, rgba, part: self.part })
    }

    fn haunt(&mut self) {
        let density = self.size.x as f32 / self.bounds.width();
        let (reach, dash) = ((2.0 * density) as i32, (5.0 * density).max(1.0) as i32);
        let mut ghost = self.rgba.clone();
        for at in (0..self.size.y as i32).flat_map(|y| (0..self.size.x as i32).map(move |x| IVec2::new(x, y))) {
            let Some(pixel) = self.index(at).map(|index| &mut ghost[index..index + 4]) else { continue };
            let is_edge =
                [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].iter().any(|way| self.alpha(at + *way * reach) < 96);
            if is_edge && pixel[3] > 96 && ((at.x + at.y) / dash) % 3 != 0 {
                let alpha = pixel[3];
                pixel.fill(alpha);
                continue;
            }
            let (light, alpha) =
                (pixel[..3].iter().map(|channel| f32::from(*channel)).sum::<f32>(), f32::from(pixel[3]));
            let [red, green, blue] = GHOST.map(|channel| (channel * (0.55 + 0.15 * light / alpha.max(1.0))) as u8);
            pixel.copy_from_slice(&premultiplied([red, green, blue, (alpha * 0.8) as u8]));
        }
        self.rgba = ghost;
    }
}

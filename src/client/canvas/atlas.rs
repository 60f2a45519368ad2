//! Where the scene's images are kept. Small ones share a sheet, so that a crowd of slimes takes one draw call.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use guillotiere::{AllocId, AtlasAllocator, size2};

use super::Frame;
use super::drawing::Ink;
use super::textures::{SheetId, Upload};

const SHARED_SHEET: UVec2 = UVec2::splat(1500);
/// A slime is smaller than this on a 4K screen.
const LARGEST_SHARED: u32 = 400;

/// An image's place in the atlas, which is kept for as long as anything holds this.
#[derive(PartialEq)]
pub(in crate::client) struct Patch {
    pub(super) ink: Ink,
    pub(super) uv: Rect,
}

#[derive(Resource, Default)]
pub(in crate::client) struct Atlas {
    pages: Vec<Page>,
    pages_made: u64,
    uploads: Vec<Upload>,
}

struct Page {
    id: SheetId,
    size: UVec2,
    is_shared: bool,
    space: AtlasAllocator,
    patches: Vec<(Weak<Patch>, AllocId)>,
}

impl Page {
    /// Finds room for an image and its margin, and returns their top left corner too.
    fn place(&mut self, size: UVec2, margin: u32, ink: fn(SheetId) -> Ink) -> Option<(Arc<Patch>, UVec2)> {
        let whole = (size + 2 * margin).as_ivec2();
        let room = self.space.allocate(size2(whole.x, whole.y))?;
        let corner = IVec2::from(room.rectangle.min.to_array()).as_uvec2();
        let [min, max] = [corner + margin, corner + margin + size].map(|at| at.as_vec2() / self.size.as_vec2());
        let patch = Arc::new(Patch { ink: ink(self.id), uv: Rect { min, max } });
        self.patches.push((Arc::downgrade(&patch), room.id));
        Some((patch, corner))
    }
}

impl Atlas {
    /// Takes premultiplied sRGB. An image that is not smooth suits only being drawn pixel for pixel.
    pub fn add(&mut self, size: UVec2, rgba: Vec<u8>, is_smooth: bool) -> Arc<Patch> {
        let (rgba, margin) = if is_smooth { (with_margin(size, &rgba), 1) } else { (rgba, 0) };
        let ink: fn(SheetId) -> Ink = if is_smooth { Ink::Smooth } else { Ink::Exact };
        let (whole, is_shared) = (size + 2 * margin, is_smooth && size.max_element() <= LARGEST_SHARED);
        let mut open = self.pages.iter_mut().filter(|page| is_shared && page.is_shared);
        let found = open.find_map(|page| Some((page.id, None, page.place(size, margin, ink)?)));
        let (sheet, new_size, (patch, at)) = found.unwrap_or_else(|| {
            let page = self.new_page(if is_shared { SHARED_SHEET } else { whole }, is_shared);
            (page.id, Some(page.size), page.place(size, margin, ink).expect("a new page is large enough"))
        });
        self.uploads.push(Upload { sheet, new_size, at, size: whole, rgba });
        patch
    }

    fn new_page(&mut self, size: UVec2, is_shared: bool) -> &mut Page {
        self.pages_made += 1;
        let (id, space) = (SheetId::Atlas(self.pages_made), AtlasAllocator::new(size2(size.x as i32, size.y as i32)));
        self.pages.push_mut(Page { id, size, is_shared, space, patches: Vec::new() })
    }

    /// Gives back the room of images that nothing holds, and returns the sheets that this has emptied.
    fn sweep(&mut self) -> Vec<SheetId> {
        for Page { space, patches, .. } in &mut self.pages {
            patches.extract_if(.., |(patch, _)| patch.strong_count() == 0).for_each(|(_, room)| space.deallocate(room));
        }
        self.pages.extract_if(.., |page| page.patches.is_empty()).map(|page| page.id).collect()
    }
}

pub(super) fn hand_over(mut atlas: ResMut<Atlas>, mut frame: ResMut<Frame>) {
    frame.uploads.append(&mut atlas.uploads);
    frame.freed_sheets.extend(atlas.sweep());
}

/// Repeats the outermost pixels once all round, so that filtering never reaches a neighbour. Lavapipe, too, is quicker
/// when it need not watch for the edge of the sheet.
fn with_margin(size: UVec2, rgba: &[u8]) -> Vec<u8> {
    let rows = || rgba.chunks_exact(4 * size.x as usize);
    let rows = rows().take(1).chain(rows()).chain(rows().next_back());
    Vec::from_iter(rows.flat_map(|row| [&row[..4], row, &row[row.len() - 4..]])).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(atlas: &mut Atlas, side: u32, is_smooth: bool) -> Arc<Patch> {
        atlas.add(UVec2::splat(side), vec![0; (4 * side * side) as usize], is_smooth)
    }

    #[test]
    fn small_smooth_images_share_a_sheet_without_touching() {
        let mut atlas = Atlas::default();
        let [body, hat] = [100, 60].map(|side| add(&mut atlas, side, true));
        assert!(body.ink == hat.ink && body.uv.inflate(1.0 / 1500.0).intersect(hat.uv).is_empty());
        let (hill, house) = (add(&mut atlas, 500, true), add(&mut atlas, 100, false));
        assert!(hill.ink != body.ink && house.uv == Rect::new(0.0, 0.0, 1.0, 1.0));
        let new_sizes = Vec::from_iter(atlas.uploads.iter().map(|upload| upload.new_size.map(|size| size.x)));
        assert_eq!(new_sizes, [Some(1500), None, Some(502), Some(100)]);
    }

    #[test]
    fn room_is_used_again_and_a_sheet_goes_with_its_last_image() {
        let mut atlas = Atlas::default();
        let kept = add(&mut atlas, 300, true);
        for _ in 0..100 {
            assert_eq!(add(&mut atlas, 300, true).ink, kept.ink);
            assert_eq!(atlas.sweep(), []);
        }
        drop(kept);
        assert_eq!(atlas.sweep(), [SheetId::Atlas(1)]);
    }

    #[test]
    fn a_margin_repeats_the_edge() {
        let pixels = |shades: &[u8]| Vec::from_iter(shades.iter().flat_map(|shade| [*shade; 4]));
        let framed = with_margin(UVec2::splat(2), &pixels(&[1, 2, 3, 4]));
        assert_eq!(framed, pixels(&[1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4]));
    }
}

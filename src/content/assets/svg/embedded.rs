//! Tries each picture inside an SVG, since the renderer passes over a bad one in silence.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Group, Image, ImageKind, Node};
use roxmltree::Document;

use super::Drawing;
use crate::content::assets::font::Fonts;
use crate::content::assets::{MAX_SIDE, picture};

/// In all the pictures of one SVG.
const MAX_PIXELS: f32 = (MAX_SIDE * MAX_SIDE) as f32;
const TRIAL_SIDE: u32 = 64;

/// The `href` of each picture that cannot be drawn, and why.
pub(super) fn faults(document: &Document) -> Vec<(Range<usize>, String)> {
    let links = document.descendants().flat_map(|node| node.attributes()).filter(|it| it.name() == "href");
    let mut allowance = MAX_PIXELS;
    (links.filter(|link| link.value().starts_with("data:")))
        .filter_map(|link| Some((link.range(), try_drawing(link.value(), &mut allowance).err()?)))
        .collect()
}

fn try_drawing(link: &str, allowance: &mut f32) -> Result<(), String> {
    let damaged = || "this embedded picture is damaged, or is not PNG, JPEG, GIF or WebP".to_owned();
    let (size, link) = (format!(r#"width="{TRIAL_SIDE}" height="{TRIAL_SIDE}""#), link.replace(['"', '<', '&'], "!"));
    let alone = format!(r#"<svg {size}><image {size} preserveAspectRatio="none" href="{link}"/></svg>"#);
    let tree = Drawing::read(&alone, &Fonts::default()).map_err(|_| damaged())?.tree;
    let image = first_image(tree.root()).ok_or_else(damaged)?;
    let (width, height) = (image.size().width(), image.size().height());
    if width * height > *allowance {
        return Err(format!(
            "this embedded picture is {width} by {height} pixels, and an SVG holds {MAX_SIDE} by {MAX_SIDE} in all"
        ));
    }
    *allowance -= width * height;
    let mut pixels = Pixmap::new(TRIAL_SIDE, TRIAL_SIDE).ok_or_else(damaged)?;
    resvg::render(&tree, Transform::default(), &mut pixels.as_mut());
    let is_just_clear = || matches!(image.kind(), ImageKind::PNG(bytes) if picture::decode(bytes).is_ok());
    if pixels.data().iter().any(|byte| *byte > 0) || is_just_clear() { Ok(()) } else { Err(damaged()) }
}

fn first_image(group: &Group) -> Option<&Image> {
    group.children().iter().find_map(|node| match node {
        Node::Image(image) => Some(&**image),
        Node::Group(group) => first_image(group),
        _ => None,
    })
}

//! Gives an SVG of format 2 a `viewBox` in pixels around its anchor.

use super::guard::tag_end;
use super::{SCALE_ATTRIBUTE, parse, replaced, view_box};

/// The text that is drawn at that size: on the middle of its bottom edge if it `stands`, and otherwise by its point
/// (0, 0). None if it is drawn so already.
///
/// What it holds moves into an inner `<svg>` with the old `viewBox`, so that lengths in percent keep their meaning.
pub(super) fn anchored(text: &str, [width, height]: [f32; 2], stands: bool) -> Option<String> {
    let document = parse(text).ok()?;
    let root = document.root_element();
    let [x, y, across, down] = view_box(root).filter(|view_box| stands || view_box[2..] != [width, height])?;
    let fit = root.attribute("preserveAspectRatio").unwrap_or("xMidYMid").replace(['"', '<', '&'], "");
    let (wide, tall) = (width / across, height / down);
    let (wide, tall) = if fit.trim() == "none" { (wide, tall) } else { (wide.min(tall), wide.min(tall)) };
    let (left, top) = if stands {
        (-width / 2.0, -height)
    } else {
        (x * wide - (width - across * wide) / 2.0, y * tall - (height - down * tall) / 2.0)
    };
    let size = format!(r#"width="{width}" height="{height}""#);
    let outer =
        root.attributes().filter(|it| it.namespace().is_none()).filter_map(|attribute| match attribute.name() {
            "width" | "height" => Some((attribute.range(), String::new())),
            "viewBox" => Some((attribute.range(), format!(r#"{size} viewBox="{left} {top} {width} {height}""#))),
            _ => None,
        });
    let mut edits: Vec<_> = outer.collect();
    if root.has_children() {
        let start = root.range().start + tag_end(&text[root.range()])? + 1;
        let end = text[..root.range().end].rfind("</")?;
        // It may have a prefix.
        let tag = text[end + 2..root.range().end - 1].trim_end();
        let inner = format!(
            r#"<{tag} x="{left}" y="{top}" {size} viewBox="{x} {y} {across} {down}" preserveAspectRatio="{fit}""#
        );
        edits.push((start..start, format!(r#"{inner} overflow="visible" {SCALE_ATTRIBUTE}="{tall}">"#)));
        edits.push((end..end, format!("</{tag}>")));
    }
    Some(replaced(text, edits))
}

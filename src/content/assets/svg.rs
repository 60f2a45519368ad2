//! Refuses an SVG that is malformed or huge, or that would make its renderer read another file.

use std::ops::Range;
use std::sync::Arc;

use roxmltree::{Document, Node, ParsingOptions};

use super::MAX_SIDE;
use crate::content::place::{Place, SourceFile};
use crate::content::problem::Problem;

const MAX_NODES: u32 = 200_000;
const MAX_DEPTH: usize = 64;
const EMBEDDED_PICTURES: [&str; 3] = ["data:image/png", "data:image/jpeg", "data:image/jpg"];
const PIXELS_PER_UNIT: [(&str, f64); 8] = [
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("mm", 96.0 / 25.4),
    ("cm", 96.0 / 2.54),
    ("in", 96.0),
    ("em", 16.0),
    ("", 1.0),
];

pub(super) fn check(file: &Arc<SourceFile>) -> Result<(), Problem> {
    let text = &file.text;
    let error = |span: Range<usize>, message: String| Problem::error(&Place::new(file, span), message);
    if let Some(start) = text.find("<!ENTITY") {
        return Err(error(start..start + 8, "an SVG in a mod cannot declare entities".to_owned())
            .with_hint("save it as plain SVG"));
    }
    if let Some(start) = too_deep(text) {
        return Err(error(start..start + 1, format!("elements are nested more than {MAX_DEPTH} deep"))
            .with_hint("ungroup some of them"));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|cause| {
        let start = offset_of(text, cause.pos());
        error(start..start + 1, format!("this SVG cannot be read: {cause}"))
    })?;
    if let Some(span) = document.descendants().find_map(outside_reference) {
        return Err(error(span, "this SVG refers to something outside itself".to_owned())
            .with_hint("a mod cannot read other files; embed the picture as PNG, or refer to an `#id` in this file"));
    }
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(error(root.range(), "this is XML, but not an SVG picture".to_owned()));
    }
    for (name, view_box_index) in [("width", 2), ("height", 3)] {
        if let Some(pixels) = side(root, name, view_box_index).filter(|&it| !(it > 0.0 && it <= MAX_SIDE.into())) {
            let span = root.attribute_node(name).map_or(root.range(), |attribute| attribute.range());
            return Err(error(span, format!("this sprite's {name} is {pixels:.0} pixels"))
                .with_hint(format!("set `{name}` above 0 and at most {MAX_SIDE}")));
        }
    }
    Ok(())
}

/// Where the nesting passes the limit. The XML parser recurses, so this has to be known before it runs.
fn too_deep(text: &str) -> Option<usize> {
    let (mut rest, mut depth) = (text, 0_usize);
    loop {
        rest = &rest[rest.find('<')?..];
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((opening, closing)) = skipped.into_iter().find(|(opening, _)| rest.starts_with(opening)) {
            rest = rest[opening.len()..].split_once(closing)?.1;
            continue;
        }
        let end = tag_end(rest)?;
        if rest.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !rest.starts_with("<!") && !rest[..end].ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Some(text.len() - rest.len());
        }
        rest = &rest[end..];
    }
}

/// The first `>` or `[` that is not in quotes. A `[` opens the declarations inside a DOCTYPE.
fn tag_end(tag: &str) -> Option<usize> {
    // The parser ends these declarations at any `>`, quoted or not.
    if ["<!ELEMENT", "<!ATTLIST", "<!NOTATION"].iter().any(|opening| tag.starts_with(opening)) {
        return tag.find('>');
    }
    let mut quote = None;
    tag.bytes().position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && matches!(byte, b'>' | b'[')
    })
}

fn outside_reference(node: Node) -> Option<Range<usize>> {
    let is_style = node.is_text() && node.parent().is_some_and(|parent| parent.tag_name().name() == "style");
    if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet")
        || is_style && node.text().is_some_and(style_leads_out)
    {
        return Some(node.range());
    }
    let mut attributes = node.attributes();
    let outside = attributes.find(|attribute| match attribute.name() {
        // A hyperlink is never followed.
        "href" => node.tag_name().name() != "a" && leads_out(attribute.value()),
        _ => attribute.value().contains('(') && style_leads_out(attribute.value()),
    });
    outside.map(|attribute| attribute.range())
}

fn style_leads_out(style: &str) -> bool {
    let style = style.to_ascii_lowercase();
    style.contains("@import")
        || style.split("url(").skip(1).any(|url| leads_out(url.trim_start_matches([' ', '"', '\''])))
}

fn leads_out(target: &str) -> bool {
    let is_embedded = EMBEDDED_PICTURES.iter().any(|start| target.starts_with(start)) && target.contains(";base64,");
    !(target.starts_with('#') || is_embedded)
}

/// The picture's width or height in pixels, if it states one.
fn side(root: Node, name: &str, view_box_index: usize) -> Option<f64> {
    let view_box = root.attribute("viewBox").and_then(|view_box| {
        view_box.split([' ', ',']).filter(|part| !part.is_empty()).nth(view_box_index)?.parse::<f64>().ok()
    });
    let Some(length) = root.attribute(name).map(str::trim) else { return view_box };
    let mut units = PIXELS_PER_UNIT.into_iter().chain([("%", view_box.unwrap_or(100.0) / 100.0)]);
    units.find_map(|(unit, pixels)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * pixels)).or(view_box)
}

fn offset_of(text: &str, position: roxmltree::TextPos) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.row.saturating_sub(1) as usize).map(str::len).sum();
    line + text[line..].chars().take(position.col.saturating_sub(1) as usize).map(char::len_utf8).sum::<usize>()
}

//! Refuses an SVG that is malformed or nested too deep, or that would make its renderer read another file.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use roxmltree::{Document, Node, NodeId};

use crate::content::place::{Place, SourceFile};
use crate::content::problem::Problem;

const MAX_DEPTH: usize = 64;
/// Counting what elements refer to as if it were inside them.
const MAX_LINKED_DEPTH: usize = 128;

/// `reserve` is the levels of nesting that will be added.
pub(super) fn parse_safely(file: &Arc<SourceFile>, reserve: usize) -> Result<Document<'_>, Problem> {
    let (text, most) = (&file.text, MAX_DEPTH - reserve);
    let error = |span: Range<usize>, message: String| Problem::error(&Place::new(file, span), message);
    if let Some(start) = too_deep(text, most) {
        return Err(error(start..start + 1, format!("elements are nested more than {most} deep"))
            .with_hint("ungroup some of them"));
    }
    let document = super::parse(text).map_err(|cause| {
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
    let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    if linked_height(root, MAX_LINKED_DEPTH, &by_id, &mut HashMap::new()).is_none() {
        return Err(error(
            root.range(),
            format!("clones, clips or masks are chained more than {MAX_LINKED_DEPTH} deep"),
        )
        .with_hint("unlink some of them"));
    }
    Ok(document)
}

/// How deep the renderer will recurse from `node`, unless that is more than `room`. It finds loops by itself.
fn linked_height(
    node: Node,
    room: usize,
    by_id: &HashMap<&str, Node>,
    known: &mut HashMap<NodeId, usize>,
) -> Option<usize> {
    if let Some(&height) = known.get(&node.id()) {
        return (height <= room).then_some(height);
    }
    known.insert(node.id(), 0);
    let (room, mut height) = (room.checked_sub(1)?, 0);
    for child in node.children().filter(Node::is_element) {
        height = height.max(linked_height(child, room, by_id, known)?);
    }
    let names = node.attributes().flat_map(|attribute| attribute.value().split('#').skip(1));
    for linked in names.filter_map(|name| by_id.get(name.split([')', '"', '\'']).next()?)) {
        height = height.max(linked_height(*linked, room, by_id, known)?);
    }
    known.insert(node.id(), height + 1);
    Some(height + 1)
}

/// Where the nesting passes the limit. The XML parser recurses, so this has to be known before it runs.
fn too_deep(text: &str, most: usize) -> Option<usize> {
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
        if depth > most {
            return Some(text.len() - rest.len());
        }
        rest = &rest[end..];
    }
}

/// The first `>` or `[` that is not in quotes. A `[` opens the declarations inside a DOCTYPE.
pub(super) fn tag_end(tag: &str) -> Option<usize> {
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
    let is_embedded = target.starts_with("data:image/png") && target.contains(";base64,");
    !(target.starts_with('#') || is_embedded)
}

fn offset_of(text: &str, position: roxmltree::TextPos) -> usize {
    let line: usize = text.split_inclusive('\n').take(position.row.saturating_sub(1) as usize).map(str::len).sum();
    line + text[line..].chars().take(position.col.saturating_sub(1) as usize).map(char::len_utf8).sum::<usize>()
}

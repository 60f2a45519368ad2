//! Reads an SVG for drawing, and gets a mod's ready for that.
//!
//! The game knows one rule: a unit of the `viewBox` is a pixel, and the point (0, 0) is the anchor. A mod's text is
//! rewritten once, as it loads, to suit that rule and the clients of earlier releases.

mod anchor;
mod embedded;
mod guard;
mod plain;

use std::ops::Range;
use std::sync::Arc;

use resvg::usvg::{self, ImageKind};
use roxmltree::{Document, Node, ParsingOptions};

use super::font::{self, Fonts};
use super::{Asset, Fault, MAX_SIDE};
use crate::content::manifest::{BASE_ID, Mod};
use crate::content::place::{Place, SourceFile};
use crate::content::problem::Problem;

/// Set on the element that scales a picture of format 2, to the pixels in one of the units inside it.
pub(crate) const SCALE_ATTRIBUTE: &str = "data-pixels-per-unit";
const MAX_NODES: u32 = 200_000;

pub(crate) struct Drawing {
    pub tree: usvg::Tree,
    /// Left, top, width and height, in pixels from the anchor.
    pub bounds: [f32; 4],
}

impl Drawing {
    pub(crate) fn read(text: &str, fonts: &Fonts) -> Result<Self, usvg::Error> {
        let document = parse(text).map_err(usvg::Error::ParsingFailed)?;
        let options = usvg::Options {
            image_href_resolver: usvg::ImageHrefResolver {
                resolve_data: Box::new(|_, bytes, _| picture_in(bytes)),
                // By default usvg would read any file that an SVG names.
                resolve_string: Box::new(|_, _| None),
            },
            font_resolver: usvg::FontResolver { select_fallback: Box::new(font::fall_back), ..Default::default() },
            fontdb: Arc::new(fonts.for_svg()),
            ..Default::default()
        };
        let tree = usvg::Tree::from_xmltree(&document, &options)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        Ok(Self { tree, bounds: view_box(document.root_element()).unwrap_or([-width / 2.0, -height, width, height]) })
    }

    fn size(&self) -> [f32; 2] {
        [self.tree.size().width(), self.tree.size().height()]
    }
}

pub(crate) fn parse(text: &str) -> Result<Document<'_>, roxmltree::Error> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options)
}

/// `edits` come in order. One that lies inside an earlier one is skipped.
pub(crate) fn replaced(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (range, replacement) in edits {
        if let Some(kept) = text.get(copied..range.start) {
            result.extend([kept, &replacement]);
            copied = range.end;
        }
    }
    result + &text[copied..]
}

/// Goes by the bytes, since editors mislabel what they embed.
fn picture_in(bytes: Arc<Vec<u8>>) -> Option<ImageKind> {
    match image::guess_format(&bytes).ok()? {
        image::ImageFormat::Png => Some(ImageKind::PNG(bytes)),
        image::ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
        image::ImageFormat::Gif => Some(ImageKind::GIF(bytes)),
        image::ImageFormat::WebP => Some(ImageKind::WEBP(bytes)),
        _ => None,
    }
}

fn view_box(root: Node) -> Option<[f32; 4]> {
    let numbers = root.attribute("viewBox")?.split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty());
    let numbers = numbers.map(|number| number.parse::<f32>().ok().filter(|number| number.is_finite()));
    let view_box: [f32; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (view_box[2] > 0.0 && view_box[3] > 0.0).then_some(view_box)
}

fn starts_at_corner(root: Node) -> bool {
    view_box(root).is_some_and(|[left, top, ..]| left == 0.0 && top == 0.0)
}

/// Gives `asset` the text that is drawn, or none if it cannot be. Returns what is wrong with it.
pub(super) fn prepare(asset: &mut Asset, from: &Mod, path: &str, earlier: Option<&Asset>) -> Vec<Problem> {
    let earlier = earlier.and_then(|earlier| parse(str::from_utf8(&earlier.bytes).ok()?).ok());
    // The game places a backdrop by its corner, and so must place whatever redraws it.
    let keeps_corner = from.id() == BASE_ID || earlier.is_some_and(|it| starts_at_corner(it.root_element()));
    let file = from.files.source(path, Some(from.id()), 0).and_then(|file| plain::rewritten(&file));
    let mut problems = Vec::new();
    let text = file.and_then(|file| Sprite { file, from, keeps_corner }.drawn(asset, &mut problems));
    asset.bytes = text.map_err(|fatal| problems = vec![fatal]).unwrap_or_default().into_bytes().into();
    problems
}

struct Sprite<'a> {
    file: Arc<SourceFile>,
    from: &'a Mod,
    keeps_corner: bool,
}

impl Sprite<'_> {
    fn drawn(&self, asset: &mut Asset, problems: &mut Vec<Problem>) -> Result<String, Problem> {
        let is_anchored = self.from.manifest.format >= 2;
        let document = guard::parse_safely(&self.file, usize::from(is_anchored))?;
        let root = document.root_element();
        let faulty = embedded::faults(&document);
        let text = replaced(&self.file.text, faulty.iter().map(|(span, _)| (span.clone(), String::new())));
        let report = |(span, why)| Fault::Damaged(why).at(&Place::new(&self.file, span), self.from);
        problems.extend(faulty.into_iter().map(report));
        let drawing = match Drawing::read(&text, &asset.fonts) {
            Ok(drawing) => drawing,
            Err(usvg::Error::InvalidSize) => {
                return Err(Problem::error(&self.place(root, "width"), "this sprite has no size")
                    .with_hint("set `width` and `height` above 0"));
            }
            Err(cause) => {
                problems.push(report((root.range(), format!("this SVG cannot be drawn: {cause}"))));
                return Ok(text);
            }
        };
        self.check_size(root, &drawing, is_anchored, problems)?;
        problems.extend(self.unseen(root, &drawing, &asset.fonts));
        let stands = starts_at_corner(root) && !self.keeps_corner;
        if is_anchored {
            return Ok(anchor::anchored(&text, drawing.size(), stands).unwrap_or(text));
        }
        asset.corner = stands.then(|| self.place(root, "viewBox"));
        Ok(text)
    }

    fn place(&self, node: Node, attribute: &str) -> Place {
        Place::new(&self.file, node.attribute_node(attribute).map_or(node.range(), |attribute| attribute.range()))
    }

    fn check_size(
        &self,
        root: Node,
        drawing: &Drawing,
        is_anchored: bool,
        problems: &mut Vec<Problem>,
    ) -> Result<(), Problem> {
        let ([width, height], [.., across, down]) = (drawing.size(), drawing.bounds);
        for (name, stated, boxed) in [("width", width, across), ("height", height, down)] {
            if stated > MAX_SIDE as f32 && (is_anchored || boxed > MAX_SIDE as f32) {
                let message = format!("this sprite's {name} is {stated:.0} pixels");
                let hint = format!("set `{name}` above 0 and at most {MAX_SIDE}");
                return Err(Problem::error(&self.place(root, name), message).with_hint(hint));
            }
        }
        if !is_anchored && (width - across).abs().max((height - down).abs()) > 1.0 {
            let message = format!(
                "`width` and `viewBox` disagree, so this sprite is drawn {across:.0} by {down:.0} pixels, \
                not {width:.0} by {height:.0}"
            );
            let hint = "format 2 draws it at its `width` and `height`; in format 1, make one unit a pixel";
            problems.push(Problem::warning(&self.place(root, "viewBox"), message).with_hint(hint));
        }
        Ok(())
    }

    /// What an editor shows and the game does not.
    fn unseen(&self, root: Node, drawing: &Drawing, fonts: &Fonts) -> Vec<Problem> {
        let warn = |node: Node, message: String, hint: &str| {
            Problem::warning(&self.place(node, "viewBox"), message).with_hint(hint)
        };
        let words = |inside: &'static str| {
            let is_inside = move |node: &Node| node.ancestors().any(|above| above.tag_name().name() == inside);
            root.descendants().filter(|node| node.is_text() && !text_of(*node).trim().is_empty()).filter(is_inside)
        };
        let mut problems = Vec::new();
        if let Some(flowed) = words("flowRoot").next() {
            problems.push(warn(
                flowed,
                "flowed text is not drawn".to_owned(),
                "convert it to ordinary text or to paths",
            ));
        }
        if let Some(&letter) = fonts.lacking(words("text").flat_map(|node| text_of(node).chars())).first() {
            let node = words("text").find(|node| text_of(*node).contains(letter)).unwrap_or(root);
            problems.push(warn(node, font::describe_lacking(letter), font::LACKING_HINT));
        }
        let ([width, height], ink) = (drawing.size(), drawing.tree.root().abs_stroke_bounding_box());
        let is_off_the_page = ink.right() <= 0.0 || ink.bottom() <= 0.0 || ink.left() >= width || ink.top() >= height;
        if ink.width() > 0.0 && ink.height() > 0.0 && is_off_the_page {
            let message = "all of this picture lies outside its page, so none of it is drawn".to_owned();
            problems.push(warn(root, message, "fit the page, or the `viewBox`, to the drawing"));
        }
        problems
    }
}

fn text_of<'a>(node: Node<'a, '_>) -> &'a str {
    node.text().unwrap_or_default()
}

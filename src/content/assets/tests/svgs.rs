//! What an SVG may hold, and the text that it is rewritten as.

use base64::prelude::*;
use proptest::prelude::*;

use super::*;
use crate::content::tests::mutated;
use crate::rules::seeded_cases;

const BUSY: &str = r##"<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY red "#F00"><!ENTITY st0 'fill:&red;;font-family:"A"'>]>
<svg xmlns="&ns;" width="20mm" viewBox="0 0 9 9"><!-- <g> --><style>g{fill:url('#a')}</style>
<g id="a"><rect width="5" height="5" style="&st0;"/></g><use href="#a" fill="url(#a)"/></svg>"##;

#[test]
fn what_format_2_is_rewritten_as_is_a_faultless_svg_of_format_1() {
    let (asset, problems) = added(2, "art/a.svg", format!("\n{BUSY}").as_bytes());
    let text = str::from_utf8(&asset.bytes).unwrap();
    assert!(problems.is_empty(), "{problems}");
    assert!(!text.contains("ENTITY") && text.contains(r#"style="fill:#F00;font-family:&quot;A&quot;""#), "{text}");
    let (again, problems) = added(1, "art/a.svg", &asset.bytes);
    assert!(problems.is_empty() && again.corner.is_none() && again.bytes == asset.bytes, "{problems}");
}

#[test]
fn an_svg_cannot_reach_out_or_be_huge() {
    let outside = "this SVG refers to something outside itself";
    let deep = format!("<svg>{}", "<g a='/>'>".repeat(100_000));
    let doubling: String = (1..40).map(|n| format!("\n<!ENTITY e{n} '&e{0};&e{0};'>", n - 1)).collect();
    let laughs = format!("<!DOCTYPE svg [<!ENTITY e0 'ha'>{doubling}]><svg>&e39;</svg>");
    let echoes = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "a".repeat(9000), "&a;".repeat(9000));
    let nested = format!("<!DOCTYPE svg [<!ENTITY a '<g>'>]>\n<svg>{}", "&a;".repeat(100));
    let masks: String = (0..999).map(|n| format!("<mask id='m{n}' mask='url(#m{})'/>", n + 1)).collect();
    let chain = format!("<svg>{masks}</svg>");
    for (svg, position, message) in [
        (r#"<svg><image href="../other.png"/></svg>"#, "1:13", outside),
        (r#"<svg xmlns:x="x"><use x:href="b.svg#a"/></svg>"#, "1:23", outside),
        (r#"<svg><image href="data:image/svg+xml;base64,AA"/></svg>"#, "1:13", outside),
        (r#"<svg><g style="fill: URL( 'b.svg#a')"/></svg>"#, "1:9", outside),
        ("<svg><style>@import 'a.css';</style></svg>", "1:13", outside),
        (
            "<!DOCTYPE svg [<!ENTITY a SYSTEM 'b'>]><svg/>",
            "1:16",
            "an entity in a mod's SVG can only name a text in quotes",
        ),
        (&laughs, "22:1", "the entities of this SVG stand for more than 4 MiB"),
        (&echoes, "1:16", "the entities of this SVG stand for more than 4 MiB"),
        (&nested, "2:195", "elements are nested more than 64 deep"),
        (&chain, "1:1", "clones, clips or masks are chained more than 128 deep"),
        (r#"<svg width="100in" height="9"/>"#, "1:6", "this sprite's width is 9600 pixels"),
        (r#"<svg width="0" height="9"/>"#, "1:6", "this sprite has no size"),
        (r#"<svg viewBox="0 0 5 1e6"/>"#, "1:1", "this sprite's height is 1000000 pixels"),
        ("<html/>", "1:1", "this is XML, but not an SVG picture"),
        ("<svg>\n<g></svg>", "2:4", "this SVG cannot be read: expected 'g' tag, not 'svg' at 2:4"),
        (&deep, "1:636", "elements are nested more than 64 deep"),
    ] {
        let (_, problems) = added(1, "art/a.svg", svg.as_bytes());
        assert_eq!(
            (lines(&problems), problems.has_errors()),
            (vec![format!("<m>/art/a.svg:{position}: {message}")], true)
        );
    }
}

#[test]
fn an_embedded_picture_that_cannot_be_drawn_is_reported_and_left_out() {
    let mut vast = media("red.gif");
    vast[6..10].fill(0x7F);
    for (picture, message) in [
        (&media("dot8.png")[..400], "1:34: this embedded picture is damaged"),
        (&b"BM is no PNG"[..], "1:34: this embedded picture is damaged"),
        (&vast[..], "1:34: this embedded picture is 32639 by 32639 pixels"),
    ] {
        let link = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture));
        let svg = format!(r#"<svg width="9" height="9"><image href="{link}"/></svg>"#);
        expect_damaged("art/a.svg", svg.as_bytes(), message);
        assert_eq!(&*added(1, "art/a.svg", svg.as_bytes()).0.bytes, br#"<svg width="9" height="9"><image /></svg>"#);
    }
}

#[test]
fn what_would_not_look_as_it_does_in_an_editor_gets_a_warning() {
    let warnings = |path: &str, svg: &str| lines(with_files(1, &[(path, svg.as_bytes())]).unwrap().warnings());
    let cornered = r#"<svg viewBox="0 0 60 60"/>"#;
    for (svg, warning) in [
        (cornered, "1:6: the sprite `a` hangs below its anchor, which is its top left corner"),
        (
            r#"<svg viewBox="-8 -16 16 16" width="60"/>"#,
            "1:6: `width` and `viewBox` disagree, so this sprite is drawn 16 by 16 pixels, not 60 by 60",
        ),
        (
            r#"<svg viewBox="-9 -9 9 9"><circle cx="50" r="5"/></svg>"#,
            "1:6: all of this picture lies outside its page, so none of it is drawn",
        ),
        (r#"<svg width="9" height="9"><flowRoot>Hi</flowRoot></svg>"#, "1:37: flowed text is not drawn"),
    ] {
        assert_eq!(warnings("art/a.svg", svg), [format!("<m>/art/a.svg:{warning}")]);
    }
    assert_eq!(warnings("art/world_map.svg", cornered), [""; 0]);
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn a_damaged_svg_gets_one_error_or_can_be_drawn(svg in mutated(BUSY)) {
        let (asset, problems) = added(2, "art/a.svg", svg.as_bytes());
        let is_drawn = svg::Drawing::read(str::from_utf8(&asset.bytes).unwrap(), &asset.fonts).is_ok();
        prop_assert_eq!(problems.count(Severity::Error), usize::from(!is_drawn), "{}", problems);
    }
}

//! What a mod's pictures come out as.

use base64::prelude::*;
use bevy::math::{Rect, Vec2};

use super::raster::{Piece, Raster, Style, rasterise};
use crate::content::testing::{media, with_files};
use crate::rules::catalog::Rig;

const SQUARE: &str = r##"<rect width="100%" height="100%" fill="#00F"/>"##;

fn drawn_as(format: u32, (path, bytes): (&str, &[u8]), rig: &str, style: Style) -> Raster {
    let (content, rig) = (with_files(format, &[(path, bytes)]).unwrap(), ron::from_str::<Rig>(rig).unwrap());
    let (_, name) = path.rsplit_once('.').unwrap().0.split_once('/').unwrap();
    rasterise(content.sprite(name).unwrap(), &rig, style, 1.0).unwrap()
}

fn drawn(format: u32, svg: &str) -> Raster {
    drawn_as(format, ("art/coin.svg", svg.as_bytes()), "()", Style::Still(0))
}

fn colour(piece: &Piece, x: f32, y: f32) -> [u8; 4] {
    let at = ((Vec2::new(x, y) - piece.bounds.min) / piece.bounds.size() * piece.size.as_vec2()).as_uvec2();
    piece.rgba[4 * (at.y * piece.size.x + at.x) as usize..][..4].try_into().unwrap()
}

fn is_red([red, green, _, alpha]: [u8; 4]) -> bool {
    red > 180 && green < 90 && alpha == 255
}

#[test]
fn a_png_of_any_depth_is_drawn() {
    let png = |file| drawn_as(1, ("art/coin.png", &media(file)), "()", Style::Icon).pieces.remove(0);
    let (deep, plain) = (png("dot16.png"), png("dot8.png"));
    assert_eq!((deep.bounds, colour(&deep, 0.0, -24.0)), (plain.bounds, colour(&plain, 0.0, -24.0)));
    assert!(is_red(colour(&deep, 0.0, -24.0)) && is_red(colour(&png("palette-interlaced.png"), 0.0, -4.0)));
    assert!((126..=129).contains(&colour(&png("grey16.png"), 0.0, -4.0)[1]));
}

#[test]
fn pictures_inside_an_svg_are_drawn_whatever_they_are_called() {
    let mut sprites = ["embedded.svg", "figma-fill.svg"].map(|file| String::from_utf8(media(file)).unwrap()).to_vec();
    for (label, file) in [("image/jpeg", "red.jpg"), ("image/gif", "red.gif"), ("", "dot16.png")] {
        let link = format!("data:{label};base64,{}", BASE64_STANDARD.encode(media(file)));
        sprites.push(format!(r#"<svg width="48" height="48"><image width="48" height="48" href="{link}"/></svg>"#));
    }
    for svg in sprites {
        assert!(is_red(colour(&drawn(2, &svg).pieces[0], 0.0, -26.0)), "{svg}");
    }
}

#[test]
fn text_is_drawn_in_any_family_and_moves_with_its_part() {
    let ink = |piece: &Piece| piece.rgba.chunks(4).filter(|pixel| pixel[0] < 99 && pixel[3] > 200).count();
    let label = String::from_utf8(media("label.svg")).unwrap();
    let (open, blank) = (drawn(1, &label), drawn(1, &label.replace("OPEN", "")));
    assert!(ink(&open.pieces[0]) > ink(&blank.pieces[0]) + 50);
    assert_eq!(drawn(1, &label.replace("sans-serif", "Comic Sans MS")).pieces[0].rgba, open.pieces[0].rgba);

    let sign = label.replace("<text ", r#"<text id="word" "#);
    let rig = r#"(parts: {"word": (motion: Bob(2))})"#;
    let [board, word] = &drawn_as(1, ("art/coin.svg", sign.as_bytes()), rig, Style::Still(0)).pieces[..] else {
        panic!("the word is a piece of its own")
    };
    assert_eq!((&board.rgba, word.part.is_some()), (&blank.pieces[0].rgba, true));
}

#[test]
fn format_2_draws_an_svg_at_its_size_and_on_its_anchor() {
    let standing = Rect::new(-30.0, -60.0, 30.0, 0.0);
    for (attributes, first, second) in [
        (r#"width="60" height="60""#, standing, standing),
        (r#"width="60" height="60" viewBox="0 0 60 60""#, Rect::new(0.0, 0.0, 60.0, 60.0), standing),
        (r#"viewBox="0,0,60,60" x="0px" y="0px" width="100%""#, Rect::new(0.0, 0.0, 60.0, 60.0), standing),
        (r#"width="60" height="60" viewBox="0 0 15.875 15.875""#, Rect::new(0.0, 0.0, 15.875, 15.875), standing),
        (r#"viewBox="0 0 10 10" width="45pt""#, Rect::new(0.0, 0.0, 10.0, 10.0), standing),
        (r#"width="60" viewBox="-5 -5 30 30""#, Rect::new(-5.0, -5.0, 25.0, 25.0), Rect::new(-10.0, -10.0, 50.0, 50.0)),
    ] {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{SQUARE}</svg>"#);
        let (old, new) = (drawn(1, &svg), drawn(2, &svg));
        assert_eq!((old.bounds, new.bounds), (first, second), "{attributes}");
        let corners = if second == standing { [second.min, second.max - 1.0] } else { [Vec2::ZERO, second.max - 1.0] };
        for corner in corners {
            assert_eq!(colour(&new.pieces[0], corner.x + 0.5, corner.y + 0.5), [0, 0, 255, 255], "{attributes}");
        }
    }
}

#[test]
fn a_backdrop_that_is_redrawn_keeps_its_corner() {
    let svg = format!(r#"<svg width="60" height="40" viewBox="0 0 6 4">{SQUARE}</svg>"#);
    let map = drawn_as(2, ("art/world_map.svg", svg.as_bytes()), "()", Style::Flat);
    assert_eq!(map.bounds, Rect::new(0.0, 0.0, 60.0, 40.0));
}

#[test]
fn a_rig_moves_an_anchored_svg_in_pixels_from_its_anchor() {
    let svg = r#"<svg width="100" height="100" viewBox="0 0 10 10">
        <g id="tank"><rect width="5" height="5"/></g><g id="flag"><rect x="8" width="2" height="2"/></g></svg>"#;
    let rig = r#"(parts: {"tank": (motion: Fill(20)), "flag": (motion: Spin(1))})"#;
    let pieces = drawn_as(2, ("art/coin.svg", svg.as_bytes()), rig, Style::Still(0)).pieces;
    // A piece has a clear pixel all round, where there is room.
    let bounds: Vec<_> =
        pieces.iter().map(|piece| Rect::from_corners(piece.bounds.min.round(), piece.bounds.max.round())).collect();
    assert_eq!(bounds, [Rect::new(-50.0, -81.0, 1.0, -29.0), Rect::new(29.0, -100.0, 50.0, -79.0)]);
    assert!(pieces[1].part.is_some());
}

//! How things are drawn: sky, scenery, moving parts, particles and the UI theme.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::one;
use super::section::*;

/// A colour, written `"#RRGGBB"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => Ok(Self([red, green, blue])),
            None => Err(format!("{text:?} is not a colour; write it like \"#FFC94D\"")),
        }
    }
}

impl From<Rgb> for String {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sky {
    pub day: Light,
    pub golden: Light,
    pub night: Light,
    /// The hours at which day, golden hour and night begin, in rising order from 0 up to 24.
    pub hours: (f32, f32, f32),
    /// Real seconds from one light to the next.
    pub fade_seconds: f32,
    /// Sprites that drift overhead.
    pub clouds: Vec<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Light {
    /// Top, middle and horizon.
    pub sky: (Rgb, Rgb, Rgb),
    /// Multiplies the world, and the clouds.
    pub world: Rgb,
    pub clouds: Rgb,
    /// How strongly lamps and windows shine, from 0 to 1.
    pub glow: f32,
}

/// The surroundings of a room. The one called `stand_in` must exist.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scenery {
    /// A sky that never changes. The room then has no sun, clouds or night, and its lamps are always lit.
    #[serde(default)]
    pub sky: Option<(Rgb, Rgb, Rgb)>,
    /// From back to front.
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub platform: Option<String>,
    /// Particles that drift all over the room.
    #[serde(default)]
    pub motes: Option<String>,
}

/// A sprite that is repeated across the room.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub sprite: String,
    /// Fades in over `sprite` by day.
    #[serde(default)]
    pub by_day: Option<String>,
    /// Where the sprite's origin goes.
    pub y: f32,
    /// 1 moves with the street; less lies behind it and more in front. From 0 to 2.
    #[serde(default = "one")]
    pub parallax: f32,
    /// Pixels from one copy to the next, at least 32; the sprite's own width if left out.
    #[serde(default)]
    pub every: Option<f32>,
    /// Where the first copy goes.
    #[serde(default)]
    pub x: f32,
}

/// What brings a sprite to life. Positions are in the sprite's own coordinates.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Rig {
    /// By the id of a group in the SVG.
    pub parts: IndexMap<String, Part>,
    /// Each lamp's position and width.
    pub glows: Vec<(f32, f32, f32)>,
    /// Where particles of that name keep coming from.
    pub emits: Vec<(f32, f32, String)>,
    /// Degrees that the whole sprite sways about its origin.
    pub sway: f32,
    /// Where the door or the controls are, from the origin.
    pub use_x: f32,
    /// Where invested coins fly to.
    pub funnel: Option<(f32, f32)>,
    /// A pond's places, in the order that they fill. Further anglers stand in the street.
    pub anglers: Vec<AnglersPlace>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnglersPlace {
    pub seat: (f32, f32),
    pub bobber: (f32, f32),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub motion: Motion,
    /// The part's own centre if left out.
    #[serde(default)]
    pub pivot: Option<(f32, f32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub(crate) enum Motion {
    /// Turns a second.
    Spin(f32),
    /// Degrees.
    Sway(f32),
    /// Pixels.
    Bob(f32),
    /// Stretches up and down like a flame, by this fraction.
    Flicker(f32),
    /// Sinks this many pixels when the town's goal has no points yet.
    Fill(f32),
    /// Shows only while lamps are lit.
    Lit,
    /// Shuts for a moment every few seconds.
    Blink,
    /// Drawn pointing at twelve.
    HourHand,
    MinuteHand,
}

/// One burst. Each range has its low end first.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Particles {
    /// Each particle takes one of these (there is at least one), and one of the colours.
    pub sprites: Vec<String>,
    #[serde(default)]
    pub colors: Vec<Rgb>,
    /// At most 500. For a steady source, particles a second.
    pub count: f32,
    /// Pixels a second.
    pub speed: (f32, f32),
    /// Degrees clockwise from straight up.
    #[serde(default = "all_round")]
    pub angle: (f32, f32),
    /// Pixels a second each second, downwards.
    #[serde(default)]
    pub gravity: f32,
    /// The fraction of speed lost each second.
    #[serde(default)]
    pub drag: f32,
    /// Above 0, at most 30.
    pub seconds: (f32, f32),
    /// The scale at birth and at the end, in that order.
    pub scale: (f32, f32),
    /// The most turns a second.
    #[serde(default)]
    pub spin: f32,
    /// How far from the source a particle may start.
    #[serde(default)]
    pub spread: f32,
    #[serde(default = "one")]
    pub opacity: f32,
}

fn all_round() -> (f32, f32) {
    (-180.0, 180.0)
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    /// Names of files in a mod's `fonts` folder; Noto Sans if left out.
    #[serde(default)]
    pub font: Option<String>,
    #[serde(default)]
    pub bold_font: Option<String>,
    pub colors: Palette<Rgb>,
    pub text: TypeSizes,
    pub spacing: Spacing,
}

/// In points at a UI scale of 100%, each from 8 to 64.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TypeSizes {
    pub caption: f32,
    pub small: f32,
    pub body: f32,
    pub strong: f32,
    pub heading: f32,
    pub figure: f32,
    pub title: f32,
}

/// In points at a UI scale of 100%, each from 0 to 48.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spacing {
    pub tight: f32,
    pub gap: f32,
    pub inset: f32,
    pub margin: f32,
    pub corner: f32,
    pub button: f32,
}

/// Declares the palette once for content (`Rgb`) and for the UI's own colour type.
macro_rules! palette {
    ($($name:ident),* $(,)?) => {
        #[derive(Debug, Clone, Copy, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct Palette<C> {
            $(pub $name: C,)*
        }

        impl<C: Copy> Palette<C> {
            pub fn map<D>(&self, convert: impl Fn(C) -> D) -> Palette<D> {
                Palette { $($name: convert(self.$name),)* }
            }
        }
    };
}

palette! {
    ink, muted, warning, night, night_row, night_selected, night_muted, night_warning,
    cream, parchment, sand, white, wood, title, button, button_hover, button_lip, disabled, close,
    track, bar, complete, complete_row, complete_text, locked_row, lump_row, lump, mint, foe, foe_trail,
    level_none, level_low, level_mid, level_high, level_max, common, magic, rare, epic, legendary,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("sprites|particles|sounds", Count(0, MANY)),
        ("songs", Keys(1, 65_535)),
        ("theme.text.*", Between(8.0, 64.0)),
        ("theme.spacing.*", Between(0.0, 48.0)),
        ("sky.hours", Rising),
        ("sky.hours.*", HOUR),
        ("sky.fade_seconds", FIGURE),
        ("sky.clouds", Count(0, 100)),
        ("sky.day|golden|night.glow", FRACTION),
        ("scenery.*.layers", Count(0, 100)),
        ("scenery.*.layers.*.parallax", Between(0.0, 2.0)),
        ("scenery.*.layers.*.every", Between(32.0, 100_000.0)),
        ("sprites.*.parts|glows|emits|anglers", Count(0, 100)),
        ("particles.*.sprites", NOT_EMPTY),
        ("particles.*.count", Between(0.0, 500.0)),
        ("particles.*.speed|angle|seconds", Rising),
        ("particles.*.seconds.*", Above(0.0, 30.0)),
        ("particles.*.scale.*", Between(0.0, 100.0)),
        ("particles.*.drag", Between(0.0, 100.0)),
        ("particles.*.opacity", FRACTION),
        ("scenery|sprites|particles.**", PIXELS),
        ("sounds.*.volume", Between(-100.0, 24.0)),
    ],
    references: &[
        ("sky.clouds.*", SPRITE),
        ("scenery.*.layers.*.sprite|by_day", SPRITE),
        ("scenery.*.platform", SPRITE),
        ("scenery.*.motes", PARTICLES),
        ("sprites.*.emits.*.2", PARTICLES),
        ("particles.*.sprites.*", SPRITE),
        ("songs|sounds.*.file", Target::Recording),
        ("theme.font|bold_font", Target::Font),
    ],
    texts: &[("songs.*.name", Naming::Path)],
    ..Section::EMPTY
};

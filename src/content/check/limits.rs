//! The range of every number, and the length of every list and text.

use std::fmt;

use self::Limit::{Above, Between, Bytes, Count, Keys, Rising};
use super::cursor::Cursor;
use crate::content::problem::Problem;

/// No product of a few such figures can overflow.
const HUGE: f64 = 1e12;
/// The longest string that SO2's messages carry.
const WIRE_TEXT: usize = 255;
const MANY: usize = 5000;

const FIGURE: Limit = Between(0.0, HUGE);
const POSITIVE: Limit = Above(0.0, HUGE);
const AT_LEAST_ONE: Limit = Between(1.0, HUGE);
const PERCENT: Limit = Between(0.0, 100.0);
const FRACTION: Limit = Between(0.0, 1.0);
const HOUR: Limit = Between(0.0, 24.0);
const PIXELS: Limit = Between(-100_000.0, 100_000.0);
const NOT_EMPTY: Limit = Count(1, MANY);

#[derive(Clone, Copy)]
pub(super) enum Limit {
    Between(f64, f64),
    /// Above the first, and at most the second.
    Above(f64, f64),
    /// A tuple or list whose numbers never fall.
    Rising,
    /// Of the items in a list, or the entries in a map.
    Count(usize, usize),
    /// Of the length of a text, which also holds no NUL.
    Bytes(usize, usize),
    /// Of the numbers that a map is keyed by.
    Keys(u32, u32),
}

/// Patterns are those of [`Cursor::matching`]. A value gets one error at most, so narrow limits precede broad ones.
pub(super) const LIMITS: &[(&str, Limit)] = &[
    ("game.greeting", Bytes(0, WIRE_TEXT)),
    ("game.day_minutes", Between(0.01, 1e6)),
    ("game.first_hour", HOUR),
    ("game.sandbox.first_hour", HOUR),
    ("game.accessories|items", Count(0, 9)),
    ("game.emotes", Count(0, 5)),
    ("game.tints", NOT_EMPTY),
    ("game.gum|soda.items.*.1", FIGURE),
    ("game.music_cooldown_hours", FIGURE),
    ("movement.duck_drag", Between(1.0, 1000.0)),
    ("movement.*", Above(0.0, 1000.0)),
    // The town.
    ("rooms|monsters|sprites|particles|sounds|achievements|goals|races", Count(0, MANY)),
    ("towns|warp_centers", Count(0, 255)),
    ("rooms.*.name", Bytes(1, WIRE_TEXT)),
    ("rooms.*.width", Between(1280.0, 10_000.0)),
    ("rooms.*.coins", Count(0, 255)),
    ("rooms.*.platforms|things|residents", Count(0, 1000)),
    ("rooms.*.platforms|coins.*.0|1", PIXELS),
    ("rooms.*.on_map.*", PIXELS),
    ("rooms.*.things.*.x|y|turn", PIXELS),
    ("rooms.*.things.*.scale", Above(0.0, 8.0)),
    ("rooms.*.things.*.parallax", Between(0.0, 2.0)),
    ("rooms.*.residents.*.x", PIXELS),
    ("towns.*.upgrades", Count(0, 5 * 255)),
    ("towns.*.upgrades.*.slot", Between(1.0, 255.0)),
    ("towns.*.upgrades.*.name", Bytes(1, WIRE_TEXT)),
    ("towns.*.upgrades.*.need", AT_LEAST_ONE),
    ("shops.*.slots", Keys(1, 5)),
    ("warp_centers.*.*", Keys(1, 7)),
    // Goods.
    ("outfits|accessories|items|emotes|songs", Keys(1, 65_535)),
    ("outfits|accessories|items.*.name", Bytes(1, WIRE_TEXT)),
    ("outfits|accessories|items.*.lift", PIXELS),
    ("items.*.effect.Gum.jump|speed|gravity", Between(0.1, 4.0)),
    ("items.*.effect.Gum|Boost.seconds", POSITIVE),
    ("items.*.effect.Boost.percent", FIGURE),
    // The hero.
    ("hero.points_per_level", Between(0.0, 100.0)),
    ("hero.health.base", POSITIVE),
    ("hero.attack_seconds", POSITIVE),
    ("hero.level_xp.scale", AT_LEAST_ONE),
    ("hero.level_xp.power", Between(0.0, 10.0)),
    ("hero.kill_xp", Rising),
    ("hero.kills_per_boss", AT_LEAST_ONE),
    ("hero.variance", PERCENT),
    ("hero.crit_chance.*", PERCENT),
    ("hero.tiers.*.seconds", POSITIVE),
    ("hero.prestige.levels", NOT_EMPTY),
    ("hero.prestige.levels.*", Between(2.0, HUGE)),
    ("hero.prestige.*.power", Between(0.0, 10.0)),
    ("hero.prestige.crit_per_rank|crit_cap", PERCENT),
    ("gear.drop_chance.*", PERCENT),
    ("gear.drop_cap|shift_to_rare", PERCENT),
    ("gear.rolls", Rising),
    ("gear.rolls.*", Between(0.0, 20.0)),
    ("gear.rarities", Count(5, 5)),
    ("gear.rarities.*.attribute|affixes|percent|health|crit_multiplier", Rising),
    ("gear.rarities.*.affixes.*", Between(0.0, 20.0)),
    ("gear.affixes", NOT_EMPTY),
    ("gear.affixes.*.name", Bytes(1, WIRE_TEXT)),
    ("gear.slots", Count(7, 7)),
    ("gear.slots.*.nouns", NOT_EMPTY),
    ("gear.slots.*.nouns.*", Bytes(1, WIRE_TEXT)),
    ("monsters.*.hover", PIXELS),
    ("zones", NOT_EMPTY),
    ("zones.*.areas", AT_LEAST_ONE),
    ("zones.*.health.base", POSITIVE),
    ("zones|dungeons.*.monsters", NOT_EMPTY),
    // Adventures.
    ("dungeons.*.ranks_per_size", AT_LEAST_ONE),
    ("dungeons.*.size_luck", PERCENT),
    ("dungeons.*.sizes", NOT_EMPTY),
    ("dungeons.*.sizes.*.grid", Between(3.0, 15.0)),
    ("dungeons.*.sizes.*.rooms|xp", Rising),
    ("blacksmith|haven.discovery.chance|per_rank", FRACTION),
    ("blacksmith.levels", Count(1, 30)),
    ("blacksmith.levels", Keys(1, 30)),
    ("blacksmith.levels.*.chance", PERCENT),
    ("blacksmith.levels.*.price", Between(1.0, 10_000.0)),
    ("haven.rooms", Count(0, 255)),
    ("haven.rooms.*.at.*", PIXELS),
    ("haven.rooms.*.tiers", Count(1, 10)),
    ("haven.rooms.*.tiers.*.1", FIGURE),
    ("fishing.wait", Rising),
    ("fishing.wait.*", Between(0.5, HUGE)),
    ("fishing.bite_seconds|sweep_seconds", Between(0.01, HUGE)),
    ("fishing.idle_chance", PERCENT),
    ("fishing.fish.*.target", PERCENT),
    ("fishing.fish.*.centimetres", Rising),
    ("races.*.checkpoints", Count(1, 255)),
    ("races.*.checkpoints.*.*", PIXELS),
    ("races.*.gold|silver|bronze.seconds", Above(0.0, 120.0)),
    ("achievements|goals.*.reach", Between(1.0, u64::MAX as f64)),
    ("hero|gear|zones|dungeons|blacksmith|fishing.**", FIGURE),
    // The look.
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
    ("sprites.*.parts|glows|emits", Count(0, 100)),
    ("particles.*.sprites", NOT_EMPTY),
    ("particles.*.count", Between(0.0, 500.0)),
    ("particles.*.speed|angle|seconds", Rising),
    ("particles.*.seconds.*", Above(0.0, 30.0)),
    ("particles.*.scale.*", Between(0.0, 100.0)),
    ("particles.*.drag", Between(0.0, 100.0)),
    ("particles.*.opacity", FRACTION),
    ("scenery|sprites|particles.**", PIXELS),
    ("sounds.*.volume", Between(-100.0, 24.0)),
];

pub(super) fn check(root: Cursor) {
    for (pattern, limit) in LIMITS {
        root.matching(pattern).into_iter().for_each(|at| limit.check(at));
    }
}

impl Limit {
    fn check(self, at: Cursor) {
        let field = at.field;
        let refuse = |what: &dyn fmt::Display| {
            // A map is too long or too short because of the last mod to change it.
            let newest = &at.node.newest().place;
            let place = if newest.file.layer > at.place().file.layer { newest } else { at.place() };
            at.push(Problem::error(place, format!("`{field}` {what}")).with_hint(self.to_string()));
        };
        match (self, at.number(), at.text()) {
            (Between(min, max), Some(number), _) if number < min || number > max => {
                refuse(&format_args!("cannot be {}", Figure(number)));
            }
            // The smallest numbers would be read as 0 into a narrower field.
            (Above(min, max), Some(number), _) if number as f32 <= min as f32 || number > max => {
                refuse(&format_args!("cannot be {}", Figure(number)));
            }
            (Rising, ..) if !at.children().filter_map(Cursor::number).is_sorted() => refuse(&"is out of order"),
            (Count(min, max), ..) if at.is_reliable() => match at.children().count() {
                count if (min..=max).contains(&count) => {}
                0 => refuse(&"is empty"),
                count => refuse(&format_args!("has {count} entries")),
            },
            (Bytes(min, max), _, Some(text)) => match text.len() {
                _ if text.contains('\0') => at.error(format!("`{field}` holds a NUL character"), "remove the `\\0`"),
                length if length > max => refuse(&format_args!("is {length} bytes long")),
                _ if text.trim().len() < min => refuse(&"is empty"),
                _ => {}
            },
            (Keys(min, max), ..) => {
                for entry in at.children().filter(|it| it.field.parse().is_ok_and(|key| !(min..=max).contains(&key))) {
                    let message = format!("`{field}` cannot have a number {}", entry.field);
                    entry.push(Problem::error(entry.key_place(), message).with_hint(self.to_string()));
                }
            }
            _ => {}
        }
    }
}

/// The limit as a hint.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Between(min, max) => write!(f, "it must be from {} to {}", Figure(min), Figure(max)),
            Above(min, max) => write!(f, "it must be above {} and at most {}", Figure(min), Figure(max)),
            Rising => write!(f, "write the lowest number first"),
            Count(min, max) if min == max => write!(f, "it must have all {min}"),
            Count(min, max) => write!(f, "it must have from {min} to {max} entries"),
            Bytes(min, max) => write!(f, "it must be from {min} to {max} bytes long"),
            Keys(min, max) => write!(f, "they are numbered from {min} to {max}"),
        }
    }
}

/// A number as a modder would write it.
struct Figure(f64);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = self.0 == 0.0 || (1e-6..1e9).contains(&self.0.abs());
        if is_plain { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}

//! Every name or number that stands for something defined elsewhere.

use self::Target::{Entry, EntryOrZero, File};
use super::cursor::Cursor;
use crate::content::assets::Assets;
use crate::content::files::AssetKind;
use crate::content::problem::{Problem, Severity};
use crate::content::suggest;

const ROOM: Target = Entry("rooms", "room");
const SONG: Target = Entry("songs", "song");
const ITEM: Target = Entry("items", "item");
const MONSTER: Target = Entry("monsters", "monster");
const PARTICLES: Target = Entry("particles", "particle effect");
const SPRITE: Target = File(AssetKind::Sprite);

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// An entry of the section at that path, and what to call one.
    Entry(&'static str, &'static str),
    /// The same, or 0 for none.
    EntryOrZero(&'static str, &'static str),
    File(AssetKind),
}

/// Patterns are those of [`Cursor::matching`].
pub(super) const REFERENCES: &[(&str, Target)] = &[
    ("game.home.room", ROOM),
    ("game.outfit", Entry("outfits", "outfit")),
    ("game.accessories.*", Entry("accessories", "accessory")),
    ("game.items.*", ITEM),
    ("game.emotes.*", Entry("emotes", "emote")),
    ("game.gum|soda.items.*.0", ITEM),
    ("rooms.*.scenery", Entry("scenery", "scenery")),
    ("rooms.*.zone", Entry("zones", "zone")),
    ("rooms.*.songs.*", SONG),
    ("rooms.*.left|right", ROOM),
    ("rooms.*.things.*.sprite", SPRITE),
    ("rooms.*.things.*.does.Door.room", ROOM),
    ("rooms.*.things.*.does.Race.0", Entry("races", "race")),
    ("rooms.*.things.*.does.Admire.particles", PARTICLES),
    ("rooms.*.residents.*.outfit", EntryOrZero("outfits", "outfit")),
    ("rooms.*.residents.*.accessory", EntryOrZero("accessories", "accessory")),
    ("towns.*.upgrades.*.sprite", SPRITE),
    ("warp_centers.*.*.*.to.room", ROOM),
    ("music_changers.*.day|night.*", SONG),
    ("music_changers.*.plays_in.*", ROOM),
    ("outfits|accessories|items|monsters|achievements|goals.*.sprite", SPRITE),
    ("items.*.effect.Burst.0", PARTICLES),
    ("emotes.*", SPRITE),
    ("gear.slots.*.sprite", SPRITE),
    ("zones|dungeons.*.monsters.*", MONSTER),
    ("zones|dungeons.*.boss", MONSTER),
    ("dungeons.*.elite", MONSTER),
    ("haven.rooms.*.sprite", SPRITE),
    ("haven.rooms.*.parents.*", Entry("haven.rooms", "Haven room")),
    ("haven.stormbreaker.sprite", SPRITE),
    ("fishing.fish.*.sprite", SPRITE),
    ("fishing.fish.*.rooms.*", ROOM),
    ("races.*.room", ROOM),
    ("bakery.buildings.*.icon", SPRITE),
    ("sky.clouds.*", SPRITE),
    ("scenery.*.layers.*.sprite|by_day", SPRITE),
    ("scenery.*.platform", SPRITE),
    ("scenery.*.motes", PARTICLES),
    ("sprites.*.emits.*.2", PARTICLES),
    ("particles.*.sprites.*", SPRITE),
    ("songs|sounds.*.file", File(AssetKind::Sound)),
    ("theme.font|bold_font", File(AssetKind::Font)),
];

pub(super) fn check(root: Cursor, assets: &Assets) {
    for &(pattern, target) in REFERENCES {
        for at in root.matching(pattern) {
            let Some(name) = at.text().map(str::to_owned).or_else(|| Some(at.number()?.to_string())) else { continue };
            match target {
                EntryOrZero(..) if name == "0" => {}
                Entry(section, noun) | EntryOrZero(section, noun) => {
                    at.refer(Severity::Error, section.split('.').fold(root, Cursor::at), noun, name);
                }
                File(kind) if assets.get(kind, &name).is_none() => at.push(missing_file(at, assets, kind, &name)),
                File(_) => {}
            }
        }
    }
}

fn missing_file(at: Cursor, assets: &Assets, kind: AssetKind, name: &str) -> Problem {
    let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let (noun, files) = match kind {
        AssetKind::Sprite => ("sprite", format!("art/{stem}.svg or .png")),
        AssetKind::Sound => ("sound file", format!("audio/{stem}.ogg or .wav")),
        AssetKind::Font => ("font", format!("fonts/{stem}.ttf or .otf")),
    };
    let hint = match (!at.is_flooded()).then(|| suggest::closest(stem, assets.names(kind))).flatten() {
        Some(close) if close == stem => format!("write `{stem}`: a name has no folder and no extension"),
        Some(close) => format!("did you mean `{close}`?"),
        None => format!("add {files} to the mod"),
    };
    Problem::error(at.place(), format!("there is no {noun} `{name}`")).with_hint(hint)
}

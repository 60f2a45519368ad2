//! Each kind of thing that a mod can name, and where such names are written.
//!
//! The [patterns](crate::rules::catalog::section) here have three more steps. A last `#` is the keys of a map, rather
//! than its values. `@` is the room that a name belongs to, and `&` its list there; without them, those are the `room`
//! and the `list` or `category` beside the name.

use crate::content::files::AssetKind;
use crate::rules::catalog::SECTIONS;
use crate::rules::catalog::section::Target;

pub(super) struct Kind {
    /// Worlds save their numbers under this. For a section, it is the path to it.
    pub id: &'static str,
    pub noun: &'static str,
    pub key: Key,
    /// Whether each room has names of its own.
    pub is_by_room: bool,
    /// Where a name is brought into being. By default, as a key of the section `id`.
    pub defined_at: &'static [&'static str],
    /// Where one is used, besides the `references` of the [`SECTIONS`].
    pub used_at: &'static [&'static str],
}

/// What a name turns into.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// `mod:name`.
    Text,
    /// The same, for what saves go by.
    SavedText,
    /// `mod~name`, which can be a file's name.
    File(AssetKind),
    /// A number up to `most`.
    Number { most: u16, next: Next },
}

/// Which free number is handed out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    /// The one after all that are taken, and at least this.
    Rising(u16),
    Lowest,
    /// SO2's own maps and format 1 mods count up from 1, so this keeps out of their way.
    Highest,
}

impl Kind {
    const fn new(id: &'static str, noun: &'static str, key: Key) -> Self {
        Self { id, noun, key, is_by_room: false, defined_at: &[], used_at: &[] }
    }

    const fn defined_at(self, defined_at: &'static [&'static str]) -> Self {
        Self { defined_at, ..self }
    }

    const fn by_room(self, defined_at: &'static [&'static str]) -> Self {
        Self { is_by_room: true, defined_at, ..self }
    }

    const fn used_at(self, used_at: &'static [&'static str]) -> Self {
        Self { used_at, ..self }
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.id == id)
    }

    pub fn is_file(&self) -> bool {
        matches!(self.key, Key::File(_))
    }

    pub fn of_files(files: AssetKind) -> &'static Self {
        KINDS.iter().find(|kind| kind.key == Key::File(files)).expect("every kind of file is listed")
    }

    /// The kind of goods that `Outfit`, `Item` and so on stand for.
    pub fn of_goods(word: &str) -> Option<&'static Self> {
        [&OUTFITS, &ACCESSORIES, &ITEMS, &TOOLS].into_iter().find(|kind| kind.noun.eq_ignore_ascii_case(word))
    }

    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self.key, Key::Number { .. })
    }

    pub fn is_saved(&self) -> bool {
        self.is_numbered() || self.key == Key::SavedText
    }

    pub fn definitions(&self) -> Vec<String> {
        match (self.key, self.defined_at) {
            (Key::File(_), _) => Vec::new(),
            (_, []) => vec![format!("{}.#", self.id)],
            (_, patterns) => patterns.iter().map(|pattern| (*pattern).to_owned()).collect(),
        }
    }
}

/// Every pattern at which a name is used, with its kind.
pub(super) fn uses() -> impl Iterator<Item = (&'static str, &'static Kind)> {
    let own = KINDS.iter().chain([&GOODS]).flat_map(|kind| kind.used_at.iter().map(move |pattern| (*pattern, kind)));
    let references = SECTIONS.iter().flat_map(|section| section.references);
    own.chain(references.map(|&(pattern, target)| (pattern, kind_of(target))))
}

fn kind_of(target: Target) -> &'static Kind {
    use Target::*;
    match target {
        Sprite => Kind::of_files(AssetKind::Sprite),
        Recording => Kind::of_files(AssetKind::Sound),
        Font => Kind::of_files(AssetKind::Font),
        Entry(section, _) | EntryOrZero(section, _) | Preferably(section, _) | Dormant(section, _) => {
            // A town goes by its room.
            Kind::with_id(if section == "towns" { ROOMS.id } else { section }).expect("every section is listed")
        }
    }
}

const fn from(first: u16) -> Key {
    Key::Number { most: u16::MAX, next: Next::Rising(first) }
}

const fn byte(next: Next) -> Key {
    Key::Number { most: u8::MAX as u16, next }
}

const fn text(id: &'static str, noun: &'static str) -> Kind {
    Kind::new(id, noun, Key::Text)
}

const fn saved(id: &'static str, noun: &'static str) -> Kind {
    Kind::new(id, noun, Key::SavedText)
}

const fn spot(id: &'static str, noun: &'static str, defined_at: &'static [&'static str]) -> Kind {
    Kind::new(id, noun, byte(Next::Highest)).by_room(defined_at)
}

pub(super) const ROOMS: Kind = Kind::new("rooms", "room", from(20_000)).used_at(&[
    "towns|shops|warp_centers|music_changers|sites|dungeons.#",
    "towns.*.upgrades.*.effect.room",
    "civic.about|monuments.#",
    "classic.hazards.#",
    "classic.races.*.checkpoints.*",
    "**.Funded|Backed.0",
]);
const ITEMS: Kind = Kind::new("items", "item", from(21_000)).used_at(&[
    "cannons.#",
    "gardens.seeds|pinwheels.#",
    "drops.undroppable.*",
    "classic.quests.*.*.takes|gives",
]);
const OUTFITS: Kind = Kind::new("outfits", "outfit", from(24_000)).used_at(&["classic.races.*.outfit"]);
const ACCESSORIES: Kind = Kind::new("accessories", "accessory", from(27_000));
const TOOLS: Kind = Kind::new("tools", "tool", byte(Next::Highest));
/// Stands for one of those four: the `kind` beside it, or what its shop `sells`.
pub(super) const GOODS: Kind =
    Kind::new("goods", "goods", from(0)).by_room(&[]).used_at(&["shops.@.slots.*.goods", "sites.@.treasures.*.goods"]);

pub(super) const UPGRADES: Kind = text("upgrades", "upgrade").by_room(&["towns.@.upgrades.#"]).used_at(&[
    "towns.@.upgrades.*.opens.*",
    "civic.about.@.#",
    "**.Funded|Backed.1",
]);
/// In format 2, an upgrade that names no slot has one that is named after it.
pub(super) const SLOTS: Kind = Kind::new("slots", "slot", byte(Next::Rising(1))).by_room(&["towns.@.upgrades.*.slot"]);
pub(super) const OBJECTS: Kind =
    spot("objects", "object", &["rooms.@.things.*.object"]).used_at(&["towns.*.upgrades.*.effect.Reveal.object"]);
pub(super) const SHOP_SLOTS: Kind = Kind::new("shop_slots", "shop slot", byte(Next::Lowest))
    .by_room(&["shops.@.slots.#"])
    .used_at(&["towns.*.upgrades.*.effect.ShopSlot.slot"]);
pub(super) const WARPS: Kind = Kind::new("warps", "warp", byte(Next::Lowest))
    .by_room(&["warp_centers.@.&.#"])
    .used_at(&["towns.*.upgrades.*.effect.Warp.slot"]);
pub(super) const THINGS: Kind =
    text("things", "thing").by_room(&["rooms.@.things.#"]).used_at(&["civic.rides.*.thing"]);
/// What is played may also be a thing in any room.
pub(super) const RIDES: Kind = text("civic.rides", "ride").used_at(&["**.Play.0.*"]);

pub(super) const RESIDENTS: Kind = saved("residents", "resident").defined_at(&["rooms.@.residents.#"]).used_at(&[
    "quests.*.giver",
    "requests.daily|weekly.*.from",
    "**.Talk.0",
]);

pub(super) static KINDS: &[Kind] = &[
    ROOMS,
    ITEMS,
    OUTFITS,
    ACCESSORIES,
    TOOLS,
    Kind::new("songs", "song", byte(Next::Highest)),
    Kind::new("emotes", "emote", byte(Next::Highest)),
    Kind::new("art", "sprite", Key::File(AssetKind::Sprite)).used_at(&["sprites.#"]),
    Kind::new("audio", "sound file", Key::File(AssetKind::Sound)),
    Kind::new("fonts", "font", Key::File(AssetKind::Font)),
    UPGRADES,
    SLOTS,
    OBJECTS,
    SHOP_SLOTS,
    WARPS,
    THINGS,
    RIDES,
    text("counters", "counter").by_room(&["sites.@.counters.#"]),
    spot("plots", "plot", &["sites.@.plots.#"]),
    spot("building_spots", "building spot", &["sites.@.building_spots.#"]),
    spot("find_spots", "find", &["sites.@.finds.#"]),
    spot("treasures", "treasure", &["sites.@.treasures.#"]),
    spot("switches", "switch", &["sites.@.switches.#"]).used_at(&["sites.@.treasures.*.cage.switches.*"]),
    RESIDENTS,
    saved("flags", "flag").defined_at(&["**.Set|Clear.0"]).used_at(&["**.Flag.0"]),
    saved("town_flags", "town flag").defined_at(&["**.SetTown.0"]).used_at(&["**.TownFlag.0"]),
    saved("daily_keys", "key").defined_at(&["**.Daily.key"]),
    saved("quests", "quest"),
    saved("requests.daily", "request"),
    saved("requests.weekly", "request"),
    saved("recipes", "recipe"),
    saved("festivals.kinds", "festival"),
    text("festival_things", "thing").defined_at(&["festivals.kinds.*.things.#"]),
    saved("finds", "find"),
    saved("callings", "calling"),
    saved("skills", "skill"),
    saved("perks.choices", "perk"),
    saved("monsters", "monster"),
    saved("zones", "zone").used_at(&["mail.rewards.#"]),
    saved("delving.boons", "boon"),
    saved("spire.twists", "twist"),
    saved("haven.rooms", "Haven room"),
    saved("fishing.fish", "fish"),
    saved("races", "race"),
    saved("bakery.buildings", "building").used_at(&[
        "bakery.fingers.building",
        "bakery.upgrades.*.needs.#",
        "bakery.categories.*.buildings.#",
        "bakery.upgrades.*.effects.*.target|source",
    ]),
    saved("bakery.upgrades", "bakery upgrade"),
    text("bakery.categories", "category"),
    saved("achievements", "achievement"),
    saved("goals", "goal"),
    text("attacks", "attack"),
    text("lasting_perks", "perk"),
    text("scripts", "script"),
    text("sayings", "saying"),
    text("scenery", "scenery"),
    text("particles", "particle effect"),
    text("sounds", "sound"),
];

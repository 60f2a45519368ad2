//! Everything a mod can describe, as plain data. `content` fills it in and checks the limits stated here.

mod bakery;
mod game;
mod goods;
mod hero;
mod look;
mod measures;
mod milestones;
mod room;
pub(crate) mod section;
mod town;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use self::section::Section;
pub(crate) use self::{bakery::*, game::*, goods::*, hero::*, look::*, measures::*, milestones::*, room::*, town::*};
use super::bakery::EconomyDef;
use super::blacksmith::Blacksmith;
use super::board::BoardRules;
use super::civic::CivicRules;
use super::clan::ClanRules;
use super::classic::Classic;
use super::cooking::Recipe;
pub(crate) use super::dungeon::{Dungeon, DungeonSize};
use super::expedition::{DelvingRules, SpireRules};
use super::festival::FestivalRules;
use super::fight::{Attack, FightRules};
use super::finds::{DropRules, Find};
use super::fishing::FishingRules;
use super::garden::{Cannon, GardenRules};
pub(crate) use super::haven::HavenRules;
use super::hero::{Calling, LootRules, PerkRules, Skill, calling, loot, perks};
use super::ids::{GoodsId, Kind, RoomId};
use super::mail::{BankRules, MailRules};
use super::movement::Physics;
use super::music::{Song, Sound};
use super::quest::Quest;
pub(crate) use super::race::Race;
use super::requests::RequestRules;
use super::script::LastingPerk;
use super::site::Site;
use super::{
    blacksmith, board, civic, clan, classic, cooking, dungeon, expedition, festival, fight, finds, fishing, garden,
    haven, mail, pastime, quest, race, requests, script, site,
};

/// What each feature asks of its part of the [`Catalog`].
pub(crate) const SECTIONS: &[Section] = &[
    game::SECTION,
    room::SECTION,
    town::SECTION,
    goods::SECTION,
    site::SECTION,
    mail::SECTION,
    board::SECTION,
    clan::SECTION,
    finds::SECTION,
    garden::SECTION,
    classic::SECTION,
    hero::SECTION,
    calling::SECTION,
    perks::SECTION,
    loot::SECTION,
    fight::SECTION,
    dungeon::SECTION,
    expedition::SECTION,
    blacksmith::SECTION,
    haven::SECTION,
    fishing::SECTION,
    race::SECTION,
    pastime::SECTION,
    bakery::SECTION,
    quest::SECTION,
    requests::SECTION,
    cooking::SECTION,
    festival::SECTION,
    civic::SECTION,
    script::SECTION,
    milestones::SECTION,
    look::SECTION,
];

/// The fields that the first release would refuse, as steps from the top of a file; `*` is every entry. They are cut
/// from what its clients download, and content that was written for it takes them from the base game.
pub(crate) const ADDED_FIELDS: &[&[&str]] = &[
    &["theme", "text"],
    &["theme", "spacing"],
    &["sprites", "*", "anglers"],
    &["hero", "prestige", "refund_percent"],
    &["monsters", "*", "attacks"],
    &["monsters", "*", "crowned"],
    &["monsters", "*", "enraged"],
    &["monsters", "*", "song"],
    &["bakery", "categories"],
    &["blacksmith", "heat"],
    &["blacksmith", "favour"],
    &["callings"],
    &["skills"],
    &["perks"],
    &["loot"],
    &["fights"],
    &["attacks"],
    &["delving"],
    &["spire"],
    &["tools"],
    &["sites"],
    &["bank"],
    &["mail"],
    &["boards"],
    &["clans"],
    &["drops"],
    &["finds"],
    &["gardens"],
    &["cannons"],
    &["classic"],
    &["rooms", "*", "things", "*", "when"],
    &["rooms", "*", "things", "*", "effects"],
    &["rooms", "*", "things", "*", "verb"],
    &["rooms", "*", "residents", "*", "when"],
    &["rooms", "*", "residents", "*", "portrait"],
    &["rooms", "*", "residents", "*", "voice"],
    &["rooms", "*", "residents", "*", "talk"],
    &["shops", "*", "slots", "*", "when"],
    &["items", "*", "effects"],
    &["monsters", "*", "mettle"],
    &["monsters", "*", "drops"],
    &["pastimes"],
    &["quests"],
    &["requests"],
    &["recipes"],
    &["festivals"],
    &["civic"],
    &["lasting_perks"],
    &["scripts"],
    &["sayings"],
];

/// The sections of a content file, after all mods are layered.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Catalog {
    pub game: Game,
    pub movement: Physics,
    pub rooms: BTreeMap<RoomId, Room>,
    /// By the room that holds the upgrader.
    pub towns: BTreeMap<RoomId, Town>,
    pub shops: BTreeMap<RoomId, Shop>,
    pub warp_centers: BTreeMap<RoomId, WarpCenter>,
    pub music_changers: BTreeMap<RoomId, MusicChanger>,
    /// Goods are numbered from 1 within their kind.
    pub outfits: BTreeMap<GoodsId, Goods>,
    pub accessories: BTreeMap<GoodsId, Goods>,
    pub items: BTreeMap<GoodsId, Goods>,
    pub tools: BTreeMap<GoodsId, Goods>,
    /// The sprite of each emote, numbered from 1.
    pub emotes: BTreeMap<u8, String>,
    pub sites: BTreeMap<RoomId, Site>,
    pub bank: BankRules,
    pub mail: MailRules,
    pub boards: BoardRules,
    pub clans: ClanRules,
    pub drops: DropRules,
    pub finds: IndexMap<String, Find>,
    pub gardens: GardenRules,
    /// By the item that builds it.
    pub cannons: BTreeMap<GoodsId, Cannon>,
    pub classic: Classic,
    pub hero: HeroRules,
    pub gear: GearRules,
    /// At least one. A new hero has the first.
    pub callings: IndexMap<String, Calling>,
    pub skills: IndexMap<String, Skill>,
    pub perks: PerkRules,
    pub loot: LootRules,
    pub fights: FightRules,
    pub attacks: IndexMap<String, Attack>,
    pub monsters: IndexMap<String, Monster>,
    /// From easiest to hardest; at least one.
    pub zones: IndexMap<String, Zone>,
    pub dungeons: BTreeMap<RoomId, Dungeon>,
    pub delving: DelvingRules,
    pub spire: SpireRules,
    pub blacksmith: Blacksmith,
    pub haven: HavenRules,
    pub fishing: FishingRules,
    pub races: IndexMap<String, Race>,
    pub pastimes: pastime::PastimeRules,
    pub bakery: EconomyDef,
    pub quests: IndexMap<String, Quest>,
    pub requests: RequestRules,
    pub recipes: IndexMap<String, Recipe>,
    pub festivals: FestivalRules,
    pub civic: CivicRules,
    #[serde(default)]
    pub lasting_perks: IndexMap<String, LastingPerk>,
    /// Lists of effects that others can `Run`.
    #[serde(default)]
    pub scripts: IndexMap<String, Vec<script::Effect>>,
    /// What effects can `Say`.
    #[serde(default)]
    pub sayings: IndexMap<String, String>,
    pub achievements: IndexMap<String, Milestone>,
    /// The chain of goals on the HUD, in order.
    pub goals: IndexMap<String, Milestone>,
    pub sky: Sky,
    pub scenery: IndexMap<String, Scenery>,
    /// Moving parts and lights, by sprite name.
    pub sprites: IndexMap<String, Rig>,
    pub particles: IndexMap<String, Particles>,
    /// Numbered from 1.
    pub songs: BTreeMap<u8, Song>,
    pub sounds: IndexMap<String, Sound>,
    pub theme: Theme,
}

impl Catalog {
    pub fn goods(&self, kind: Kind, id: GoodsId) -> Option<&Goods> {
        match kind {
            Kind::Outfit => self.outfits.get(&id),
            Kind::Item => self.items.get(&id),
            Kind::Accessory => self.accessories.get(&id),
            Kind::Tool => self.tools.get(&id),
        }
    }

    /// Whether it has monsters, and so is no part of a town.
    pub fn is_wild(&self, room: RoomId) -> bool {
        self.zone_in(room).is_some() || self.dungeons.contains_key(&room)
    }

    /// The zone whose monsters roam `room`, with its id. A dungeon has its own monsters instead.
    pub fn zone_in(&self, room: RoomId) -> Option<(&String, &Zone)> {
        self.zones.get_key_value(self.rooms.get(&room)?.zone.as_ref()?).filter(|_| !self.dungeons.contains_key(&room))
    }

    /// The first resident of that name, with its room.
    pub fn resident(&self, name: &str) -> Option<(RoomId, &Resident)> {
        self.rooms.iter().find_map(|(id, room)| Some((*id, room.residents.get(name)?)))
    }

    pub fn room_name(&self, room: RoomId) -> String {
        self.rooms.get(&room).map_or_else(|| format!("Room {room}"), |room| room.name.clone())
    }
}

fn one() -> f32 {
    1.0
}

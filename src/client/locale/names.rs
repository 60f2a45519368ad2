//! What the town's things are called.

use crate::content::{Words, say};
use crate::rules::catalog::{Catalog, Effect, ItemEffect, Upgrade, Use};
use crate::rules::fishing::Catch;
use crate::rules::ids::{GoodsId, Kind, RoomId};

/// The keys whose caps bear a word. Any other goes by its name in the settings.
const WORDED_KEYS: [(&str, &str); 8] = [
    ("Space", "key-space"),
    ("Enter", "key-enter"),
    ("Esc", "key-escape"),
    ("Tab", "key-tab"),
    ("Up", "key-up"),
    ("Down", "key-down"),
    ("Left", "key-left"),
    ("Right", "key-right"),
];

impl Words {
    pub(in crate::client) fn key(&self, name: &str) -> String {
        WORDED_KEYS.iter().find(|(key, _)| *key == name).map_or_else(|| name.to_owned(), |(_, line)| self.get(line))
    }

    /// A player's name as it is, or the town's own in the player's language.
    pub(in crate::client) fn sender(&self, name: &str) -> String {
        if crate::rules::account::is_valid_name(name) { name.to_owned() } else { self.translate(name) }
    }

    /// Even one that only a plain server or a missing mod knows.
    pub(in crate::client) fn room(&self, catalog: &Catalog, room: RoomId) -> String {
        let unknown = || say!(self, "unknown-room", id = room.to_string());
        catalog.rooms.get(&room).map_or_else(unknown, |room| room.name.clone())
    }

    /// The fish and its length, even of a kind that a mod has just taken away.
    pub(in crate::client) fn catch(&self, catalog: &Catalog, catch: &Catch) -> String {
        let kind = catalog.fishing.fish.get(&catch.fish);
        let name = kind.map_or_else(|| self.get("fishing-unknown"), |fish| fish.name.clone());
        say!(self, "fishing-caught", count = catch.count, fish = name, centimetres = catch.centimetres)
    }

    /// A name and a sprite, even for goods that only a plain server or a missing mod knows.
    pub(in crate::client) fn goods<'a>(&self, catalog: &'a Catalog, kind: Kind, id: GoodsId) -> (String, &'a str) {
        let line = match kind {
            Kind::Outfit => "unknown-outfit",
            Kind::Item => "unknown-item",
            Kind::Accessory => "unknown-accessory",
            Kind::Tool => "unknown-tool",
        };
        let unknown = || (say!(self, line, id = id.to_string()), "icon_bag");
        catalog.goods(kind, id).map_or_else(unknown, |goods| (goods.name.clone(), goods.sprite.as_str()))
    }

    /// What goods are for, in their own words and then in figures.
    pub(in crate::client) fn blurb(&self, catalog: &Catalog, kind: Kind, id: GoodsId) -> String {
        let Some(goods) = catalog.goods(kind, id) else { return self.get("unknown-goods-about") };
        let figures = match goods.effect {
            ItemEffect::Boost { bonus, percent, seconds } => Some(self.boost(bonus, percent, seconds).label),
            ItemEffect::Gum(gum) => Some(say!(self, "goods-lasts", time = self.duration(gum.seconds))),
            _ => None,
        };
        let lines = [goods.about.clone()].into_iter().chain(figures).chain(self.effect_lines(catalog, &goods.effects));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Why `price` cannot be paid from `held`, if it cannot.
    pub(in crate::client) fn shortfall(&self, price: impl Into<u32>, held: u32) -> Option<String> {
        price.into().checked_sub(held).filter(|short| *short > 0).map(|short| say!(self, "shortfall", amount = short))
    }

    /// An upgrade's sprite, and a line on what it gives.
    pub(in crate::client) fn gift<'a>(&self, catalog: &'a Catalog, upgrade: &'a Upgrade) -> (&'a str, String) {
        let (sprite, line) = self.effect(catalog, upgrade.effect).unwrap_or_else(|| ("star", self.get("gift-more")));
        (upgrade.sprite.as_deref().unwrap_or(sprite), line)
    }

    fn effect<'a>(&self, catalog: &'a Catalog, effect: Effect) -> Option<(&'a str, String)> {
        let song = |room, track: u8, line| {
            let tracks = catalog.music_changers.get(&room)?.tracks();
            let song = catalog.songs.get(tracks.get(usize::from(track).checked_sub(1)?)?)?;
            Some(("music_changer", say!(self, line, song = &song.name)))
        };
        match effect {
            Effect::Nothing => None,
            Effect::Reveal { room, object } => {
                let thing = catalog.rooms.get(&room)?.things.values().find(|thing| thing.object == Some(object))?;
                let line = match thing.does {
                    Some(Use::Gum) => self.get("gift-gum"),
                    Some(Use::Soda) => self.get("gift-soda"),
                    Some(Use::MusicChanger) => self.get("gift-music"),
                    _ => say!(self, "gift-decoration", room = self.room(catalog, room)),
                };
                Some((thing.sprite.as_deref()?, line))
            }
            Effect::DaySong { room, slot } => song(room, slot, "gift-day-song"),
            Effect::NightSong { room, slot } => song(room, slot.saturating_add(3), "gift-night-song"),
            Effect::Warp { room, list, slot } => {
                let to = catalog.warp_centers.get(&room)?.list(list).get(&slot)?.to.room;
                Some((catalog.emblem(to), say!(self, "gift-warp", room = self.room(catalog, to))))
            }
            Effect::ShopSlot { room, slot } => {
                let shop = catalog.shops.get(&room)?;
                let goods = catalog.goods(shop.sells, shop.slots.get(&slot)?.goods)?;
                Some((&goods.sprite, say!(self, "gift-goods", goods = &goods.name)))
            }
            Effect::Stock { room, by } => {
                Some(("crates", say!(self, "gift-stock", count = by, room = self.room(catalog, room))))
            }
        }
    }
}

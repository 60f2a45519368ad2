//! The panels, of which one is open at a time.
//!
//! Each is a `show` function from a view to an action, and a `run` system that fills the view and carries the action out.

mod bag;
mod bakery;
mod bank;
mod blacksmith;
mod board;
mod boons;
mod clan;
mod cooking;
mod editor;
mod entry;
mod fishing;
mod forms;
mod garden;
mod gate;
mod goods;
mod haven;
mod hero;
mod homecoming;
mod mail;
mod map;
mod menus;
mod monument;
mod music;
mod notice;
mod opening;
mod players;
mod quests;
mod race;
mod requests;
mod shop;
mod storage;
mod talk;
mod upgrader;
mod waiting;
mod warp;

pub(crate) use self::entry::Panel;
use super::prelude::*;

impl Panel {
    /// The dock and the menu show them in this order.
    const ALL: &[Self] = &[
        Self::UPGRADER,
        Self::FESTIVAL,
        Self::MONUMENT,
        Self::TALK,
        Self::REQUESTS,
        Self::COOKING,
        Self::SHOP,
        Self::WARP,
        Self::MUSIC,
        Self::BANK,
        Self::STORAGE,
        Self::MAIL,
        Self::BOARD,
        Self::CLAN,
        Self::GARDEN,
        Self::HERO,
        Self::BREAKDOWN,
        Self::CALLING,
        Self::PRESTIGE,
        Self::STATS,
        Self::ACHIEVEMENTS,
        Self::BAG,
        Self::QUESTS,
        Self::BAKERY,
        Self::ROUTES,
        Self::MAP,
        Self::PLAYERS,
        Self::HAVEN,
        Self::BLACKSMITH,
        Self::FISHING,
        Self::RACE,
        Self::GATE,
        Self::SPIRE,
        Self::BOONS,
        Self::PAUSE,
        Self::INVITE,
        Self::SETTINGS,
        Self::MODS,
        Self::DEBUG,
        Self::EDITOR,
        Self::NOTICE,
        Self::HOMECOMING,
        Self::WORLDS,
        Self::NEW_WORLD,
        Self::JOIN,
    ];
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Panel>().add_plugins((opening::plugin, menus::plugin));
    Panel::ALL.iter().for_each(|panel| panel.install(app));
}

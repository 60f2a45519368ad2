//! What a panel declares about itself: its name, its systems, and how and when it opens.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use bevy::ecs::system::ScheduleSystem;

use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;

/// The one that is open is the state. Each feature declares its own as a constant.
#[derive(States, Clone, Copy)]
pub(crate) struct Panel {
    name: &'static str,
    plugin: fn(&mut App),
    /// Whether `--open` can name it.
    is_listed: bool,
    /// Its key, and its sprite in the dock.
    shortcut: Option<(Action, &'static str)>,
    /// The things in a room that open it, and the line on their prompt.
    things: Option<(fn(&Use) -> bool, &'static str)>,
    needs_its_thing: bool,
    /// The least version of the extension that has it.
    version: u16,
    secret: Option<fn(&Adventure, &Locale) -> Option<Toast>>,
    behind: Option<&'static Self>,
    keeps_keys: bool,
    tip: Option<Tip>,
}

#[derive(Event)]
pub(in crate::client) struct OpenPanel(pub(super) Panel);

impl Panel {
    pub(crate) const CLOSED: Self = Self::new("closed", |_| {}).unlisted();

    pub(super) const fn new(name: &'static str, plugin: fn(&mut App)) -> Self {
        Self {
            name,
            plugin,
            is_listed: true,
            shortcut: None,
            things: None,
            needs_its_thing: false,
            version: 0,
            secret: None,
            behind: None,
            keeps_keys: false,
            tip: None,
        }
    }

    pub(super) const fn unlisted(self) -> Self {
        Self { is_listed: false, ..self }
    }

    pub(super) const fn with_shortcut(self, action: Action, sprite: &'static str) -> Self {
        Self { shortcut: Some((action, sprite)), ..self }
    }

    /// Using such a thing opens it. `verb` is the id of the line on the prompt.
    pub(super) const fn also_at(self, is_its_thing: fn(&Use) -> bool, verb: &'static str) -> Self {
        Self { things: Some((is_its_thing, verb)), ..self }
    }

    /// Like [`Self::also_at`], for a panel that works only in a room with such a thing.
    pub(super) const fn only_at(self, is_its_thing: fn(&Use) -> bool, verb: &'static str) -> Self {
        Self { needs_its_thing: true, ..self.also_at(is_its_thing, verb) }
    }

    /// A plain SO2 server does not have it.
    pub(super) const fn for_heroes(self) -> Self {
        Self { version: 1, ..self }
    }

    /// Neither does a server of the first release.
    pub(super) const fn for_newer_worlds(self) -> Self {
        Self { version: 2, ..self }
    }

    /// It stays shut for as long as `hint` has something to say about finding it.
    pub(super) const fn secret(self, hint: fn(&Adventure, &Locale) -> Option<Toast>) -> Self {
        Self { secret: Some(hint), ..self.for_heroes() }
    }

    /// While playing, Esc leads back to `panel`.
    pub(super) const fn over(self, panel: &'static Self) -> Self {
        Self { behind: Some(panel), ..self }
    }

    /// Opening it ends the goal card's tip about it.
    pub(super) const fn teaching(self, tip: Tip) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Other panels' keys do nothing while it is open.
    pub(super) const fn keeping_keys(self) -> Self {
        Self { keeps_keys: true, ..self }
    }
}

impl Panel {
    pub(crate) fn listed() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|panel| panel.is_listed)
    }

    /// Those with a key of their own, and their sprites.
    pub(in crate::client) fn shortcuts() -> impl Iterator<Item = (Self, Action, &'static str)> {
        Self::ALL.iter().filter_map(|panel| panel.shortcut.map(|(action, sprite)| (*panel, action, sprite)))
    }

    /// The panel of a thing in a room, and the id of the line on its prompt.
    pub(in crate::client) fn opened_by(thing: &Use) -> Option<(Self, &'static str)> {
        Self::ALL
            .iter()
            .find_map(|panel| panel.things.filter(|(is_its, _)| is_its(thing)).map(|(_, verb)| (*panel, verb)))
    }

    pub(in crate::client) fn open(self) -> OpenPanel {
        OpenPanel(self)
    }

    pub(super) fn is_too_new_for(self, session: &Session) -> bool {
        session.version < self.version
    }

    /// Why it cannot be opened yet, with a hint at how it can.
    pub(in crate::client) fn obstacle(self, session: &Session, mine: &Adventure, locale: &Locale) -> Option<Toast> {
        match session.version {
            _ if !self.is_too_new_for(session) => self.secret?(mine, locale),
            0 => Some(Toast::town_only(locale)),
            _ => Some(Toast::warning(locale.get("news-newer-only"))),
        }
    }

    pub(super) fn needs(self, thing: &Use) -> bool {
        self.needs_its_thing && self.things.is_some_and(|(is_its, _)| is_its(thing))
    }

    /// Where Esc leads.
    pub(super) fn behind(self, screen: Screen) -> Self {
        self.behind.filter(|_| screen == Screen::Playing).copied().unwrap_or(Self::CLOSED)
    }

    pub(super) fn keeps_keys(self) -> bool {
        self.keeps_keys
    }

    pub(super) fn install(self, app: &mut App) {
        (self.plugin)(app);
        if let Some(tip) = self.tip {
            app.add_systems(OnEnter(self), move |mut settings: ResMut<Settings>| _ = settings.tried.insert(tip));
        }
    }

    /// Runs `system` while the panel is open.
    pub(super) fn draw_with<M>(self, app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(DrawUi, system.in_set(UiSystems::Panel).run_if(in_state(self)));
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self::CLOSED
    }
}

impl PartialEq for Panel {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Panel {}

impl Hash for Panel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for Panel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let names = || Self::listed().map(|panel| panel.name).collect::<Vec<_>>().join(", ");
        Self::listed()
            .find(|panel| panel.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| format!("the panels are {}", names()))
    }
}

//! Preferences that last, in `settings.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Launch;
use super::prelude::*;
use crate::content::text::read_file;
use crate::content::{disk, write_whole};
use crate::rules::account::is_valid_name;
use crate::rules::catalog::Rgb;

const FILE: &str = "settings.ron";
const MAX_FILE_BYTES: u64 = 1 << 20;
const TIMES_TO_LEARN: u8 = 3;
pub(super) const UI_SCALES: [f32; 5] = [0.75, 1.0, 1.25, 1.5, 2.0];
pub(super) const FRAME_CAPS: [Option<u16>; 4] = [Some(30), Some(60), Some(120), None];
/// A lower cap, from an edited file, would make the game too slow to put it right in.
const LEAST_FRAME_CAP: u16 = 10;

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Launch>().saves.as_ref().map(|saves| saves.join(FILE));
    let loaded = path.as_deref().map_or_else(|| Ok(Settings::default()), read_ron::<Settings>);
    if let (Err(error), Some(path)) = (&loaded, &path) {
        warn!("Starting with fresh settings: {error}");
        disk::rename(path, &path.with_extension("damaged")).ok();
        app.add_systems(Startup, |locale: Res<Locale>, mut commands: Commands| {
            commands.trigger(Toast::warning(locale.get("settings-unreadable")));
        });
    }
    app.insert_resource(loaded.unwrap_or_default().within_bounds())
        .add_systems(Last, save.run_if(resource_changed::<Settings>));
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub name: String,
    pub tint: Option<Rgb>,
    pub last_world: Option<String>,
    pub last_server: String,
    /// Each from 0 to 1.
    pub volume: f32,
    pub music: f32,
    pub effects: f32,
    pub full_screen: bool,
    /// Frames a second. None keeps pace with the screen.
    pub frame_cap: Option<u16>,
    pub ui_scale: f32,
    pub reduced_motion: bool,
    pub quick_anvil: bool,
    /// A language's code. None follows the system.
    pub language: Option<String>,
    /// The names of players whose chat is not shown.
    pub hidden_chat: BTreeSet<String>,
    /// Only those that differ from the defaults.
    pub keys: BTreeMap<Action, String>,
    /// How often each has been done, up to the times that it takes to learn.
    pub lessons: BTreeMap<Lesson, u8>,
    pub tried: BTreeSet<Tip>,
}

/// What a fight shows the keys for, until the player has done it a few times.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Lesson {
    Stomp,
    Hop,
    Duck,
    StepAside,
}

/// What the goal card points out in town, until the player has tried it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Tip {
    Mail,
    Garden,
    Cannon,
    Clan,
    Storage,
    Friends,
    Cages,
    Board,
    Bank,
    Finds,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Pip".into(),
            tint: None,
            last_world: None,
            last_server: String::new(),
            volume: 0.8,
            music: 0.6,
            effects: 0.8,
            full_screen: false,
            frame_cap: None,
            ui_scale: 1.0,
            reduced_motion: false,
            quick_anvil: false,
            language: None,
            hidden_chat: BTreeSet::new(),
            keys: BTreeMap::new(),
            lessons: BTreeMap::new(),
            tried: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub fn key(&self, action: Action) -> &str {
        self.keys.get(&action).map_or(action.default_key(), String::as_str)
    }

    /// An action that had the key takes the old one in exchange, so none is ever left without.
    pub fn bind(&mut self, action: Action, key: String) {
        if let Some(other) = Action::ALL.into_iter().find(|other| self.key(*other) == key) {
            self.keys.insert(other, self.key(action).to_owned());
        }
        self.keys.insert(action, key);
        self.keys.retain(|action, key| key != action.default_key());
    }

    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.lessons.get(&lesson).is_some_and(|times| *times >= TIMES_TO_LEARN)
    }

    /// Touches the resource only while there is something to note, since every change is saved.
    pub fn practise(settings: &mut ResMut<Self>, lesson: Lesson) {
        if !settings.has_learnt(lesson) {
            *settings.lessons.entry(lesson).or_default() += 1;
        }
    }

    /// A player who had given an action's key to something else, before there was that action, keeps it so.
    fn find_keys_for_newer_actions(&mut self) {
        for newer in Action::SKILLS.into_iter().chain([Action::Quests]) {
            let is_taken = |key: &str| Action::ALL.into_iter().any(|other| other != newer && self.key(other) == key);
            let free = ('A'..='Z').rev().map(String::from).find(|key| !is_taken(key));
            if let Some(free) = free.filter(|_| is_taken(self.key(newer))) {
                self.keys.insert(newer, free);
            }
        }
    }

    fn within_bounds(mut self) -> Self {
        self.find_keys_for_newer_actions();
        let (fresh, within) = (Self::default(), |value: f32, low, high| value.max(low).min(high));
        Self {
            name: if is_valid_name(&self.name) { self.name } else { fresh.name },
            volume: within(self.volume, 0.0, 1.0),
            music: within(self.music, 0.0, 1.0),
            effects: within(self.effects, 0.0, 1.0),
            frame_cap: self.frame_cap.map(|cap| cap.max(LEAST_FRAME_CAP)),
            ui_scale: within(self.ui_scale, UI_SCALES[0], UI_SCALES[UI_SCALES.len() - 1]),
            ..self
        }
    }
}

fn save(
    settings: Res<Settings>,
    (launch, locale): (Res<Launch>, Res<Locale>),
    mut saved: Local<Option<Settings>>,
    mut commands: Commands,
) {
    let is_new = saved.replace(settings.clone()).is_some_and(|before| before != *settings);
    if let Some(Err(error)) =
        launch.saves.as_ref().filter(|_| is_new).map(|saves| write_ron(&saves.join(FILE), &*settings))
    {
        commands.trigger(Toast::warning(say!(locale, "settings-unsaved", cause = error.to_string())));
    }
}

/// A file that is not there reads as the default.
pub(super) fn read_ron<T: DeserializeOwned + Default>(path: &Path) -> Result<T, String> {
    if !path.exists() {
        return Ok(T::default());
    }
    let text = read_file(path, MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(&text).map_err(|error| format!("{}:{error}", path.display()))
}

pub(super) fn write_ron(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_whole(path, ron::ser::to_string_pretty(value, default()).map_err(io::Error::other)?.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_was_chosen_before_there_were_skills_stays_as_chosen() {
        let settings = ron::from_str::<Settings>(r#"(keys: {Hero: "Q"})"#).unwrap().within_bounds();
        assert_eq!(settings.key(Action::Hero), "Q");
        assert_eq!(Action::SKILLS.map(|skill| settings.key(skill)), ["Z", "R", "F"]);
    }

    #[test]
    fn older_settings_gain_a_key_for_the_quest_log() {
        let key_in = |file| ron::from_str::<Settings>(file).unwrap().within_bounds().key(Action::Quests).to_owned();
        assert_eq!([key_in("(volume: 0.5)"), key_in(r#"(keys: {Hop: "J"})"#)], ["J", "Z"]);
    }
}

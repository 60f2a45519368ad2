//! Borrows the system's fonts for letters that ours lack, such as those of Japanese, Chinese, Korean and Thai.
//!
//! Such fonts are tens of megabytes, so one is read only once a letter that needs it has been on screen.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::{Context, FontData, FontDefinitions, Id};
use skrifa::{FontRef, MetadataProvider};

use crate::client::Launch;
use crate::client::prelude::*;

/// Our own fonts have the Latin, Greek and Cyrillic letters, which all come before this one.
const FIRST_FOREIGN: char = '\u{530}';
/// So that a line of chat in every script there is cannot fill the memory.
const MAX_BORROWED: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemFonts>();
}

#[derive(Resource, Default)]
pub(super) struct SystemFonts {
    own: FontDefinitions,
    borrowed: Vec<Arc<FontData>>,
    /// The letters that have been looked for, found or not.
    sought: BTreeSet<char>,
    search: Option<Task<Vec<Arc<FontData>>>>,
}

impl SystemFonts {
    /// Gives egui `own`, with whatever has been borrowed as the last resort of each family.
    pub fn put_behind(&mut self, own: FontDefinitions, context: &Context) {
        let mut fonts = own.clone();
        for (index, font) in self.borrowed.iter().enumerate() {
            let name = format!("system {index}");
            fonts.families.values_mut().for_each(|family| family.push(name.clone()));
            fonts.font_data.insert(name, font.clone());
        }
        context.set_fonts(fonts);
        self.own = own;
    }
}

#[derive(Clone, Default)]
struct ForeignLetters(BTreeSet<char>);

/// Called for all text that is laid out.
pub(super) fn note_letters(context: &Context, text: &str) {
    let mut foreign = text.chars().filter(|letter| *letter >= FIRST_FOREIGN).peekable();
    if foreign.peek().is_some() {
        context.data_mut(|data| data.get_temp_mut_or_default::<ForeignLetters>(Id::NULL).0.extend(foreign));
    }
}

pub(super) fn keep_up(context: &Context, world: &mut World) {
    world.resource_scope(|world, fonts: Mut<SystemFonts>| {
        let fonts = fonts.into_inner();
        if let Some(search) = &mut fonts.search {
            let Some(found) = world.resource::<Launch>().result_of(search) else { return };
            fonts.search = None;
            if !found.is_empty() {
                fonts.borrowed.extend(found);
                fonts.put_behind(fonts.own.clone(), context);
            }
        }
        let seen = context.data_mut(|data| data.remove_temp::<ForeignLetters>(Id::NULL)).unwrap_or_default();
        let mut missing: Vec<char> = seen.0.into_iter().filter(|letter| fonts.sought.insert(*letter)).collect();
        for font in fonts.own.font_data.values().chain(&fonts.borrowed) {
            missing.retain(|letter| !has_letter(&font.font, font.index, *letter));
        }
        let room = MAX_BORROWED.saturating_sub(fonts.borrowed.len());
        if !missing.is_empty() && room > 0 {
            fonts.search = Some(AsyncComputeTaskPool::get().spawn(async move { find_fonts(missing, room) }));
        }
    });
}

/// A font of pictures, as colour emoji are, has no outlines for egui to draw.
fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some()))
}

fn find_fonts(mut missing: Vec<char>, room: usize) -> Vec<Arc<FontData>> {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    let mut faces: Vec<_> = installed.faces().collect();
    // Those that look most like our own come first.
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let oddness = (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(fontdb::Weight::NORMAL.0));
        (oddness, Reverse(name.contains("Sans") && !name.contains("Mono")), name.clone())
    });
    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() || found.len() == room {
            break;
        }
        installed.with_face_data(face.id, |font, index| {
            if missing.extract_if(.., |letter| has_letter(font, index, *letter)).count() > 0 {
                found.push(Arc::new(FontData { index, ..FontData::from_owned(font.to_vec()) }));
            }
        });
    }
    found
}

//! Borrows the system's fonts for letters that ours lack, such as those of Japanese, Chinese, Korean and Thai.
//!
//! Such fonts are tens of megabytes, so one is read only once a letter that needs it has been on screen.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::{Context, FontData, FontDefinitions, Id};

use crate::client::Launch;
use crate::client::prelude::*;
use crate::content::font::{self, FIRST_FOREIGN, has_letter};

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

fn find_fonts(mut missing: Vec<char>, room: usize) -> Vec<Arc<FontData>> {
    let faces = font::installed_with(&mut missing, room).into_iter();
    faces
        .filter_map(|face| {
            Some(Arc::new(FontData { index: face.index, ..FontData::from_owned(font::read_installed(face)?) }))
        })
        .collect()
}

//! Gives egui the content's fonts and colours.

use std::sync::Arc;

use bevy_egui::egui::epaint::FontColorTransferFunction;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, Stroke, Theme};

use super::canvas::color;
use crate::client::art::Icons;
use crate::client::prelude::*;

pub(super) fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The content that the theme was last taken from.
#[derive(Resource)]
struct Applied(ActiveContent);

/// False on the very first pass, since egui has new fonts only from the next.
pub(super) fn keep_applied(context: &Context, world: &mut World) -> bool {
    let (content, applied) = (world.resource::<ActiveContent>().clone(), world.get_resource::<Applied>());
    let is_ready = applied.is_some();
    if applied.is_none_or(|applied| !Arc::ptr_eq(&applied.0, &content)) {
        context.set_fonts(fonts(&content));
        style(context, &content);
        world.resource_mut::<Icons>().forget_edited(&content);
        world.insert_resource(Applied(content));
    }
    is_ready
}

fn fonts(content: &ActiveContent) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for arrows, emoji and whatever else ours lack.
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    let theme = &content.theme;
    for (family, chosen, usual) in [
        (FontFamily::Proportional, theme.font.as_ref(), notosans::REGULAR_TTF),
        (bold_family(), theme.bold_font.as_ref().or(theme.font.as_ref()), notosans::BOLD_TTF),
    ] {
        // egui panics on a font that it cannot parse.
        let chosen = chosen
            .and_then(|name| content.font(name))
            .filter(|font| skrifa::FontRef::from_index(&font.bytes, 0).is_ok());
        let faces = chosen
            .map(|font| FontData::from_owned(font.bytes.to_vec()))
            .into_iter()
            .chain([FontData::from_static(usual)]);
        let mut names = Vec::new();
        for face in faces {
            names.push(format!("{family} {}", names.len()));
            fonts.font_data.insert(names[names.len() - 1].clone(), face.into());
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    fonts
}

fn style(context: &Context, content: &ActiveContent) {
    let palette = content.theme.colors.map(color);
    context.set_theme(Theme::Light);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        // One atlas serves dark text and light, so this lies between egui's curves for the two.
        style.visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.75);
        style.visuals.selection.bg_fill = palette.button;
        style.visuals.selection.stroke = Stroke::new(1.0, palette.ink);
        style.visuals.text_cursor.stroke = Stroke::new(2.0, palette.button_lip);
        style.visuals.weak_text_color = Some(palette.level_none);
    });
}

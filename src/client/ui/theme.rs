//! Gives egui the content's fonts, colours and spacing.

use std::sync::Arc;

use bevy_egui::egui::epaint::FontColorTransferFunction;
use bevy_egui::egui::style::{ScrollFadeStyle, ScrollStyle};
use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, Margin, Shadow, Stroke, SurrenderFocusOn, Theme, vec2,
};

use super::kit::color;
use super::system_fonts::SystemFonts;
use crate::client::art::Icons;
use crate::client::prelude::*;
use crate::content::Content;

pub(super) fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// The content that the theme was last taken from.
#[derive(Resource)]
struct Applied(Arc<Content>);

pub(super) fn keep_applied(context: &Context, world: &mut World) {
    let content = world.resource::<Locale>().content.clone();
    if world.get_resource::<Applied>().is_none_or(|applied| !Arc::ptr_eq(&applied.0, &content)) {
        world.resource_mut::<SystemFonts>().put_behind(fonts(&content), context);
        style(context, &content);
        world.resource::<Icons>().forget_edited(&content);
        world.insert_resource(Applied(content));
    }
}

pub(super) fn fonts(content: &Content) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for arrows, emoji and whatever else ours lack.
    let mut fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (name, font) in content.fonts() {
        fallbacks.push(format!("mod {name}"));
        fonts.font_data.insert(format!("mod {name}"), FontData::from_owned(font.bytes.to_vec()).into());
    }
    let theme = &content.theme;
    for (family, chosen, usual) in [
        (FontFamily::Proportional, theme.font.as_ref(), notosans::REGULAR_TTF),
        (bold_family(), theme.bold_font.as_ref().or(theme.font.as_ref()), notosans::BOLD_TTF),
    ] {
        let chosen = chosen.and_then(|name| content.font(name));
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

pub(super) fn style(context: &Context, content: &Content) {
    let (palette, space) = (content.theme.colors.map(color), content.theme.spacing);
    context.set_theme(Theme::Light);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(space.gap, space.gap);
        style.spacing.interact_size = vec2(0.0, 0.0);
        style.spacing.menu_margin = Margin::symmetric(space.inset as i8, space.gap as i8);
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll = ScrollStyle {
            bar_width: 9.0,
            handle_min_length: 32.0,
            bar_inner_margin: 2.0,
            fade: ScrollFadeStyle { strength: 0.0, size: 0.0 },
            ..ScrollStyle::solid()
        };
        style.interaction.tooltip_delay = 0.25;
        // Widgets lie edge to edge, so a near miss must not count for a neighbour.
        style.interaction.interact_radius = 0.0;

        let visuals = &mut style.visuals;
        // One atlas serves dark text and light, so this lies between egui's curves for the two.
        visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.75);
        visuals.selection.bg_fill = palette.button;
        visuals.selection.stroke = Stroke::new(1.0, palette.ink);
        visuals.text_cursor.stroke = Stroke::new(2.0, palette.button_lip);
        visuals.weak_text_color = Some(palette.muted);
        // Tooltips.
        visuals.window_fill = palette.night;
        visuals.window_stroke = Stroke::new(2.0, palette.button);
        visuals.menu_corner_radius = (space.corner as u8).into();
        visuals.popup_shadow = Shadow::NONE;
        // Scroll bars.
        visuals.extreme_bg_color = palette.wood.gamma_multiply(0.25);
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.inactive, palette.wood),
            (&mut widgets.hovered, palette.button_lip),
            (&mut widgets.active, palette.button_lip),
        ] {
            (state.bg_fill, state.corner_radius) = (fill, 5.into());
        }
    });
}

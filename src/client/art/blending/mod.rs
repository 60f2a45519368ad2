//! Has the scene and the UI tint and blend their sRGB values as they are, never by way of linear light.
//!
//! That is how SVG and egui expect to be drawn: in linear light, gloss and glows turn grey and dark text thins. It also
//! spares every pixel of every layer three conversions, which are most of a frame's cost without a graphics card.

use std::path::{Path, PathBuf};

use bevy::asset::AssetEventSystems;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::prelude::*;
use bevy::render::render_resource::{PipelineCache, SpecializedRenderPipelines, TextureFormat, TextureViewDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::render::systems::EguiPipelines;
use bevy_egui::render::{EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiManagedTextures, EguiPlugin, EguiPostUpdateSet};

/// Holds sRGB values without saying so, which keeps the graphics card from converting them.
pub(super) const RAW_SRGB: TextureFormat = TextureFormat::Rgba8Unorm;

/// Adds egui, and suits its drawing and that of sprites to a camera with [`CompositingSpace::Srgb`].
pub(super) fn plugin(app: &mut App) {
    // `ui.wgsl` binds one texture at a time.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None }).add_systems(Startup, replace_ui_shader).add_systems(
        PostUpdate,
        view_ui_textures_raw.after(EguiPostUpdateSet::PostProcessOutput).before(AssetEventSystems),
    );
    let (embedded, path) = (app.world().resource::<EmbeddedAssetRegistry>(), "bevy_sprite_render/render/sprite.wgsl");
    embedded.insert_asset(PathBuf::new(), Path::new(path), include_bytes!("sprite.wgsl"));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, retarget_ui.after(RenderSystems::Queue).before(RenderSystems::Prepare));
    }
}

/// A sprite's colour. Bevy passes a linear one to the shader untouched.
pub(in crate::client) fn tint(colour: Srgba) -> Color {
    LinearRgba::from_vec4(colour.to_vec4()).into()
}

fn replace_ui_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    Ok(shaders.insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(include_str!("ui.wgsl"), "ui.wgsl"))?)
}

/// Only the view changes, since bevy_egui relies on the image's own format when it adds glyphs.
fn view_ui_textures_raw(textures: Res<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for texture in textures.values() {
        if let Some(mut image) = images.get_mut(&texture.handle).filter(|image| image.texture_view_descriptor.is_none())
        {
            image.texture_descriptor.view_formats = &[RAW_SRGB];
            image.texture_view_descriptor = Some(TextureViewDescriptor { format: Some(RAW_SRGB), ..default() });
        }
    }
}

/// bevy_egui assumes that every camera blends in linear light.
fn retarget_ui(
    mut queued: ResMut<EguiPipelines>,
    mut variants: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    (cache, pipeline): (Res<PipelineCache>, Res<EguiPipeline>),
) {
    for id in queued.0.values_mut() {
        *id = variants.specialize(&cache, &pipeline, EguiPipelineKey { target_format: RAW_SRGB });
    }
}

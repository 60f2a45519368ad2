//! Mends how the UI's see-through colours blend.
//!
//! egui premultiplies colours in gamma space and expects them to be blended there, but bevy_egui blends them in linear
//! light as they are. Left alone, that greys every gloss and glow, darkens smooth edges and thins dark text.

use bevy::prelude::*;
use bevy::shader::Source;
use bevy_egui::render::EGUI_SHADER_HANDLE;

const AS_SHIPPED: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";

/// The two curves give the coverage that gamma blending would have: one for dark on light, one for light on dark.
const MENDED: &str = "
    let coverage = clamp(color_gamma.a, 0.0001, 0.9999);
    let straight = min(color_gamma.rgb / coverage, vec3<f32>(1.0));
    let lightness = dot(straight, vec3<f32>(0.3, 0.59, 0.11));
    let alpha = coverage * mix(2.0 - coverage, 0.6 + 0.4 * coverage, lightness);
    return vec4<f32>(linear_from_gamma_rgb(straight) * alpha, alpha);";

pub(super) fn mend(mut shaders: ResMut<Assets<Shader>>) {
    let Some(mut shader) =
        shaders.get_mut(&EGUI_SHADER_HANDLE).filter(|shader| shader.source.as_str().contains(AS_SHIPPED))
    else {
        return warn!("bevy_egui's shader has changed, so see-through UI may look dull");
    };
    shader.source = Source::Wgsl(shader.source.as_str().replace(AS_SHIPPED, MENDED).into());
}

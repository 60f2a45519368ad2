// Takes the place of bevy_egui's shader, whose inputs, bindings and entry points it shares, but converts no colours.

// From egui's points to the screen: a scale, then a shift.
@group(0) @binding(0) var<uniform> to_screen: vec4<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Pixel {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Pixel {
    return Pixel(vec4(point * to_screen.xy + to_screen.zw, 0.0, 1.0), uv, tint);
}

@fragment
fn fs_main(pixel: Pixel) -> @location(0) vec4<f32> {
    return pixel.tint * textureSample(picture, picture_sampler, pixel.uv);
}

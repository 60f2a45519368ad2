// Takes the place of Bevy's sprite shader, whose inputs and bindings it shares, but grades and converts no colours.

#import bevy_sprite::sprite_view_bindings::view

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Sprite {
    // Each maps a corner to one of its coordinates in the world.
    @location(0) to_x: vec4<f32>,
    @location(1) to_y: vec4<f32>,
    @location(2) to_z: vec4<f32>,
    @location(3) tint: vec4<f32>,
    // The part of the picture to show: its start, then its size.
    @location(4) crop: vec4<f32>,
}

struct Pixel {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
}

@vertex
fn place(@builtin(vertex_index) index: u32, sprite: Sprite) -> Pixel {
    let corner = vec4(f32(index % 2u), f32(index / 2u % 2u), 0.0, 1.0);
    let world = vec4(dot(sprite.to_x, corner), dot(sprite.to_y, corner), dot(sprite.to_z, corner), 1.0);
    return Pixel(view.clip_from_world * world, sprite.crop.xy + corner.xy * sprite.crop.zw, sprite.tint);
}

@fragment
fn shade(pixel: Pixel) -> @location(0) vec4<f32> {
    return pixel.tint * textureSample(picture, picture_sampler, pixel.uv);
}

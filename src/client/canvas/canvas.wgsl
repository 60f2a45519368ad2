@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Pixel {
    @builtin(position) position: vec4<f32>,
    // Only `xy` is used. Lavapipe takes its quick path only if a lookup's coordinates are picked from a longer vector.
    @location(0) uv: vec4<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn place(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Pixel {
    return Pixel(vec4(at, 0.0, 1.0), vec4(uv, uv), tint);
}

@fragment
fn fill(pixel: Pixel) -> @location(0) vec4<f32> {
    return pixel.tint;
}

@fragment
fn tint(pixel: Pixel) -> @location(0) vec4<f32> {
    return pixel.tint * textureSample(picture, picture_sampler, pixel.uv.xy);
}

@fragment
fn copy(pixel: Pixel) -> @location(0) vec4<f32> {
    return textureSample(picture, picture_sampler, pixel.uv.xy);
}

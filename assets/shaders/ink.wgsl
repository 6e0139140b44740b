// Draws each figure from its signed distance, so edges are smooth at any size. Units are cells.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Ink {
    colour: vec4<f32>,
    second_colour: vec4<f32>,
    size: vec2<f32>,
    progress: f32,
    pen: f32,
    outline: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ink: Ink;

const TAU: f32 = 6.2831853;
const ARM: f32 = 0.235;
const RADIUS: f32 = 0.275;
// Where the pen starts an O: a little right of the top.
const START: vec2<f32> = vec2(0.34, 0.9404);

fn segment(point: vec2<f32>, start: vec2<f32>, end: vec2<f32>, progress: f32) -> f32 {
    let along = end - start;
    let reached = clamp(dot(point - start, along) / dot(along, along), 0.0, max(progress, 0.0));
    return select(1.0, length(point - start - reached * along), progress > 0.0);
}

fn rounded_box(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(point) - half + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

fn cross_mark(point: vec2<f32>) -> f32 {
    let first = segment(point, vec2(-ARM, ARM), vec2(ARM, -ARM), min(2.0 * ink.progress, 1.0));
    let second = segment(point, vec2(ARM, ARM), vec2(-ARM, -ARM), 2.0 * ink.progress - 1.0);
    return min(first, second) - ink.pen;
}

fn ring(point: vec2<f32>) -> f32 {
    let turned = vec2(dot(point, START), dot(point, vec2(-START.y, START.x)));
    let sweep = TAU * ink.progress;
    if TAU * fract(atan2(turned.y, turned.x) / TAU) <= sweep {
        return abs(length(point) - RADIUS) - ink.pen;
    }
    let tip = RADIUS * vec2(cos(sweep), sin(sweep));
    return min(distance(turned, tip), distance(turned, vec2(RADIUS, 0.0))) - ink.pen;
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let point = (mesh.uv - 0.5) * vec2(ink.size.x, -ink.size.y);
    let pixel = length(vec2(dpdx(point.x), dpdy(point.x)));
    var colour = ink.colour;
    var outside: f32;
    // The second term is always 0. Mesa 22's software renderer recompiles a shader that branches on
    // uniforms alone for every draw, and leaks about a megabyte a frame in doing so.
    switch ink.outline + u32(mesh.uv.x > 2.0) {
        case 0u: {
            let half = 0.5 * ink.size;
            outside = rounded_box(point, half - 0.5 * pixel, 0.025 * min(ink.size.x, ink.size.y));
            let gaps = abs(fract(point + half + 0.5) - 0.5);
            let line = min(min(gaps.x, gaps.y), -outside) - max(ink.pen, 0.5 * pixel);
            colour = mix(ink.second_colour, colour, saturate(0.5 + line / pixel));
        }
        case 1u: { outside = cross_mark(point); }
        case 2u: { outside = ring(point); }
        case 3u: {
            let end = vec2(0.5 * ink.size.x - 0.2, 0.0);
            outside = segment(point, -end, end, ink.progress) - ink.pen;
        }
        case 4u: { outside = rounded_box(point, vec2(0.45), 0.09); }
        case 5u: { outside = abs(rounded_box(point, vec2(0.44), 0.09)) - max(ink.pen, pixel); }
        default: {
            let frame = abs(rounded_box(point, vec2(0.42), 0.02)) - 0.6 * pixel;
            // Each side has a whole number of dashes, about seven pixels apart.
            let period = 0.42 / max(round(0.42 / (7.0 * pixel)), 1.0);
            let along = min(abs(point.x), abs(point.y)) / period;
            outside = max(frame, (abs(fract(along + 0.5) - 0.5) - 0.25) * period);
        }
    }
    return vec4(colour.rgb, colour.a * saturate(0.5 - outside / pixel));
}

// Draws each figure from its signed distance, so edges are smooth at any size. Units are cells.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Ink {
    colour: vec4<f32>,
    line_colour: vec4<f32>,
    bold_line_colour: vec4<f32>,
    size: vec2<f32>,
    bold_every: vec2<f32>,
    progress: f32,
    pen: f32,
    pencil: f32,
    seed: f32,
    outline: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ink: Ink;

const TAU: f32 = 6.2831853;
const ARM: f32 = 0.235;
const RADIUS: f32 = 0.275;
const STONE: f32 = 0.47;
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
    return min(first, second);
}

fn ring(point: vec2<f32>) -> f32 {
    let turned = vec2(dot(point, START), dot(point, vec2(-START.y, START.x)));
    let turn = fract(atan2(turned.y, turned.x) / TAU);
    // A hand does not come back to where it began.
    let drift = 0.05 * ink.pencil;
    let radius = RADIUS + 0.5 * drift;
    let sweep = TAU * ink.progress;
    let tip = (radius - drift * ink.progress) * vec2(cos(sweep), sin(sweep));
    let ends = min(distance(turned, tip), distance(turned, vec2(radius, 0.0)));
    return select(ends, min(ends, abs(length(point) - radius + drift * turn)), turn <= ink.progress);
}

// A slow waver between -1 and 1.
fn waver(along: vec2<f32>) -> vec2<f32> {
    return 0.6 * sin(along) + 0.4 * sin(2.3 * along + 1.7);
}

// The paper's tooth at a pixel, from 0 to 1.
fn tooth(pixel: vec2<f32>) -> f32 {
    var bits = u32(pixel.x) * 374761393u + u32(pixel.y) * 668265263u;
    bits = (bits ^ (bits >> 13u)) * 1274126177u;
    return f32(bits >> 24u) / 255.0;
}

// How much of the pixel the inner lines cover: every `period`th, across x and across y.
fn lines(corner: vec2<f32>, period: vec2<f32>, pen: f32, pixel: f32) -> f32 {
    let nearest = round(corner / period) * period;
    let unsteady = ink.pencil * 0.014 * waver(1.4 * corner.yx + 5.3 * nearest);
    let gap = abs(corner - nearest + unsteady) - max(pen, 0.5 * pixel);
    // The lines are drawn one shortly after the other. A pencil stops short of the edge.
    let margin = 0.02 * ink.pencil * ink.size.yx;
    let reach = (1.6 * ink.progress - 0.6 * nearest / ink.size) * ink.size.yx;
    let end = min(reach, ink.size.yx - margin);
    let outside = max(gap, max(margin - corner.yx, corner.yx - end));
    let is_inner = step(vec2(0.5), nearest) * step(nearest, ink.size - 0.5);
    let cover = saturate(0.5 - outside / pixel) * is_inner;
    return max(cover.x, cover.y);
}

fn board(point: vec2<f32>, edge: f32, pixel: f32, graphite: f32) -> vec3<f32> {
    let corner = vec2(point.x, -point.y) + 0.5 * ink.size;
    var colour = ink.colour.rgb;
    // Squared paper, where the cells are large enough to hold several squares.
    let squares = floor(0.036 / pixel);
    let square = abs(fract(corner * squares + 0.5) - 0.5) / max(squares, 1.0);
    let printed = saturate(1.0 - min(square.x, square.y) / pixel) * step(2.0, squares) * ink.pencil;
    colour = mix(colour, colour * vec3(0.72, 0.82, 0.95), 0.6 * printed);
    colour = mix(colour, ink.line_colour.rgb, lines(corner, vec2(1.0), ink.pen, pixel) * graphite);
    let bold = lines(corner, ink.bold_every, 2.0 * max(ink.pen, 0.6 * pixel), pixel);
    colour = mix(colour, ink.bold_line_colour.rgb, bold * graphite);
    let border = saturate(0.5 + (edge + max(ink.pen, 0.5 * pixel)) / pixel);
    return mix(colour, ink.line_colour.rgb, border * (1.0 - ink.pencil));
}

// Smooth noise from 0 to 1, with one bump to a unit.
fn bumps(point: vec2<f32>) -> f32 {
    let corner = floor(point) + 512.0;
    let part = smoothstep(vec2(0.0), vec2(1.0), fract(point));
    let low = mix(tooth(corner), tooth(corner + vec2(1.0, 0.0)), part.x);
    let high = mix(tooth(corner + vec2(0.0, 1.0)), tooth(corner + 1.0), part.x);
    return mix(low, high, part.y);
}

// Quarter-sawn wood, with lines through the cells' middles, a bolder frame, and star points.
fn goban(point: vec2<f32>, edge: f32, pixel: f32) -> vec3<f32> {
    let across = point.x + 0.5 * bumps(vec2(0.25, 0.12) * point);
    let grain = 0.55 * bumps(vec2(1.3 * across, 0.05 * point.y)) + 0.45 * bumps(vec2(9.0 * across, 0.25 * point.y));
    var colour = ink.colour.rgb * mix(vec3(0.88, 0.84, 0.78), vec3(1.07, 1.08, 1.1), grain);
    colour *= 1.0 - 0.3 * saturate(1.0 + edge / max(0.05, 1.5 * pixel));

    let half = 0.5 * ink.size - 0.5;
    let place = point + half;
    let gap = abs(place - round(place));
    let width = max(ink.pen, 0.5 * pixel);
    let beyond = max(abs(point.x) - half.x, abs(point.y) - half.y);
    let inner = max(min(gap.x, gap.y) - width, beyond);
    let frame = abs(beyond) - 1.9 * width;
    let inset = select(2.0, 3.0, min(ink.size.x, ink.size.y) > 12.5);
    var star = distance(abs(point), half - inset);
    if all(fract(half) < vec2(0.25)) {
        star = min(star, length(point));
    }
    let outside = min(min(inner, frame), star - max(0.09, 2.0 * pixel));
    return mix(colour, ink.line_colour.rgb, saturate(0.5 - outside / pixel) * ink.progress);
}

// A stone lit from the upper left, over its shadow. It comes down onto the board as it is drawn.
fn stone(point: vec2<f32>, pixel: f32) -> vec4<f32> {
    let height = 1.0 - ink.progress;
    let radius = STONE * (1.0 + 0.14 * height);
    let spot = point / radius;
    let normal = normalize(vec3(0.8 * spot, sqrt(max(1.0 - dot(spot, spot), 0.0)) + 0.35));
    let lit = saturate(dot(normal, normalize(vec3(-0.42, 0.5, 0.76))));
    let colour = ink.colour.rgb * (0.46 + 0.58 * lit) + 0.03 * pow(lit, 5.0) + 0.09 * pow(lit, 40.0);
    let cover = saturate(0.5 - (length(point) - radius) / pixel);
    let shadow = 0.5 * (1.0 - smoothstep(-0.07, 0.07, distance(point, vec2(0.03, -0.05)) - STONE)) * ink.pen;
    let alpha = mix(shadow, 1.0, cover);
    return vec4(colour * cover / max(alpha, 0.001), alpha * ink.colour.a * saturate(4.0 * ink.progress));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let point = (mesh.uv - 0.5) * vec2(ink.size.x, -ink.size.y);
    let pixel = length(vec2(dpdx(point.x), dpdy(point.x)));
    let by_hand = point + ink.pencil * 0.022 * waver(4.0 * point.yx + ink.seed * vec2(1.0, 2.7));
    let graphite = 1.0 - ink.pencil * 0.3 * tooth(mesh.position.xy);
    let pen = ink.pen * (1.0 - ink.pencil * (0.3 + 0.12 * sin(7.0 * point.x + 5.0 * point.y + ink.seed)));
    let inner = 0.5 * ink.size - 0.05;
    var colour = vec4(ink.colour.rgb, ink.colour.a * graphite);
    var outside: f32;
    // The second term is always 0. Mesa 22's software renderer recompiles a shader that branches on
    // uniforms alone for every draw, and leaks about a megabyte a frame in doing so.
    switch ink.outline + u32(mesh.uv.x > 2.0) {
        case 0u: {
            let radius = mix(0.025, 0.006, ink.pencil) * min(ink.size.x, ink.size.y);
            outside = rounded_box(point, 0.5 * ink.size - 0.5 * pixel, radius);
            colour = vec4(board(point, outside, pixel, graphite), 1.0);
        }
        case 1u: { outside = cross_mark(by_hand) - pen; }
        case 2u: { outside = ring(by_hand) - pen; }
        case 3u: {
            let end = vec2(0.5 * ink.size.x - 0.2, 0.0);
            outside = segment(by_hand, -end, end, ink.progress) - pen;
        }
        case 4u: {
            outside = rounded_box(by_hand, inner, 0.09);
            let hatch = 0.5 + 0.5 * sin(0.75 * (by_hand.x - by_hand.y) / pixel);
            colour.a *= 1.0 - 0.6 * ink.pencil * hatch;
        }
        case 5u: { outside = abs(rounded_box(by_hand, inner - 0.01, 0.09)) - max(pen, pixel); }
        case 7u: {
            outside = rounded_box(point, 0.5 * ink.size - 0.5 * pixel, 0.16);
            colour = vec4(goban(point, outside, pixel), 1.0);
        }
        case 8u: { return stone(point, pixel); }
        case 9u: { outside = abs(length(point) - STONE + pen) - max(pen, 0.8 * pixel); }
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

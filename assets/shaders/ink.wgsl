// Draws each figure from its signed distance, so edges are smooth at any size. Units are cells.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Ink {
    colour: vec4<f32>,
    line_colour: vec4<f32>,
    trim_colour: vec4<f32>,
    size: vec2<f32>,
    border: f32,
    radius: f32,
    period: f32,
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
// A tile's distance from its cell's edge, and the radius of its corners.
const INSET: f32 = 0.05;
const CORNER: f32 = 0.09;
// Where the pen starts an O: a little right of the top.
const START: vec2<f32> = vec2(0.34, 0.9404);

// The side of the pixel that is being drawn, and where its middle lies: in the figure, and among
// the screen's pixels with y upwards.
var<private> pixel: f32;
var<private> here: vec2<f32>;
var<private> on_screen: vec2<f32>;

// How much of the pixel a shape covers, from the distance to its edge.
fn cover(outside: f32) -> f32 {
    return saturate(0.5 - outside / pixel);
}

// The nearest corner of a pixel. An upright edge that runs through it is crisp at any scale.
fn snap(point: vec2<f32>) -> vec2<f32> {
    // Just under a half, or rounding errors would decide the many exact ties pixel by pixel.
    return here + (floor(on_screen + (point - here) / pixel + 0.487) - on_screen) * pixel;
}

// A length in whole pixels, at least one.
fn whole(width: f32) -> f32 {
    return max(round(width / pixel), 1.0) * pixel;
}

// The distances to a vertical and a horizontal line through `crossing`, both on whole pixels.
fn rules(point: vec2<f32>, crossing: vec2<f32>, width: f32) -> vec2<f32> {
    let half = 0.5 * whole(width);
    return abs(point - snap(crossing - half) - half) - half;
}

fn segment(point: vec2<f32>, start: vec2<f32>, end: vec2<f32>, progress: f32) -> f32 {
    let along = end - start;
    let reached = clamp(dot(point - start, along) / dot(along, along), 0.0, max(progress, 0.0));
    return select(1.0, length(point - start - reached * along), progress > 0.0);
}

// Its sides lie on whole pixels.
fn rounded_box(point: vec2<f32>, centre: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let corner = max(snap(centre - half) - point, point - snap(centre + half)) + radius;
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

// Diagonal pencil strokes, from 0 to 1.
fn hatching(point: vec2<f32>) -> f32 {
    return ink.pencil * (0.5 + 0.5 * sin(0.75 * (point.x - point.y) / pixel));
}

// Half the size of the cells' area.
fn half_grid() -> vec2<f32> {
    return 0.5 * ink.size - ink.border;
}

// The middle of the nearest square, where squares of this side tile the cells' area.
fn nearest_square(side: f32) -> vec2<f32> {
    let half = half_grid();
    let middle = (floor((here + half) / side) + 0.5) * side - half;
    return clamp(middle, 0.5 * side - half, half - 0.5 * side);
}

// How much of the pixel the lines between the cells cover.
fn lines() -> f32 {
    let half = half_grid();
    let size = 2.0 * half;
    let corner = vec2(here.x, -here.y) + half;
    let nearest = round(corner);
    let unsteady = ink.pencil * 0.014 * waver(1.4 * corner.yx + 5.3 * nearest);
    let gap = rules(here + unsteady, (nearest - half) * vec2(1.0, -1.0), 2.0 * ink.pen);
    // The lines are drawn one shortly after the other. A pencil stops short of the edge.
    let margin = 0.02 * ink.pencil * size.yx * f32(ink.period == 0.0);
    let reach = (1.6 * ink.progress - 0.6 * nearest / size) * size.yx;
    let end = min(reach, size.yx - margin);
    let outside = max(gap, max(margin - corner.yx, corner.yx - end));
    let is_inner = step(vec2(0.5), nearest) * step(nearest, size - 0.5);
    let covered = saturate(0.5 - outside / pixel) * is_inner;
    return max(covered.x, covered.y);
}

// The ground of a flat board. Paper is squared where a cell is large enough for several squares.
fn paper() -> vec3<f32> {
    let squares = max(floor(0.036 / pixel), 1.0);
    let crossing = round((here + half_grid()) * squares) / squares - half_grid();
    let gap = rules(here, crossing, pixel);
    let printed = cover(min(gap.x, gap.y)) * step(2.0, squares) * ink.pencil;
    return mix(ink.colour.rgb, ink.colour.rgb * vec3(0.72, 0.82, 0.95), 0.45 * printed);
}

fn board(edge: f32, by_hand: vec2<f32>, graphite: f32) -> vec3<f32> {
    let ground = paper();
    let colour = mix(ground, ink.line_colour.rgb, lines() * graphite);
    let plain = mix(colour, ink.line_colour.rgb, cover(-edge - pixel) * (1.0 - ink.pencil));
    // Ultimate's small boards lie in a tray, or are outlined in pencil.
    let side = max(ink.period, 1.0);
    let half = vec2(0.5 * side - INSET);
    let small = rounded_box(mix(here, by_hand, 0.5), nearest_square(side), half, CORNER);
    let tray = mix(ink.trim_colour.rgb, ground, ink.pencil);
    let outline = cover(abs(small) - max(1.6 * ink.pen, 0.7 * pixel)) * ink.pencil * graphite;
    let divided = mix(mix(tray, colour, cover(small)), ink.trim_colour.rgb, outline);
    return select(plain, divided, ink.period > 0.0);
}

// The front of Gravity's frame. It is lit from above, and casts a shadow into each hole.
fn rack(edge: f32, by_hand: vec2<f32>, graphite: f32) -> vec4<f32> {
    let spot = mix(here, by_hand, 0.5) - nearest_square(1.0);
    let hole = length(spot) - ink.radius;
    let bevel = 1.0 - smoothstep(0.02, 0.02 + 1.5 * pixel, hole);
    let rim = 1.0 - smoothstep(0.02, 0.02 + 1.5 * pixel, -edge);
    let upwards = here.y / ink.size.y;
    let light = 1.0 + 0.12 * upwards - 0.3 * bevel * spot.y / ink.radius + 0.5 * rim * upwards;
    let pen = max(ink.pen, 0.7 * pixel);
    let strokes = max(cover(min(hole, -edge) - 2.0 * pen), 0.2 * hatching(by_hand));
    let drawn = mix(ink.trim_colour.rgb, ink.line_colour.rgb, strokes * graphite);
    let colour = mix(ink.colour.rgb * light, drawn, ink.pencil);
    let shadow = smoothstep(-0.05, 0.04, length(spot + vec2(0.0, 0.035)) - ink.radius);
    return over_shadow(colour, cover(-hole), 0.4 * shadow * (1.0 - ink.pencil));
}

fn over_shadow(colour: vec3<f32>, covered: f32, shadow: f32) -> vec4<f32> {
    let alpha = mix(shadow, 1.0, covered);
    return vec4(colour * covered / max(alpha, 0.001), alpha);
}

// The distance to the sign on a disc.
fn disc_sign(point: vec2<f32>, is_cross: bool) -> f32 {
    return 0.56 * select(ring(point / 0.56), cross_mark(point / 0.56), is_cross) - ink.pen;
}

// One of Gravity's discs: a dish with a raised rim, and its side's sign embossed in the middle.
fn disc(point: vec2<f32>, is_cross: bool, graphite: f32) -> vec3<f32> {
    let relief = 1.0 - ink.pencil;
    let dish = length(point) - 0.72 * ink.radius;
    let slope = cover(abs(dish) - 0.011) * point.y / ink.radius;
    let shadow = cover(disc_sign(point + vec2(0.0, 0.016), is_cross));
    let light = 0.2 * point.y - 0.09 * cover(dish) - 0.45 * slope - 0.25 * shadow;
    let shaded = mix(ink.colour.rgb * (1.0 + relief * light), ink.trim_colour.rgb, 0.4 * hatching(point));
    return mix(shaded, ink.line_colour.rgb, cover(disc_sign(point, is_cross)) * graphite);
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
fn goban(point: vec2<f32>, edge: f32) -> vec3<f32> {
    let across = point.x + 0.5 * bumps(vec2(0.25, 0.12) * point);
    let grain = 0.55 * bumps(vec2(1.3 * across, 0.05 * point.y)) + 0.45 * bumps(vec2(9.0 * across, 0.25 * point.y));
    var colour = ink.colour.rgb * mix(vec3(0.88, 0.84, 0.78), vec3(1.07, 1.08, 1.1), grain);
    colour *= 1.0 - 0.3 * saturate(1.0 + edge / max(0.05, 1.5 * pixel));

    let half = 0.5 * ink.size - 0.5;
    let crossing = clamp(round(point + half), vec2(0.0), 2.0 * half) - half;
    let width = whole(2.0 * ink.pen);
    let gap = rules(point, crossing, width);
    // The frame grows outwards from the outer lines, by as much again.
    let ends = max(snap(-half - 0.5 * width) - point, point - snap(half - 0.5 * width) - width);
    let beyond = max(ends.x, ends.y);
    let ruled = max(min(min(gap.x, gap.y), -beyond), beyond - width);
    let inset = select(2.0, 3.0, min(ink.size.x, ink.size.y) > 12.5);
    let is_star = all(abs(abs(crossing) - half + inset) < vec2(0.25)) || length(crossing) < 0.25;
    let star = select(1.0, length(gap + 0.5 * width) - max(0.09, 2.0 * pixel), is_star);
    // A line that had to be widened to a pixel is paler for it.
    let weight = clamp(2.0 * ink.pen / width + 0.1, 0.7, 1.0);
    return mix(colour, ink.line_colour.rgb, max(weight * cover(ruled), cover(star)) * ink.progress);
}

// A stone lit from the upper left, over its shadow. It comes down onto the board as it is drawn.
fn stone(point: vec2<f32>) -> vec4<f32> {
    let height = 1.0 - ink.progress;
    let radius = ink.radius * (1.0 + 0.14 * height);
    let spot = point / radius;
    let normal = normalize(vec3(0.8 * spot, sqrt(max(1.0 - dot(spot, spot), 0.0)) + 0.35));
    let lit = saturate(dot(normal, normalize(vec3(-0.42, 0.5, 0.76))));
    let colour = ink.colour.rgb * (0.46 + 0.58 * lit) + 0.03 * pow(lit, 5.0) + 0.09 * pow(lit, 40.0);
    let shadow = 0.5 * (1.0 - smoothstep(-0.07, 0.07, distance(point, vec2(0.03, -0.05)) - ink.radius));
    let drawn = over_shadow(colour, cover(length(point) - radius), shadow * ink.pen);
    return vec4(drawn.rgb, drawn.a * ink.colour.a * saturate(4.0 * ink.progress));
}

// Dashes about seven pixels apart, a whole number of them to each `span` of an outline.
fn dashes(outline: f32, along: f32, span: f32) -> f32 {
    let period = span / max(round(span / (7.0 * pixel)), 1.0);
    return max(outline, (abs(fract(along / period + 0.5) - 0.5) - 0.27) * period);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let point = (mesh.uv - 0.5) * vec2(ink.size.x, -ink.size.y);
    pixel = length(vec2(dpdx(point.x), dpdy(point.x)));
    here = point;
    on_screen = vec2(mesh.position.x, -mesh.position.y);
    let by_hand = point + ink.pencil * 0.022 * waver(4.0 * point.yx + ink.seed * vec2(1.0, 2.7));
    let graphite = 1.0 - ink.pencil * 0.3 * tooth(mesh.position.xy);
    let pen = ink.pen * (1.0 - ink.pencil * (0.3 + 0.12 * sin(7.0 * point.x + 5.0 * point.y + ink.seed)));
    let inner = 0.5 * ink.size - INSET;
    let centre = vec2(0.0);
    var colour = vec4(ink.colour.rgb, ink.colour.a * graphite);
    var outside: f32;
    // The second term is always 0. Mesa 22's software renderer recompiles a shader that branches on
    // uniforms alone for every draw, and leaks about a megabyte a frame in doing so.
    switch ink.outline + u32(mesh.uv.x > 2.0) {
        case 0u: {
            let plain = min(mix(0.025, 0.006, ink.pencil) * min(ink.size.x, ink.size.y), 0.25);
            let radius = select(plain, CORNER + INSET + ink.border, ink.border > 0.0);
            outside = rounded_box(point, centre, 0.5 * ink.size, radius);
            colour = vec4(board(outside, by_hand, graphite), 1.0);
        }
        case 1u: { outside = cross_mark(by_hand) - pen; }
        case 2u: { outside = ring(by_hand) - pen; }
        case 3u: {
            let end = vec2(0.5 * (ink.size.x - ink.size.y) + ink.radius, 0.0);
            outside = segment(by_hand, -end, end, ink.progress) - pen;
        }
        case 4u: {
            outside = rounded_box(by_hand, centre, inner, max(CORNER, ink.radius));
            colour.a *= 1.0 - 0.6 * hatching(by_hand);
        }
        case 5u: {
            let half = 0.5 * select(whole(2.0 * max(pen, pixel)), 2.0 * max(pen, pixel), ink.pencil > 0.0);
            outside = abs(rounded_box(by_hand, centre, inner + 0.02, CORNER + 0.02) + half) - half;
        }
        case 6u: {
            let frame = abs(rounded_box(point, centre, vec2(0.42), 0.0) + 0.5 * pixel) - 0.5 * pixel;
            outside = dashes(frame, min(abs(point.x), abs(point.y)), 0.42);
        }
        case 7u: {
            outside = rounded_box(point, centre, 0.5 * ink.size, 0.16);
            colour = vec4(goban(point, outside), 1.0);
        }
        case 8u: { return stone(point); }
        case 9u: { outside = abs(length(mix(point, by_hand, 0.5)) - ink.radius) - max(ink.pen, 0.7 * pixel); }
        case 10u: { outside = length(point) - ink.radius; }
        case 11u: {
            let circle = abs(length(point) - ink.radius) - 0.6 * pixel;
            outside = dashes(circle, atan2(point.y, point.x) * ink.radius, TAU * ink.radius);
        }
        case 12u: {
            outside = rounded_box(point, centre, 0.5 * ink.size, 0.32);
            colour = rack(outside, by_hand, graphite);
        }
        case 13u, 14u: {
            outside = length(point) - ink.radius;
            colour = vec4(disc(mix(point, by_hand, 0.5), ink.outline == 13u, graphite), ink.colour.a);
        }
        case 15u: {
            let end = vec2(0.5 * (ink.size.x - ink.size.y), 0.0);
            let nearest = round((point.x + end.x) / ink.period) * ink.period - end.x;
            let hole = distance(point, vec2(nearest, 0.0)) - ink.radius;
            outside = max(segment(point, -end, end, ink.progress) - ink.pen, -hole);
        }
        case 16u: {
            let hole = distance(point, nearest_square(1.0)) - ink.radius;
            outside = max(rounded_box(point, centre, 0.5 * ink.size, 0.5), -hole);
        }
        default: {
            let gap = rules(point, centre, 2.0 * ink.pen);
            outside = select(gap.x, gap.y, ink.size.x > ink.size.y);
        }
    }
    return vec4(colour.rgb, colour.a * cover(outside));
}

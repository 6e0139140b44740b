//! The one material, whose shader draws every figure from its distance field.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

const SHADER: Handle<Shader> = uuid_handle!("7b1c5c0e-3f6a-4d0b-9a57-52d1c8e4a6f3");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/shaders/ink.wgsl"), "ink.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Ink>::default());
}

/// The shader's cases, in its order.
#[derive(Clone, Copy)]
pub enum Outline {
    Grid,
    Cross,
    Ring,
    Stroke,
    Tile,
    Frame,
    DashedFrame,
    Goban,
    Stone,
    Circle,
    Spot,
    DashedCircle,
    Rack,
    CrossDisc,
    RingDisc,
    /// A stroke that leaves out the holes on its way.
    Links,
    /// A column of Gravity's frame, without its holes.
    Column,
    Hairline,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug, Default, PartialEq)]
pub struct Ink {
    #[uniform(0)]
    pub colour: LinearRgba,
    /// The colour of a grid's lines, or of the sign on a disc.
    #[uniform(0)]
    pub line_colour: LinearRgba,
    /// The colour of Ultimate's tray, or of the paper under pencil strokes.
    #[uniform(0)]
    pub trim_colour: LinearRgba,
    /// The size of the quad, in cells.
    #[uniform(0)]
    pub size: Vec2,
    /// How far a board reaches beyond its cells.
    #[uniform(0)]
    pub border: f32,
    /// The radius of a round figure or of a hole. For a stroke, how far it overshoots its cells.
    #[uniform(0)]
    pub radius: f32,
    /// The side of a small board, or the distance from one link to the next. Otherwise 0.
    #[uniform(0)]
    pub period: f32,
    /// How much of the figure has been drawn, from 0 to 1.
    #[uniform(0)]
    pub progress: f32,
    /// The pen's half width, in cells. For a stone, the strength of its shadow.
    #[uniform(0)]
    pub pen: f32,
    /// 1 for a pencil in an unsteady hand, and otherwise 0.
    #[uniform(0)]
    pub pencil: f32,
    /// Makes each pencil mark differ from the others.
    #[uniform(0)]
    pub seed: f32,
    #[uniform(0)]
    pub outline: u32,
}

impl Material2d for Ink {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

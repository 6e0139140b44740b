//! The keyboard's shortcuts. A feature binds its own, and the tooltips and the help sheet follow.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::overlay::Overlay;
use super::redraw::Redraw;
use super::stage::Stage;
use super::stroke::{Key, Stroke, meant_key};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bindings>().add_message::<WindowEvent>();
    app.add_systems(Update, read_keys.in_set(Stage::Input));
}

#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    pub stroke: Stroke,
    /// The message that says what it does. The help sheet leaves out a shortcut that has none.
    pub description: Option<&'static str>,
    repeats: bool,
}

impl Shortcut {
    pub const fn new(stroke: Stroke, description: &'static str) -> Self {
        Self { stroke, description: Some(description), repeats: false }
    }

    /// The same, going on for as long as the key is held.
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// One that the help sheet does not list, such as a second stroke for the same thing.
    pub const fn unlisted(stroke: Stroke) -> Self {
        Self { stroke, description: None, repeats: false }
    }
}

type Condition = fn(&World) -> bool;

struct Binding {
    shortcut: Shortcut,
    condition: Option<Condition>,
    send: Box<dyn Fn(&mut World) + Send + Sync>,
}

#[derive(Resource, Default)]
pub struct Bindings(Vec<Binding>);

impl Bindings {
    pub fn shortcuts(&self) -> impl Iterator<Item = Shortcut> {
        self.0.iter().map(|binding| binding.shortcut)
    }

    fn add(
        &mut self,
        shortcut: Shortcut,
        condition: Option<Condition>,
        message: impl Message + Clone,
    ) {
        let send = Box::new(move |world: &mut World| _ = world.write_message(message.clone()));
        self.0.push(Binding { shortcut, condition, send });
    }

    /// A binding whose condition holds outranks one that has none.
    fn find(&self, stroke: Stroke, world: &World) -> Option<&Binding> {
        let candidates = || self.0.iter().filter(|binding| binding.shortcut.stroke == stroke);
        let holds = |binding: &&Binding| binding.condition.is_some_and(|holds| holds(world));
        candidates().find(holds).or_else(|| candidates().find(|it| it.condition.is_none()))
    }
}

pub trait BindShortcut {
    /// Makes `shortcut` send `message`.
    fn bind(&mut self, shortcut: Shortcut, message: impl Message + Clone) -> &mut Self;

    /// The same, only while `condition` holds.
    fn bind_if(
        &mut self,
        condition: Condition,
        shortcut: Shortcut,
        message: impl Message + Clone,
    ) -> &mut Self;
}

impl BindShortcut for App {
    fn bind(&mut self, shortcut: Shortcut, message: impl Message + Clone) -> &mut Self {
        self.world_mut().resource_mut::<Bindings>().add(shortcut, None, message);
        self
    }

    fn bind_if(
        &mut self,
        condition: Condition,
        shortcut: Shortcut,
        message: impl Message + Clone,
    ) -> &mut Self {
        self.world_mut().resource_mut::<Bindings>().add(shortcut, Some(condition), message);
        self
    }
}

#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    /// Notes a modifier going down or up, and returns the stroke of any other key that is pressed.
    fn read(&mut self, input: &KeyboardInput) -> Option<Stroke> {
        use KeyCode::*;
        let pressed = input.state.is_pressed();
        match meant_key(input) {
            ControlLeft | ControlRight | SuperLeft | SuperRight => self.command = pressed,
            ShiftLeft | ShiftRight => self.shift = pressed,
            AltLeft | AltRight => self.alt = pressed,
            _ if pressed && !self.alt => {
                return Some(Stroke {
                    key: Key::of(input),
                    command: self.command,
                    shift: self.shift,
                });
            }
            _ => {}
        }
        None
    }
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Modifiers>,
    overlay: Res<Overlay>,
    mut commands: Commands,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = Modifiers::default(),
            WindowEvent::KeyboardInput(input) => {
                let Some(stroke) = held.read(input) else { continue };
                let is_for_overlay = overlay.is_typing
                    || overlay.captures_input
                    || (overlay.has_focus && stroke.key.operates_controls());
                if !is_for_overlay {
                    let is_repeat = input.repeat;
                    commands.queue(move |world: &mut World| press(world, stroke, is_repeat));
                }
            }
            _ => {}
        }
    }
}

fn press(world: &mut World, stroke: Stroke, is_repeat: bool) {
    world.resource_scope(|world, bindings: Mut<Bindings>| {
        // Some layouts need Shift for a digit or a plus.
        let strokes = [stroke, Stroke { shift: false, ..stroke }];
        let binding = strokes.into_iter().find_map(|stroke| bindings.find(stroke, world));
        if let Some(binding) = binding.filter(|binding| binding.shortcut.repeats || !is_repeat) {
            (binding.send)(world);
            world.resource::<Redraw>().now();
        }
    });
}

//! bevy_egui publishes the controls, but does not pass on what a screen reader does with them.
//! It also leaves the window without a name.

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    let system =
        forward_requests.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, system).add_systems(Last, ask_for_frame);
    let system = name_window
        .after(EguiPostUpdateSet::ProcessOutput)
        .before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, system);
}

fn name_window(mut output: Single<&mut EguiOutput>, window: Single<&Window>) {
    let mut nodes = output.platform_output.accesskit_update.iter_mut().flat_map(|it| &mut it.nodes);
    if let Some((_, root)) = nodes.find(|(_, node)| node.role() == egui::accesskit::Role::Window) {
        root.set_label(window.title.as_str());
    }
}

/// Bevy hands over a request late in the frame, so egui gets it only in the next.
fn ask_for_frame(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}

fn forward_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}

#[cfg(test)]
mod tests {
    use bevy_egui::EguiContext;

    use super::*;
    use crate::app::tests::upstream::{app_with, egui_events, plain_app, screen_readers_click};

    fn egui_hears_of_a_click(mut app: App) -> bool {
        let click = screen_readers_click();
        app.world_mut().write_message(ActionRequest(click.clone()));
        egui_events(&mut app).contains(&egui::Event::AccessKitActionRequest(click))
    }

    fn window_name(mut app: App) -> Option<String> {
        let world = app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().title = "Game".into();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        app.update();
        let world = app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let update = output.platform_output.accesskit_update.as_ref().unwrap();
        let root = update.tree.as_ref().unwrap().root;
        update.nodes.iter().find(|(id, _)| *id == root).unwrap().1.label().map(str::to_owned)
    }

    #[test]
    fn upstream_publishes_a_window_without_a_name() {
        assert_eq!(window_name(plain_app()), None);
    }

    #[test]
    fn the_window_is_named_by_its_title() {
        assert_eq!(window_name(app_with(plugin)).unwrap(), "Game");
    }

    #[test]
    fn upstream_ignores_a_screen_readers_click() {
        assert!(!egui_hears_of_a_click(plain_app()));
    }

    #[test]
    fn a_screen_readers_click_reaches_egui() {
        assert!(egui_hears_of_a_click(app_with(plugin)));
    }

    #[test]
    fn a_click_gets_a_frame_in_which_egui_hears_of_it() {
        let mut app = app_with(plugin);
        app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        app.world_mut().run_schedule(Last);
        assert!(app.world().resource::<Messages<RequestRedraw>>().is_empty());
        app.world_mut().write_message(ActionRequest(screen_readers_click()));
        app.world_mut().run_schedule(Last);
        assert!(!app.world().resource::<Messages<RequestRedraw>>().is_empty());
    }
}

//! The dialogs that the features have. The shell draws them all, over everything else.

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

#[derive(Resource, Clone, Default)]
struct Dialogs(Vec<SystemId<InMut<'static, Ui>>>);

pub trait AddDialog {
    /// `system` runs in every pass of the overlay, and draws its dialog while that is open.
    fn add_dialog<Marker>(
        &mut self,
        system: impl IntoSystem<InMut<'static, Ui>, (), Marker> + 'static,
    ) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<Marker>(
        &mut self,
        system: impl IntoSystem<InMut<'static, Ui>, (), Marker> + 'static,
    ) -> &mut Self {
        let system = self.register_system(system);
        self.world_mut().get_resource_or_init::<Dialogs>().0.push(system);
        self
    }
}

pub fn show_all(world: &mut World, ui: &mut Ui) {
    for dialog in world.resource::<Dialogs>().0.clone() {
        world.run_system_with(dialog, ui).expect("a dialog's resources exist from the start");
    }
}

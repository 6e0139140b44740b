//! Bevy's defaults suit a game that draws all the time and has little to do in the background.

use bevy::app::{
    PluginGroupBuilder, TaskPoolOptions, TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin,
};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

pub fn for_sleeping_window(window: Window, job_threads: usize) -> PluginGroupBuilder {
    // Bevy would give background work one thread on a small machine, so one job would hold up all.
    let task_pool_options = TaskPoolOptions {
        io: threads(1),
        compute: threads(1),
        async_compute: threads(job_threads),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        // iroh logs errors when a line is hung up. What matters of that is said in the window.
        .set(LogPlugin { level: Level::ERROR, filter: "iroh=off".into(), ..default() })
        // Pipelining shows every click a frame late.
        .disable::<PipelinedRenderingPlugin>()
        // Its handler would leave a sleeping window deaf to Ctrl-C, and files survive any kill.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn threads(count: usize) -> TaskPoolThreadAssignmentPolicy {
    TaskPoolThreadAssignmentPolicy {
        min_threads: count,
        max_threads: count,
        percent: 0.0,
        on_thread_spawn: None,
        on_thread_destroy: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn upstream_gives_background_work_one_thread_on_four_cores() {
        let policy = TaskPoolOptions::default().async_compute;
        assert_eq!((policy.min_threads, 4.0 * policy.percent), (1, 1.0));
    }

    #[test]
    fn upstream_pipelines_frames_and_handles_ctrl_c() {
        let plugins = DefaultPlugins.build();
        assert!(plugins.enabled::<PipelinedRenderingPlugin>());
        assert!(plugins.enabled::<TerminalCtrlCHandlerPlugin>());
    }
}

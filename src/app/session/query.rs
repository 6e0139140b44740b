use bevy::prelude::*;
use tictactree::Control;

use super::shown::Shown;
use crate::app::services::jobs::{Job, Jobs};

/// Findings that are worked out for some subject, and are dropped when the subject changes.
pub struct BackgroundQuery<Subject, Finding> {
    subject: Option<Subject>,
    /// It reports each finding, and a later one replaces the one before.
    pub job: Option<Job<(), Finding>>,
    pub finding: Option<Finding>,
    is_done: bool,
}

impl<Subject, Finding> Default for BackgroundQuery<Subject, Finding> {
    fn default() -> Self {
        Self { subject: None, job: None, finding: None, is_done: false }
    }
}

impl<Subject: PartialEq + Clone + Send + 'static, Finding: Send + 'static>
    BackgroundQuery<Subject, Finding>
{
    pub fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    /// Turns to `subject`, and takes in what has been found about it.
    pub fn follow(&mut self, subject: Option<Subject>) {
        if self.subject != subject {
            *self = Self { subject, ..default() };
        }
        let Some(job) = &mut self.job else { return };
        self.is_done = job.poll().is_some();
        self.finding = job.progress().last().or(self.finding.take());
        if self.is_done {
            self.job = None;
        }
    }

    /// Takes a finding that is already known, in place of any work.
    pub fn settle(&mut self, finding: Finding) {
        *self =
            Self { subject: self.subject.take(), job: None, finding: Some(finding), is_done: true };
    }

    /// Starts `work` unless it is done or under way. While the computer is to move, or help
    /// is off, it stops it.
    pub fn pursue(
        &mut self,
        shown: &Shown,
        jobs: &Jobs,
        work: impl AsyncFnOnce(Subject, &Control, &mut dyn FnMut(Finding)) + Send + 'static,
    ) {
        if shown.live.computer_to_move().is_some() || shown.is_help_off() {
            self.job = None;
        } else if self.job.is_none()
            && !self.is_done
            && let Some(subject) = self.subject.clone()
        {
            self.job = Some(
                jobs.start_reporting(async |control, report| work(subject, control, report).await),
            );
        }
    }
}

//! Shows what the session has to tell.

use egui::Context;

use super::Class;
use crate::present::{say, tr};
use crate::simulator::Notification;
use crate::ui::command::{Command, Export, Purpose};
use crate::ui::kit::widgets::capitalized;
use crate::ui::panels::drawer::Tab;
use crate::ui::panels::starter::reworded;
use crate::ui::panels::time::value_label;
use crate::ui::shell::app::App;

impl App {
    pub(in crate::ui) fn take_notifications(&mut self, context: &Context) {
        let Some(project) = &mut self.project else { return };
        for notification in project.session.take_notifications() {
            if let Some(notice) = self.react_to(notification) {
                self.notify(context, notice);
            }
        }
    }

    /// Returns the notice to show, if any.
    fn react_to(&mut self, notification: Notification) -> Option<String> {
        let project = self.project.as_mut()?;
        match notification {
            Notification::Problem(cause) => return Some(capitalized(&say(&cause))),
            Notification::WasReset => {
                project.view.stage.forget_input();
                project.view.stage.forget_answer();
            }
            Notification::StartedFromHere => return Some(tr!("started-from-here")),
            Notification::SteppingByTile => project.view.drawer.open(Tab::Inside),
            Notification::PausedAtTile => {
                project.view.drawer.open(Tab::Inside);
                return Some(tr!("stops-hit-tile"));
            }
            Notification::PausedOnCondition(test) => {
                let test = value_label(project.session.world(), &test);
                return Some(tr!("stops-became-true", test = test));
            }
            Notification::TestRecorded(test) => {
                if !project.view.starter.is_panel_open() {
                    let export = Export::new(&project.title(), ".test.json", test.text);
                    self.commands.push_back(Command::ChooseFile(Purpose::Export(export)));
                } else if let Err(cause) = project.attach_run(&test) {
                    return Some(capitalized(&say(&cause)));
                }
                return (!test.is_as_played).then(|| tr!("test-not-as-played"));
            }
            Notification::TestEnded(_) if self.class.as_mut().is_some_and(Class::end_replay) => {}
            Notification::TestEnded(differences) if differences.is_empty() => {
                return Some(tr!("test-verdict-passed"));
            }
            Notification::TestEnded(differences) => {
                let world = project.session.world();
                let lines = differences.iter().map(|it| reworded(world, it)).collect();
                self.report(tr!("test-verdict-failed"), lines);
            }
        }
        None
    }

    /// A request that shows nothing for long would seem to be lost.
    pub(in crate::ui) fn explain_waiting(&mut self, now: f64) {
        const SECONDS_UNEXPLAINED: f64 = 0.7;
        let words = || tr!("waiting-for-script");
        if !self.project.as_ref().is_some_and(|project| project.session.has_waiting_requests()) {
            if self.waiting_since.take().is_some() {
                self.notice.take_if(|(text, _)| *text == words());
            }
        } else if now - *self.waiting_since.get_or_insert(now) > SECONDS_UNEXPLAINED {
            self.notice.get_or_insert_with(|| (words(), now));
        }
    }
}

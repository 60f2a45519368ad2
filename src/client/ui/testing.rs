//! Runs one panel alone, with no app and no server, and works it by its labels as a screen reader would.

use std::sync::Arc;

use bevy::tasks::{AsyncComputeTaskPool, TaskPool};
use bevy_egui::egui::Ui;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::kit::{Kit, KitAccess};
use super::scale::PANEL_ROOM;
use super::{focus, theme};
use crate::client::prelude::*;
use crate::content::{Content, Sources};

/// Enough for a panel to open or to scroll.
const SETTLING_FRAMES: usize = 4;

pub(in crate::client) struct Bench<'a, A> {
    /// Its state is the last action that the panel returned.
    harness: Harness<'a, Option<A>>,
}

impl<'a, A> Bench<'a, A> {
    pub fn new(language: &str, mut show: impl FnMut(&mut Ui) -> Option<A> + 'a) -> Self {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let locale = Locale::new(Arc::new(Sources::default().load().unwrap()), vec![language.into()]);
        let mut is_themed = false;
        let frame = move |ui: &mut Ui, action: &mut Option<A>| {
            // Fonts take effect from the next pass.
            if !std::mem::replace(&mut is_themed, true) {
                ui.set_fonts(theme::fonts(&locale.content));
                theme::style(ui, &locale.content);
                return Kit::new(&locale, &default(), &default(), &default()).install(ui);
            }
            focus::silence_egui_keys(ui, false);
            *action = show(ui).or(action.take());
            focus::navigate(ui);
        };
        let mut harness = Harness::builder().with_size(PANEL_ROOM).build_ui_state(frame, None);
        harness.run_steps(SETTLING_FRAMES);
        Self { harness }
    }

    pub fn content(&self) -> Arc<Content> {
        self.harness.ctx.content()
    }

    pub fn has(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    /// Clicks the control with that label, and returns what the panel makes of it.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> Option<A> {
        let mut controls = self.harness.query_all_by_label(label);
        let control = controls.find(|node| !matches!(node.accesskit_node().role(), Role::Label | Role::Image));
        control.unwrap_or_else(|| panic!("no control is labelled {label:?}")).click();
        drop(controls);
        self.settle()
    }

    pub fn press(&mut self, nav: Nav) -> Option<A> {
        self.harness.ctx.controls(|controls| controls.press(nav));
        self.settle()
    }

    fn settle(&mut self) -> Option<A> {
        self.harness.run_steps(SETTLING_FRAMES);
        self.harness.state_mut().take()
    }
}

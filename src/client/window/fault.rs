//! The ways in which the window ends badly.

use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};

use crate::client::canvas::NoGraphics;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("There is no display to open a window on; start the game from a desktop, or run `slimeforge serve`.")]
    NoDisplay,
    #[error("The graphics could not be started ({0}); install a Vulkan, Metal, DirectX 12 or OpenGL 3.3 driver.")]
    NoGraphics(String),
    #[error("The graphics card stopped drawing ({0}); start the game again, or update the graphics driver.")]
    LostGraphics(String),
    #[error("The game ran into a bug; what went wrong is noted in {}.", log.display())]
    Crash { log: PathBuf },
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error: &RenderError, world: &mut World, _: &mut World| {
        let cause = error.description.lines().rfind(|line| !line.trim().is_empty()).map(str::trim);
        let cause = cause.map_or_else(|| format!("{:?}", error.ty), str::to_owned);
        let exit = world.resource::<Failure>().note(Fault::LostGraphics(cause));
        world.write_message(exit);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(Update, |none: If<Res<NoGraphics>>, failure: Res<Failure>, mut exit: MessageWriter<AppExit>| {
        let NoGraphics(cause) = none.clone();
        exit.write(failure.note(Fault::NoGraphics(cause)));
    });
}

/// Why the program is exiting with an error. Clones share it, so that it outlives the app.
#[derive(Resource, Clone, Default)]
pub(super) struct Failure(Arc<Mutex<Option<Box<dyn Error + Send + Sync>>>>);

impl Failure {
    /// Keeps the first reason that it is given, and returns the message that closes the window.
    pub fn note(&self, reason: impl Into<Box<dyn Error + Send + Sync>>) -> AppExit {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| reason.into());
        AppExit::error()
    }

    pub fn outcome_of(&self, play: impl FnOnce() -> AppExit) -> Result<(), Box<dyn Error>> {
        let exit = panic::catch_unwind(AssertUnwindSafe(play));
        let reason = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        match (reason, exit) {
            // wgpu panics as it lets go of a device that is lost, which is not the cause.
            (Some(reason), _) => Err(reason),
            (None, Err(panic)) => panic::resume_unwind(panic),
            // The thread that draws has panicked, or the display has gone.
            (None, Ok(AppExit::Error(_))) => Err(Fault::LostGraphics("the window was lost".into()).into()),
            (None, Ok(AppExit::Success)) => Ok(()),
        }
    }
}

/// Bevy panics where there is no display, and offers no way to ask first.
pub(super) fn without_panicking(start_engine: impl FnOnce()) -> Result<(), Fault> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(start_engine));
    panic::set_hook(hook);
    started.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        match cause.unwrap_or_default() {
            cause if cause.contains("event loop") => Fault::NoDisplay,
            cause => Fault::NoGraphics(cause.to_owned()),
        }
    })
}

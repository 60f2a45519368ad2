//! Tests that run the built program as a user would, each with its own saves and on a free loopback port.

mod accidents;
mod admin;
mod blacksmith;
mod client;
mod identity;
mod kills;
mod kills_in_a_story;
mod kills_in_the_garden;
mod kills_in_the_post;
mod layers;
mod process;
mod routes;
mod serve;
mod sharing;
mod tools;
#[cfg(feature = "client")]
mod window;
mod wire;
mod wire_encryption;

use std::process::Output;

use self::process::Home;

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

impl Home {
    fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// Runs a command that must succeed, and returns its standard output.
    #[track_caller]
    fn ok(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments:?}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.ok(arguments)).unwrap()
    }

    /// Runs a command that must fail without a panic, and give `cause` on standard error.
    #[track_caller]
    fn fails(&self, arguments: &[&str], cause: &str) {
        let output = self.run(arguments);
        let said = text(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)) && said.contains(cause), "{arguments:?}: {said}");
        assert_eq!(text(&output.stdout), "", "{arguments:?}");
    }

    /// A stopped world in which Ann has registered, with 1,000 points, and done nothing else.
    fn with_ann() -> Self {
        let home = Self::new();
        client::Client::register(&home.serve(&["--starting-points", "1000"]), "Ann");
        home
    }
}

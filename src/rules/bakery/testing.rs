//! The base game's economy, for tests.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Economy, EconomyDef};

pub(crate) const DAY: f64 = 86_400.0;

pub(crate) fn definition() -> EconomyDef {
    #[derive(Deserialize)]
    struct File {
        bakery: EconomyDef,
    }
    let file: File = ron::from_str(include_str!("../../../assets/content/bakery.ron")).expect("bakery.ron parses");
    file.bakery
}

pub(crate) fn economy() -> &'static Economy {
    static ECONOMY: LazyLock<Economy> = LazyLock::new(|| Economy::new(&definition()).expect("bakery.ron is sound"));
    &ECONOMY
}

#[track_caller]
pub(crate) fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance * expected.abs(),
        "{actual} is not within {tolerance} of {expected}"
    );
}

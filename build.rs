//! Rebuilds the binary when the base game that it embeds changes.

fn main() {
    // `include_dir!` tracks the files it found, but not new ones.
    println!("cargo::rerun-if-changed=assets");
}

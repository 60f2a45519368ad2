//! Each layer of `src` uses only those that docs/architecture.md lists beside it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, the other layers that it may use, and whether it may use Bevy.
const LAYERS: [(&str, &[&str], bool); 7] = [
    ("rules", &[], false),
    ("content", &["rules"], false),
    ("protocol", &["rules"], false),
    ("net", &["protocol", "rules"], true),
    ("store", &["content", "rules"], true),
    ("server", &["store", "net", "protocol", "content", "rules"], true),
    ("client", &["net", "protocol", "content", "rules"], true),
];
/// These put a player and a server together, so they may use anything, and no layer may use them.
const JOINERS: [&str; 3] = ["cli", "headless", "simulate"];

/// Words and single marks of punctuation, up to the file's own tests and without comments.
fn tokens(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    for line in code.lines() {
        let mut rest = line.split("//").next().unwrap_or_default().trim();
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()).max(first.len_utf8());
            tokens.push(&rest[..length]);
            rest = rest[length..].trim_start();
        }
    }
    tokens
}

/// The first name of each path in `a::b` or `{a::{b, c}, d}`.
fn first_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            "{" => depth += 1,
            "}" => depth -= 1,
            name if index == 0 || depth == 1 && matches!(tokens[index - 1], "{" | ",") => names.push(name),
            _ => {}
        }
        if depth == 0 {
            break;
        }
    }
    names
}

/// The top-level modules that a file names, and `bevy` if it names one of Bevy's crates. `depth` is how many `super`
/// lead from the file to the crate's root.
fn modules_used(source: &str, depth: usize) -> BTreeSet<String> {
    let (tokens, way_up) = (tokens(source), ["super", ":", ":"].repeat(depth));
    let mut used = BTreeSet::new();
    for at in 0..tokens.len() {
        match &tokens[at..] {
            ["crate", ":", ":", path @ ..] => used.extend(first_names(path)),
            [name, ":", ":", ..] if name.starts_with("bevy") => used.extend(["bevy"]),
            rest => used.extend(rest.strip_prefix(&way_up[..]).map(first_names).unwrap_or_default()),
        }
    }
    used.into_iter().map(str::to_owned).collect()
}

/// Every source file at or under `path`, but for those that are only tests.
fn source_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|stem| stem == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| source_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|it| *it == "rs").map(|_| path.to_owned())),
    }
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in source_files(&root) {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<_> = module.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        let Some((layer, allowed, may_use_bevy)) = LAYERS.iter().find(|(layer, ..)| *layer == module[0]) else {
            assert!(JOINERS.contains(&module[0]) || ["lib", "main"].contains(&module[0]), "{file:?} is in no layer");
            continue;
        };
        for used in modules_used(&fs::read_to_string(&file).unwrap().replace('\r', ""), module.len()) {
            // In a module that is written inside a file, `super` leads less far than the file's path says.
            let is_layer = LAYERS.iter().any(|(name, ..)| *name == used) || JOINERS.contains(&used.as_str());
            if is_layer && used != *layer && !allowed.contains(&used.as_str()) || used == "bevy" && !may_use_bevy {
                faults.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_town_and_the_engine_know_nothing_of_the_adventure() {
    let server = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/server");
    let mut files: Vec<_> = ["town", "engine"].iter().flat_map(|folder| source_files(&server.join(folder))).collect();
    assert!(!files.is_empty());
    files.retain(|file| tokens(&fs::read_to_string(file).unwrap()).contains(&"adventure"));
    assert!(files.is_empty(), "announce a fact for the adventure to observe: {files:#?}");
}

#[test]
fn every_way_of_naming_a_layer_is_seen() {
    let source = "
use crate::{net::{Link, Pipe}, store};
use super::super::server::Server;
use super::sibling;
pub(in crate::rules) fn f() -> bevy_egui::Id { crate::cli::main() } // crate::client
#[cfg(test)]
mod tests { use crate::headless; }";
    assert_eq!(Vec::from_iter(modules_used(source, 2)), ["bevy", "cli", "net", "rules", "server", "store"]);
}

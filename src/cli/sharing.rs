//! `slimeforge mod pack` and `mod list`.

use std::path::PathBuf;

use serde_json::json;

use super::surroundings::Surroundings;
use super::{Outcome, say};
use crate::content::{InstalledMod, Mod, Sources, UsedMod};
use crate::rules::text::plain;
use crate::server::stored_mods;

/// Check a mod and write it as one zip, to pass on
#[derive(Debug, clap::Args)]
pub(super) struct Pack {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The zip, or a folder for it, if not ID-VERSION.zip in the current folder
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

/// Show the mods that would load, in order, and those that would not
#[derive(Debug, clap::Args)]
pub(super) struct List {
    /// As this world has them turned on and off, and with any that it is missing
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn pack(pack: &Pack, sources: &Sources) -> Outcome {
    let (package, warnings) = sources.package(&pack.folder)?;
    warnings.iter().for_each(|warning| eprintln!("{warning}\n"));
    let path = match pack.out.clone() {
        Some(file) if !file.is_dir() && !file.to_string_lossy().ends_with(std::path::is_separator) => file,
        folder => folder.unwrap_or_default().join(format!("{}.zip", package.name())),
    };
    package.write(&path)?;
    let (id, version) = (&package.manifest().id, plain(&package.manifest().version));
    say(format_args!("packed `{id}` {version} into {}, with {}", path.display(), warnings.summary()))
}

pub(super) fn list(list: &List, here: &Surroundings) -> Outcome {
    let sources = here.sources_named(list.world.as_deref())?;
    let content = sources.load()?;
    content.warnings().iter().for_each(|warning| eprintln!("{warning}\n"));
    let world = list.world.as_deref().map(|name| here.world(name)).transpose()?;
    let missing = sources.missing(world.as_ref().map(stored_mods).unwrap_or_default(), &content);
    let installed = sources.installed_unchecked();
    let left_out = installed.iter().filter_map(|it| Some((it, why_left_out(it, content.mods())?)));
    if list.json {
        let left_out = left_out.map(|(it, reason)| {
            let (id, version) = it.manifest.as_ref().map(|manifest| (&manifest.id, &manifest.version)).unzip();
            json!({ "id": id, "version": version, "path": it.root.to_string_lossy(), "reason": reason })
        });
        let missing =
            missing.iter().map(|it| json!({ "id": it.id, "name": plain(&it.name), "version": plain(&it.version) }));
        return say(json!({
            "mods": content.mods().iter().map(describe).collect::<Vec<_>>(),
            "notLoaded": left_out.collect::<Vec<_>>(),
            "missing": missing.collect::<Vec<_>>(),
        }));
    }
    for (place, Mod { manifest, files, .. }) in (1..).zip(content.mods()) {
        let (id, version, name) = (&manifest.id, &manifest.version, &manifest.name);
        let author = if manifest.author.is_empty() { String::new() } else { format!(", by {}", manifest.author) };
        say(plain(&format!("{place}. {id} {version}: {name}{author} ({})", files.origin().unwrap_or("built in"))))?;
    }
    for (it, reason) in left_out {
        let what = it.manifest.as_ref().map_or(it.folder.clone(), |it| format!("{} {}", it.id, it.version));
        say(plain(&format!("{reason}: {what} ({})", it.root.display())))?;
    }
    missing.iter().try_for_each(|it| say(plain(&format!("missing: {} {}: {}", it.id, it.version, it.name))))
}

fn describe(Mod { manifest, files, .. }: &Mod) -> serde_json::Value {
    json!({
        "id": manifest.id,
        "name": plain(&manifest.name),
        "version": plain(&manifest.version),
        "format": manifest.format,
        "author": plain(&manifest.author),
        "licence": plain(&manifest.licence),
        "depends": manifest.depends,
        "optional": manifest.optional,
        "conflicts": manifest.conflicts,
        "path": files.origin(),
    })
}

fn why_left_out(installed: &InstalledMod, loaded: &[Mod]) -> Option<&'static str> {
    if loaded.iter().any(|it| it.files.origin() == Some(&*installed.root.to_string_lossy())) {
        None
    } else if !installed.enabled {
        Some("off")
    } else if installed.manifest.is_some() {
        Some("replaced")
    } else {
        Some("skipped")
    }
}

/// What a server says as it opens a world that lacks some of its mods.
pub(super) fn missing_notice(missing: &[UsedMod], sources: &Sources) -> Option<String> {
    let (first, choices) = (missing.first()?, sources.choices_file()?);
    let names: Vec<_> = missing.iter().map(|it| format!("`{}` {}", it.id, it.version)).collect();
    Some(plain(&format!(
        "This world has run with mods that are missing now: {}. Their progress lies dormant, but an upgrade that they \
         made dearer may complete, so a backup is made before its first run without them. Put them back, or turn them \
         off for this world with `(off: [{:?}])` in {}.",
        names.join(", "),
        first.id,
        choices.display(),
    )))
}

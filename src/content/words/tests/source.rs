//! The base game's English, held to what the program's source asks for.
//!
//! An id is always written as one whole string literal. The only ones that are built are `refused-CODE`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::content::tests::over_base;
use crate::content::words::locales::ENGLISH;

/// Each file under `folder` with its code, without tests and comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
            found.push((path.display().to_string(), code.filter(|row| !row.starts_with("//")).collect()));
        }
    }
    found
}

fn program() -> Vec<(String, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

fn is_id(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && !text.ends_with('-')
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte))
}

fn literals(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').filter(|text| is_id(text))
}

/// The arguments of each call that begins with `opening`.
fn calls<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    code.match_indices(opening).map(move |(at, _)| {
        let rest = &code[at + opening.len()..];
        let (mut arguments, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
        for (index, letter) in rest.char_indices() {
            match letter {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' if depth > 0 => depth -= 1,
                ',' | ')' if depth == 0 => {
                    arguments.push(rest[start..index].trim());
                    start = index + 1;
                    if letter == ')' {
                        break;
                    }
                }
                _ => {}
            }
        }
        arguments
    })
}

fn literal(argument: &str) -> Option<&str> {
    argument.strip_prefix('"')?.strip_suffix('"').filter(|id| is_id(id))
}

#[test]
fn english_has_every_line_that_the_source_asks_for_with_the_same_arguments() {
    let content = over_base([]).unwrap();
    let families: BTreeSet<_> = content.interface_ids().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let (mut faults, mut seen) = (BTreeSet::new(), 0);
    for (path, code) in program() {
        let mut ask = |id: &str, given: Option<BTreeSet<&str>>| {
            seen += 1;
            let Some(line) = content.locales.line(&ENGLISH, id) else {
                faults.insert(format!("{path}: there is no line `{id}`"));
                return;
            };
            let used: BTreeSet<_> = line.arguments.all.iter().map(String::as_str).collect();
            // A line that quotes another passes its arguments on.
            if let Some(given) =
                given.filter(|given| *given != used && (line.quotes.is_empty() || !given.is_superset(&used)))
            {
                faults.insert(format!("{path}: `{id}` is given {given:?}, but uses {used:?}"));
            }
        };
        for call in calls(&code, "say!(") {
            let names = call.iter().skip(2).filter_map(|argument| Some(argument.split_once(" =")?.0));
            call.get(1).and_then(|id| literal(id)).into_iter().for_each(|id| ask(id, Some(names.clone().collect())));
        }
        for call in calls(&code, "words.get(").chain(calls(&code, "locale.get(")) {
            literal(call[0]).into_iter().for_each(|id| ask(id, Some(BTreeSet::new())));
        }
        for call in calls(&code, "Refusal::new(") {
            literal(call[0]).into_iter().for_each(|code| ask(&format!("refused-{code}"), None));
        }
        // An id in a table is known by its first word.
        if path.replace('\\', "/").contains("/src/client/") {
            let is_line = |text: &&str| text.split_once('-').is_some_and(|(family, _)| families.contains(family));
            let is_code = |text: &&str| content.locales.line(&ENGLISH, &format!("refused-{text}")).is_some();
            literals(&code).filter(|it| is_line(it) && !is_code(it)).for_each(|id| ask(id, None));
        }
    }
    assert!(seen > 5 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn english_has_no_line_that_the_source_does_not_ask_for() {
    let (content, program) = (over_base([]).unwrap(), program());
    let mut written: BTreeSet<&str> = program.iter().flat_map(|(_, code)| literals(code)).collect();
    let english = content.locales.get(&ENGLISH).unwrap();
    written.extend(english.lines.values().flat_map(|line| &line.quotes).map(|(id, _)| id.as_str()));
    let is_asked_for =
        |id: &str| written.contains(id) || id.strip_prefix("refused-").is_some_and(|it| written.contains(it));
    let unused: Vec<_> =
        content.interface_ids().filter(|id| !is_asked_for(id) || content.texts.get(id).is_some()).collect();
    assert!(unused.is_empty(), "unused, or the id of a text in the content: {unused:#?}");
}

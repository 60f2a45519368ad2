//! "Did you mean" for misspelt names.

/// Comparing names takes quadratic time, and nobody mistypes one longer than this.
const MAX_COMPARED_BYTES: usize = 64;
const MAX_COMPARED_NAMES: usize = 5000;
const MAX_LISTED: usize = 16;

/// The name that `wrong` is most likely a slip for.
pub(super) fn closest<S: AsRef<str>>(wrong: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    // One number is no misspelling of another.
    if wrong.len() > MAX_COMPARED_BYTES || wrong.parse::<i64>().is_ok() {
        return None;
    }
    let wrong = wrong.to_lowercase();
    let allowed = (wrong.chars().count() / 3).max(1);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let edits = strsim::osa_distance(&wrong, &name);
        let is_part = wrong.len().min(name.len()) >= 4 && (name.contains(&wrong) || wrong.contains(&name));
        (edits <= allowed || is_part).then_some(edits)
    };
    names
        .into_iter()
        .take(MAX_COMPARED_NAMES)
        .filter(|name| name.as_ref().len() <= MAX_COMPARED_BYTES)
        .filter_map(|name| Some((distance(name.as_ref())?, name)))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, name)| name)
}

/// A hint that gives the closest name, or else the choices.
pub(super) fn hint<S: AsRef<str>>(wrong: &str, names: impl IntoIterator<Item = S>) -> String {
    let names: Vec<S> = names.into_iter().take(MAX_COMPARED_NAMES).collect();
    match closest(wrong, &names) {
        Some(name) => format!("did you mean `{}`?", name.as_ref()),
        None if names.is_empty() => "there are none to choose from".to_owned(),
        None => format!("the choices are {}", list(&names)),
    }
}

/// Such as "`a`, `b` and `c`".
pub(super) fn list<S: AsRef<str>>(names: &[S]) -> String {
    let mut quoted: Vec<String> = names.iter().take(MAX_LISTED).map(|name| format!("`{}`", name.as_ref())).collect();
    if names.len() > MAX_LISTED {
        quoted.push(format!("{} more", names.len() - MAX_LISTED));
    }
    let last = quoted.pop().unwrap_or_default();
    if quoted.is_empty() { last } else { format!("{} and {last}", quoted.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_recognised_and_strangers_get_the_choices() {
        let names = ["need", "name", "gum_machine"];
        assert_eq!(hint("nede", names), "did you mean `need`?");
        assert_eq!(hint("NAME", names), "did you mean `name`?");
        assert_eq!(hint("machine", names), "did you mean `gum_machine`?");
        assert_eq!(hint("price", names), "the choices are `need`, `name` and `gum_machine`");
        assert_eq!(hint("43", ["42", "121"]), "the choices are `42` and `121`");
    }
}

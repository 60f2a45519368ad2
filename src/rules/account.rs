//! What may name an account, and what may guard one.

pub(crate) const MAX_NAME: usize = 20;
pub(crate) const NAME_RULE: &str = "3 to 20 letters, digits or _ (A to Z, without accents)";

pub(crate) fn is_valid_name(name: &str) -> bool {
    (3..=MAX_NAME).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

pub(crate) fn is_valid_password(password: &str) -> bool {
    (6..=50).contains(&password.chars().count())
}

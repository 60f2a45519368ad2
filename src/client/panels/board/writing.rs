//! Writing a post.

use super::BoardAction;
use crate::client::panels::forms::{to_wire, too_long};
use crate::client::ui::prelude::*;
use crate::rules::board::LONGEST_TITLE;

#[derive(Default)]
pub(super) struct Draft {
    pub title: String,
    pub text: String,
}

pub(super) fn show(ui: &mut Ui, draft: &mut Draft, may_post: bool) -> Option<BoardAction> {
    let (words, longest, mut is_posted) = (ui.words(), ui.content().boards.longest_text, false);
    Field::new(&mut draft.title, words.get("board-post-title"), LONGEST_TITLE).take_focus().entered(ui);
    let mut page = ui.footer(|ui| {
        let refusal = (!may_post).then(|| words.get("refused-post-too-soon"));
        let is_blank = draft.title.trim().is_empty() || draft.text.trim().is_empty();
        let refusal = refusal.or_else(|| is_blank.then(|| words.get("refused-bad-post")));
        let refusal =
            refusal.or_else(|| (draft.title.trim().len() > LONGEST_TITLE).then(|| words.get("board-title-too-long")));
        let refusal = refusal.or_else(|| too_long(ui, &to_wire(&draft.text), longest));
        is_posted = Button::new(words.get("board-post")).height(54.0).unless(refusal).pressed(ui);
    });
    Field::new(&mut draft.text, words.get("board-post-text"), longest).page(&mut page);
    is_posted.then_some(BoardAction::Post)
}

//! Achievements, by category.

use super::PAGE;
use crate::client::ui::prelude::*;

const PER_PAGE: usize = 10;
const MAX_CATEGORIES: usize = 8;

pub(super) fn draw(
    mut c: Canvas,
    (mine, content): (Res<Adventure>, Res<ActiveContent>),
    mut place: Local<(usize, usize)>,
) {
    super::begin(&mut c, Panel::Achievements);
    let (p, (chosen, page)) = (c.palette(), &mut *place);
    let mut categories = indexmap::IndexMap::<&str, Vec<_>>::new();
    for (id, achievement) in &content.achievements {
        let has_room = categories.len() < MAX_CATEGORIES - 1 || categories.contains_key(achievement.category.as_str());
        let category = if has_room && !achievement.category.is_empty() { &achievement.category } else { "Other" };
        categories.entry(category).or_default().push((achievement, mine.journal.achievements.contains(id)));
    }
    for (index, (name, entries)) in categories.iter().enumerate() {
        let row = rect(PAGE.left() + 4.0, PAGE.top() + 4.0 + 58.0 * index as f32, 216, 50);
        if index == *chosen {
            c.start_here();
        }
        if c.choice(row, index == *chosen).clicked {
            (*chosen, *page) = (index, 0);
        }
        let won = entries.iter().filter(|(_, is_won)| *is_won).count();
        c.row(row, if won == entries.len() { Row::Complete } else { Row::Plain }, index == *chosen);
        c.text(row.left() + 14.0, row.center().y, bold(16, p.ink).fit(130), name);
        c.text(row.right() - 12.0, row.center().y, bold(14, p.title).right(), format!("{won} / {}", entries.len()));
    }
    let Some((_, entries)) = categories.get_index(*chosen) else { return };
    let list = PAGE.with_min_x(346.0);
    let shown = c.paged(list, pos2(list.center().x, 614.0), page, entries.len(), PER_PAGE);
    for (index, (achievement, is_won)) in entries[shown].iter().enumerate() {
        let row = rect(list.left() + 417.0 * (index % 2) as f32, list.top() + 4.0 + 85.0 * (index / 2) as f32, 409, 78);
        let (left, reached) = (row.left() + 80.0, mine.journal.stat(achievement.stat).min(achievement.reach));
        c.row(row, if *is_won { Row::Complete } else { Row::Plain }, false);
        c.tile(rect(row.left() + 9.0, row.top() + 9.0, 60, 60), &achievement.sprite, index);
        c.text(left, row.top() + 18.0, bold(16, p.ink).fit(280), &achievement.name);
        c.text(
            left,
            row.top() + 39.0,
            body(13, p.muted).fit(318),
            c.controls.spell_out(&achievement.about, &c.settings),
        );
        c.bar(
            rect(left, row.top() + 55.0, 200, 12),
            reached as f32 / achievement.reach as f32,
            if *is_won { p.complete } else { p.bar },
        );
        c.text(
            row.right() - 12.0,
            row.top() + 61.0,
            bold(12.5, p.title).right().fit(108),
            format!("{} / {}", short(reached as f64), short(achievement.reach as f64)),
        );
        if *is_won {
            c.icon("tick", rect(row.right() - 36.0, row.top() + 7.0, 26, 26));
        }
    }
}

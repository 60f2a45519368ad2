//! Writing a letter: its words, its paper and ink, and what goes with it.

use super::MailAction;
use crate::client::panels::forms::{pick_amount, pick_color, pick_name, to_wire, too_long};
use crate::client::panels::goods::icon;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Rgb;
use crate::rules::ids::Kind;
use crate::rules::transfer::Article;

const KINDS: [Kind; 4] = [Kind::Item, Kind::Outfit, Kind::Accessory, Kind::Tool];

pub(super) struct Desk<'a> {
    pub me: &'a Me,
    pub tint: Rgb,
    pub prices: &'a [Option<u32>],
    pub friends: Vec<&'a str>,
    pub is_posting: bool,
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub to: String,
    pub text: String,
    /// Both from 0.
    pub paper: u8,
    pub ink: u8,
    pub points: u32,
    pub present: Option<Article>,
}

pub(super) fn show(ui: &mut Ui, desk: &Desk, draft: &mut Draft) -> Option<MailAction> {
    let (p, words, content, mut is_sent) = (ui.palette(), ui.words(), ui.content(), false);
    let (rules, price) = (&content.mail, desk.prices.get(usize::from(draft.paper)).copied().flatten());
    draft.present.take_if(|it| desk.me.bag.get(it.kind, it.slot) != Some(it.goods));
    let [mut sheet, mut side] = ui.split([Width::Rest, Width::Fixed(470.0)]);

    pick_name(&mut sheet, &mut draft.to, &desk.friends);
    let mut page = sheet.footer(|ui| {
        let picked = pick_color(ui, &words.get("mail-ink"), &rules.inks, Some(draft.ink.into()));
        draft.ink = picked.map_or(draft.ink, |ink| ink as u8);
    });
    let fill = rules.papers.get(usize::from(draft.paper)).map_or(p.white, |paper| color(paper.color));
    let ink = rules.inks.get(usize::from(draft.ink)).map_or(p.ink, |ink| color(*ink));
    Field::new(&mut draft.text, words.get("mail-text"), rules.longest_text).colors(fill, ink).page(&mut page);

    let mut ui = side.footer(|ui| {
        let (cost, to) = (price.unwrap_or(0) + draft.points, draft.to.trim());
        let refusal = match price {
            _ if to.is_empty() || to.eq_ignore_ascii_case(&desk.me.name) => Some(words.get("mail-needs-name")),
            None => Some(words.get("mail-needs-paper")),
            Some(_) if cost > desk.me.points() => Some(say!(words, "vending-short", points = cost - desk.me.points())),
            Some(_) => too_long(ui, &to_wire(&draft.text), rules.longest_text),
        };
        let send = Button::new(say!(words, "mail-send", points = cost)).icon("icon_letter").height(54.0);
        is_sent = send.unless(refusal).enabled(!desk.is_posting).pressed(ui);
    });
    let ui = &mut ui;
    ui.grid(4, (0..).zip(&rules.papers), |ui, (number, paper)| {
        let price = desk.prices.get(usize::from(number)).copied().flatten();
        let look = if price.is_some() { RowKind::Plain } else { RowKind::Locked };
        let cell = Row::new(look, 72.0).cell(&paper.name, draft.paper == number).aside().show(ui, |ui| {
            ui.middle(|ui| {
                ui.gaps(0.0);
                ui.add(Icon::new(&paper.sprite, 38.0));
                let note = price.map_or_else(|| words.get("mail-paper-locked"), |price| words.number(price));
                ui.add(Text::small(note, p.ink).bold().center());
            });
        });
        draft.paper = if cell.response.clicked() { number } else { draft.paper };
    });
    pick_amount(ui, &mut draft.points, rules.most_points.into());
    let present = draft.present.map(|it| words.goods(&content, it.kind, it.goods).0);
    let caption =
        present.map_or_else(|| words.get("mail-no-present"), |name| say!(words, "mail-present", present = name));
    ui.add(Text::body(caption, p.ink).bold());
    let held = KINDS
        .into_iter()
        .flat_map(|kind| desk.me.bag.contents(kind).map(move |(slot, goods)| Article { kind, goods, slot }));
    Scroll::new("presents").show(ui, |ui| {
        ui.grid(6, held, |ui, article| {
            let (name, is_chosen) =
                (words.goods(&content, article.kind, article.goods).0, draft.present == Some(article));
            let cell = Row::new(RowKind::Plain, 60.0).cell(name, is_chosen).aside().show(ui, |ui| {
                ui.middle(|ui| ui.add(icon(&content, (article.kind, article.goods), desk.tint, 44.0)));
            });
            if cell.response.clicked() {
                draft.present = (!is_chosen).then_some(article);
            }
        });
    });
    is_sent.then_some(MailAction::Send)
}

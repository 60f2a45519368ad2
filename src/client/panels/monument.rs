//! A town's monument, with all who paid towards it; and the news that the town is complete.

use super::notice::{Notice, announce};
use crate::client::locale::shown_name;
use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::catalog::Use;
use crate::rules::civic::{CivicNews, CivicOrder, Monument, Roll};
use crate::rules::ids::RoomId;

/// The fireworks have the sky to themselves for this long.
const FIREWORKS_SECONDS: f32 = 6.5;
/// However many a server sends.
const MOST_LINES: usize = 99;

impl Panel {
    pub(crate) const MONUMENT: Self =
        Self::new("monument", plugin).also_at(|thing| matches!(thing, Use::Monument), "use-sign").for_heroes();
}

fn plugin(app: &mut App) {
    per_session::<Engraving>(app)
        .add_observer(|told: On<Told<reply::Civic>>, mut engraving: ResMut<Engraving>| {
            if let CivicNews::Roll(roll) = &told.news {
                engraving.0 = Some(Backers::of(roll));
            }
        })
        .add_systems(OnEnter(Panel::MONUMENT), ask);
    announce(app, town_complete);
    Panel::MONUMENT.draw_with(app, run);
}

/// None until the server has answered.
#[derive(Resource, Default)]
struct Engraving(Option<Backers>);

#[derive(Default)]
struct Backers {
    top: Vec<Standing>,
    others: u32,
    own: u64,
}

impl Backers {
    fn of(roll: &Roll) -> Self {
        let lines = roll.top.iter().take(MOST_LINES);
        let top =
            lines.map(|(name, tint, points)| Standing { name: shown_name(name), tint: *tint, score: *points as f64 });
        Self { top: top.collect(), others: roll.others, own: roll.own }
    }
}

struct MonumentView<'a> {
    monument: &'a Monument,
    backers: Option<&'a Backers>,
    name: &'a str,
}

fn town_complete(told: &reply::Civic, locale: &Locale) -> Option<Notice> {
    let CivicNews::TownComplete { town, backers } = &told.news else { return None };
    let monument = locale.content.civic.monuments.get(town);
    let title = say!(locale, "civic-town-complete", town = locale.room(&locale.content, *town));
    let story = locale.get(if monument.is_some() { "civic-town-monument" } else { "civic-town-story" });
    let notice = Notice::new(monument.map_or("icon_trophy", |it| &it.sprite), title, story);
    Some(notice.with_paragraph(locale.thanks(backers)).after(FIREWORKS_SECONDS))
}

/// That of this room, or else the first, for `--open`.
fn nearest<'a>(here: &Here, catalog: &'a Catalog) -> Option<(RoomId, &'a Monument)> {
    catalog.civic.monuments.iter().min_by_key(|(town, _)| **town != here.room()).map(|(town, it)| (*town, it))
}

fn ask(
    mut engraving: ResMut<Engraving>,
    (here, content, session): (Res<Here>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
) {
    let town = nearest(&here, &content).map(|(town, _)| town).filter(|_| session.is_newer_world());
    engraving.0 = town.is_none().then(Backers::default);
    town.into_iter().for_each(|town| requests.ask(request::Civic { order: CivicOrder::AskRoll { town } }));
}

fn run(
    mut gui: Gui,
    engraving: Res<Engraving>,
    (here, me, locale): (Res<Here>, Res<Me>, Res<Locale>),
    mut commands: Commands,
) {
    let Some((_, monument)) = nearest(&here, &locale.content) else { return commands.trigger(Panel::CLOSED.open()) };
    gui.show(|ui| show(ui, &MonumentView { monument, backers: engraving.0.as_ref(), name: &me.name }));
}

fn show(ui: &mut Ui, view: &MonumentView) {
    let (p, words, monument) = (ui.palette(), ui.words(), view.monument);
    Dialog::new(&monument.name, "star", 780.0).height(500.0).hints(Vec::new()).show(ui, |ui| {
        ui.gaps(ui.space().inset);
        let [mut stone, mut list] = ui.split([Width::Fixed(270.0), Width::Rest]);
        let area = rect(0, 0, stone.available_width(), 250);
        let easel = Easel::picture(&mut stone, area.size(), &monument.name);
        easel.sprite("fx_rays", area.center(), 0.6, 0.2 * stone.sway_seconds(), p.button);
        easel.icon(&monument.sprite, area.shrink(14.0));
        stone.add(Text::body(&monument.inscription, p.ink).center());
        if let Some(own) = view.backers.map(|it| it.own).filter(|own| *own > 0) {
            stone.footer(|ui| {
                ui.add(Text::small(words.get("monument-own"), p.muted).center());
                ui.centered_line(28.0, |ui| ui.add(Amount::new("coin", Text::heading(words.number(own), p.title))));
            });
        }
        Surface::inset(&list).fill(&mut list, |ui| {
            ui.pair(
                Text::strong(words.get("monument-backers"), p.ink),
                Text::small(words.get("monument-points"), p.muted),
            );
            let if_empty = words.get(if view.backers.is_some() { "monument-nobody" } else { "monument-reading" });
            let standings = Standings { standings: view.backers.map_or(&[], |it| &it.top), own: view.name, if_empty };
            match view.backers.map_or(0, |it| it.others) {
                0 => standings.show(ui, |points| words.number(points)),
                others => {
                    let more = Text::small(say!(words, "monument-others", count = others), p.muted).center();
                    standings.show(&mut ui.footer(|ui| _ = ui.add(more)), |points| words.number(points));
                }
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn a_long_roll_is_cut_short_and_its_names_are_made_plain() {
        let top = (0..500).map(|place| (format!("Ann\u{202E}{place}"), None, 1000 - place)).collect();
        let backers = Backers::of(&Roll { town: RoomId(42), top, others: 1200, own: 4321 });
        let bench = Bench::new("en", |ui| {
            let content = ui.content();
            let monument = &content.civic.monuments[&RoomId(42)];
            show(ui, &MonumentView { monument, backers: Some(&backers), name: "Pip" });
            None::<()>
        });
        assert_eq!(backers.top.len(), MOST_LINES);
        assert_eq!(["Ann0", "4,321", "and 1,200 more"].map(|label| bench.has(label)), [true; 3]);
    }
}

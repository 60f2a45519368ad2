//! The boons that an elite leaves, of which the player takes one.

use crate::client::model::per_session;
use crate::client::ui::prelude::*;
use crate::rules::hero::CHOICES;

/// It opens this late, so that a player who is still hopping does not choose by accident.
const DELAY_SECONDS: f32 = 1.0;

impl Panel {
    pub(crate) const BOONS: Self = Self::new("boons", plugin).unlisted().for_heroes();
}

fn plugin(app: &mut App) {
    let is_free = in_state(Panel::CLOSED).and_then(in_state(Screen::Playing));
    per_session::<Reminder>(app)
        .add_systems(Update, (notice_offer, open_when_due.run_if(is_free)).chain().in_set(ClientSystems::Decide))
        .add_systems(OnEnter(Panel::BOONS), |mut reminder: ResMut<Reminder>| reminder.seconds_left = None);
    Panel::BOONS.draw_with(app, run);
}

/// Opens the panel once for each offer in each hall.
#[derive(Resource, Default)]
struct Reminder {
    /// The hall's number and the count of boons held, while there is an offer.
    occasion: Option<(u32, usize)>,
    seconds_left: Option<f32>,
}

fn notice_offer(mine: Res<Adventure>, mut reminder: ResMut<Reminder>) {
    let hall = mine.hall.as_ref().filter(|hall| !hall.offer.is_empty() && !hall.by_itself);
    let occasion = hall.map(|hall| (hall.number, hall.boons.len()));
    if occasion != reminder.occasion {
        *reminder = Reminder { occasion, seconds_left: occasion.map(|_| DELAY_SECONDS) };
    }
}

fn open_when_due(
    mut reminder: ResMut<Reminder>,
    (time, next, controls): (Res<Time<Real>>, Res<NextState<Panel>>, Res<Controls>),
    mut commands: Commands,
) {
    let Some(left) = reminder.seconds_left.as_mut() else { return };
    *left -= time.delta_secs();
    if *left <= 0.0 && !controls.typing && matches!(*next, NextState::Unchanged) {
        commands.trigger(Panel::BOONS.open());
    }
}

fn run(mut gui: Gui, mine: Res<Adventure>, requests: Requests, mut commands: Commands) {
    let Some(hall) = mine.hall.as_ref().filter(|hall| !hall.offer.is_empty()) else {
        return commands.trigger(Panel::CLOSED.open());
    };
    if let Some(boon) = gui.show(|ui| show(ui, &hall.offer)) {
        requests.ask(request::ChooseBoon { boon });
        commands.trigger(Panel::CLOSED.open());
    }
}

/// Returns the boon that the player takes.
fn show(ui: &mut Ui, offer: &[String]) -> Option<String> {
    let (p, words, content, mut taken) = (ui.palette(), ui.words(), ui.content(), None);
    let boons = offer.iter().filter_map(|id| content.delving.boons.get_key_value(id)).take(CHOICES);
    Dialog::new(words.get("boon-title"), "sign_elite", 860.0).usual_hints(ui, None).show(ui, |ui| {
        ui.gaps(ui.space().inset);
        ui.add(Text::body(words.get("boon-about"), p.muted).center());
        ui.grid(CHOICES, boons.enumerate(), |ui, (index, (id, boon))| {
            Surface::inset(ui).show(ui, |ui| {
                ui.gaps(ui.space().gap);
                ui.add(Icon::new(&boon.sprite, ui.available_width()).tall(140.0).inset(12.0).in_pastel_slot(index));
                ui.add(Text::heading(&boon.name, p.ink).center());
                ui.add(Text::body(words.talent(boon), p.title).bold().center());
                if Button::new(words.get("perk-take")).pressed(ui) {
                    taken = Some(id.clone());
                }
            });
        });
    });
    taken
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn each_card_says_what_it_gives_and_the_keys_reach_it() {
        let offer = ["chilli", "dumpling", "espresso"].map(String::from);
        let mut bench = Bench::new("en", |ui| show(ui, &offer));
        assert!(bench.has("Chilli Heart") && bench.has("+25% damage"));
        bench.press(Nav::Right);
        assert_eq!(bench.press(Nav::Confirm).as_deref(), Some("dumpling"));
    }
}

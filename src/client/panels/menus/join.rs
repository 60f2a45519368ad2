//! Joining someone else's world: by invitation or address, or one that has been visited before.

use bevy_egui::EguiClipboard;

use super::form::{PlaceField, SlimeForm};
use crate::client::Destination;
use crate::client::session::{KnownWorld, KnownWorlds};
use crate::client::ui::prelude::*;
use crate::net::MAX_TICKET_CHARS;
use crate::rules::text::plain;

const MAX_PASSWORD: usize = 50;
const FORM_WIDTH: f32 = 728.0;
const RECENT_WIDTH: f32 = 300.0;

impl Panel {
    pub(crate) const JOIN: Self = Self::new("join", plugin).unlisted();
}

fn plugin(app: &mut App) {
    app.init_resource::<JoinForm>().add_systems(
        OnEnter(Panel::JOIN),
        |mut form: ResMut<JoinForm>, settings: Res<Settings>| {
            *form = JoinForm { slime: SlimeForm::new(&settings, settings.last_server.clone()), password: None };
        },
    );
    Panel::JOIN.draw_with(app, run);
}

#[derive(Resource, Default)]
struct JoinForm {
    slime: SlimeForm,
    password: Option<String>,
}

#[derive(Debug, PartialEq)]
enum JoinAction {
    Paste,
    Submit,
    /// By its place in the list.
    Revisit(usize),
}

fn run(
    mut gui: Gui,
    mut form: ResMut<JoinForm>,
    (known, locale): (Res<KnownWorlds>, Res<Locale>),
    clipboard: Option<ResMut<EguiClipboard>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let recent: Vec<_> = known.recent().collect();
    match gui.show(|ui| show(ui, &recent, &mut form)) {
        Some(JoinAction::Paste) => match clipboard.and_then(|mut clipboard| clipboard.get_text()) {
            Some(text) => form.slime.place = plain(&text).chars().take(MAX_TICKET_CHARS).collect(),
            None => commands.trigger(Toast::warning(locale.get("join-nothing-to-paste"))),
        },
        Some(JoinAction::Submit) => {
            commands.trigger(
                form.slime.connect(Destination::server(&form.slime.place, form.password.clone()), &mut settings),
            );
        }
        Some(JoinAction::Revisit(index)) => commands.trigger(recent[index].connect()),
        None => {}
    }
}

fn show(ui: &mut Ui, recent: &[&KnownWorld], form: &mut JoinForm) -> Option<JoinAction> {
    let width = FORM_WIDTH + if recent.is_empty() { 0.0 } else { RECENT_WIDTH };
    Dialog::new(ui.words().get("join-title"), "icon_people", width).height(500.0).usual_hints(ui, None).show(ui, |ui| {
        if recent.is_empty() {
            return show_form(ui, form);
        }
        let [mut main, mut side] = ui.split([Width::Rest, Width::Fixed(RECENT_WIDTH)]);
        show_form(&mut main, form).or(Surface::inset(ui).fill(&mut side, |ui| show_recent(ui, recent)))
    })
}

fn show_form(ui: &mut Ui, JoinForm { slime, password }: &mut JoinForm) -> Option<JoinAction> {
    let (p, words) = (ui.palette(), ui.words());
    let place = PlaceField { label: "join-place", hint: "join-place-hint", max_letters: MAX_TICKET_CHARS };
    let (tint, mut is_pasted) = (Roster::usual_tint(&slime.name, &ui.content()), false);
    let mut is_entered = slime
        .show(ui, tint, place, |ui| is_pasted = Button::new(words.get("join-paste")).face(p.parchment).pressed(ui));
    ui.line(ui.space().button, |ui| {
        ui.gaps(ui.space().margin);
        if ui.column_of(220.0, |ui| Toggle::new(words.get("join-old-account"), password.is_some()).flipped(ui)) {
            *password = password.is_none().then(String::new);
        }
        match password {
            Some(password) => {
                is_entered |= Field::new(password, words.get("join-password"), MAX_PASSWORD).secret().entered(ui)
            }
            None => _ = ui.column(|ui| ui.add(Text::small(words.get("join-no-password"), p.muted))),
        }
    });
    if password.is_some() {
        ui.add(Text::small(words.get("join-password-warning"), p.warning).bold().center());
    }
    let button =
        Button::new(words.get("join-submit")).unless(slime.place.trim().is_empty().then(|| words.get("join-no-place")));
    let mut is_submitted = false;
    ui.footer(|ui| is_submitted = slime.submit(ui, button.triggered(is_entered)));
    is_submitted.then_some(JoinAction::Submit).or(is_pasted.then_some(JoinAction::Paste))
}

fn show_recent(ui: &mut Ui, recent: &[&KnownWorld]) -> Option<JoinAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    ui.add(Text::strong(words.get("join-recent"), p.ink));
    Scroll::new("recent").show(ui, |ui| {
        for (index, world) in recent.iter().enumerate() {
            let caption = say!(words, "join-recent-as", slime = &world.slime, address = &world.address);
            if Button::new(&world.name).caption(caption).face(p.cream).height(58.0).pressed(ui) {
                action = Some(JoinAction::Revisit(index));
            }
        }
    });
    action
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn a_line_can_be_pasted_without_a_keyboard_and_an_empty_form_is_not_sent() {
        let mut form = JoinForm { slime: SlimeForm::new(&Settings::default(), String::new()), password: None };
        let mut bench = Bench::new("en", |ui| show(ui, &[], &mut form));
        assert_eq!(bench.click("Join"), None);
        assert_eq!(bench.click("Paste"), Some(JoinAction::Paste));
    }
}

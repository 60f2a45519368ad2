//! Fishing: the line, the gauge, and the log of every kind of fish.

use crate::client::model::per_session;
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::{Rgb, Use};
use crate::rules::fishing::{Catch, FishingLog, FishingNews, Target};

/// The pond's picture, and the bobber in it.
const POND: Rect = Rect { min: Pos2::ZERO, max: pos2(480.0, 326.0) };
const BOBBER: Pos2 = pos2(330.0, 248.0);
/// Where that picture lies in the panel's room.
const POND_CORNER: Pos2 = pos2(138.0, 116.0);
/// How long a catch or an escape stays on show.
const NEWS_SECONDS: f64 = 2.5;

impl Panel {
    pub(crate) const FISHING: Self =
        Self::new("fishing", plugin).only_at(|thing| *thing == Use::Pond, "fishing-use").for_heroes();
}

fn plugin(app: &mut App) {
    per_session::<Angler>(app)
        .add_systems(OnEnter(Panel::FISHING), |mut angler: ResMut<Angler>, requests: Requests| {
            angler.line = Line::Slack;
            requests.ask(request::Cast {});
        })
        .add_systems(OnExit(Panel::FISHING), |requests: Requests| requests.ask(request::GiveUp {}))
        .add_observer(|told: On<Told<reply::JournalState>>, mut angler: ResMut<Angler>| {
            angler.log.clone_from(&told.journal.fish)
        })
        .add_observer(follow_the_line);
    Panel::FISHING.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Angler {
    line: Line,
    /// When the line became so.
    since: f64,
    log: FishingLog,
}

#[derive(Default)]
enum Line {
    #[default]
    Slack,
    Bite(Target),
    Caught(Catch),
    Escaped,
}

struct FishingView<'a> {
    line: &'a Line,
    /// For how long the line has been so.
    seconds: f64,
    log: &'a FishingLog,
    tint: Rgb,
    look: Look,
}

enum FishingAction {
    Reel,
    SellAll,
}

fn follow_the_line(
    told: On<Told<reply::Fishing>>,
    mut angler: ResMut<Angler>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (line, sound) = match &told.news {
        FishingNews::Bite(target) => (Line::Bite(*target), "bite"),
        FishingNews::Caught(catch) => (Line::Caught(catch.clone()), "catch"),
        FishingNews::Escaped => (Line::Escaped, "splash"),
        FishingNews::Waiting | FishingNews::Stopped => {
            if matches!(angler.line, Line::Bite(_)) {
                angler.line = Line::Slack;
            }
            return;
        }
    };
    (angler.line, angler.since) = (line, time.elapsed_secs_f64());
    commands.write_message(Cue(sound));
    commands.trigger(Burst::on_screen("splash", POND_CORNER.x + BOBBER.x, POND_CORNER.y + BOBBER.y));
}

fn run(
    mut gui: Gui,
    mut angler: ResMut<Angler>,
    (me, roster, content, time): (Res<Me>, Res<Roster>, Res<ActiveContent>, Res<Time<Real>>),
    requests: Requests,
    mut cues: MessageWriter<Cue>,
) {
    let seconds = time.elapsed_secs_f64() - angler.since;
    if seconds > NEWS_SECONDS && !matches!(angler.line, Line::Bite(_)) {
        angler.line = Line::Slack;
    }
    let view = FishingView {
        line: &angler.line,
        seconds,
        log: &angler.log,
        tint: roster.tint(me.pid, &me.name, &content),
        look: me.look,
    };
    match gui.show(|ui| show(ui, &view)) {
        Some(FishingAction::Reel) => {
            requests.ask(request::Reel { seconds });
            angler.line = Line::Slack;
        }
        Some(FishingAction::SellAll) => {
            requests.ask(request::SellFish {});
            cues.write(Cue("sell"));
        }
        None => {}
    }
}

fn show(ui: &mut Ui, view: &FishingView) -> Option<FishingAction> {
    let dialog = Dialog::new(ui.words().get("fishing-title"), "fish_minnow", 1040.0).height(546.0);
    dialog.usual_hints(ui, None).show(ui, |ui| {
        let [mut pond, mut side] = ui.split([Width::Fixed(POND.width()), Width::Rest]);
        let reeled = show_pond(&mut pond, view).then_some(FishingAction::Reel);
        Surface::inset(&side).fill(&mut side, |ui| show_log(ui, view.log)).then_some(FishingAction::SellAll).or(reeled)
    })
}

/// Returns whether the player reels in.
fn show_pond(ui: &mut Ui, view: &FishingView) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let news = match view.line {
        Line::Slack => words.get("fishing-waiting"),
        Line::Bite(_) => words.get("fishing-bite"),
        Line::Escaped => words.get("fishing-escaped"),
        Line::Caught(catch) => {
            let name = content
                .fishing
                .fish
                .get(&catch.fish)
                .map_or_else(|| words.get("fishing-unknown"), |fish| fish.name.clone());
            say!(words, "fishing-caught", count = catch.count, fish = name, centimetres = catch.centimetres)
        }
    };
    paint_pond(ui, view);
    ui.add(Text::heading(news, p.ink).center());
    let gauge = ui.add(Meter::new(0.0, p.bar, 26.0)).rect;
    if let Line::Bite(target) = view.line {
        let (easel, x) = (Easel::new(ui), |along: f64| gauge.left() + gauge.width() * along as f32);
        easel.plate(gauge.with_min_x(x(target.from)).with_max_x(x(target.to)), 8, p.complete, p.ink);
        let marker = pos2(x(content.fishing.marker(view.seconds)), gauge.center().y);
        easel.plate(Rect::from_center_size(marker, vec2(10.0, 38.0)), 5, p.close, p.ink);
    }
    ui.add_space(ui.space().tight);
    let is_biting = matches!(view.line, Line::Bite(_));
    let reel =
        Button::new(words.get("fishing-reel")).icon("bobber").width(220.0).height(50.0).start(true).enabled(is_biting);
    let reel = ui.centered_line(50.0, |ui| reel.triggered(ui.take_action(Action::Use)).show(ui));
    ui.add(Text::small(say!(words, "fishing-relax", percent = content.fishing.idle_chance), p.muted).center());
    // Timing counts, so the press itself reels, not its release.
    reel.is_pressed || (is_biting && reel.response.is_pointer_button_down_on())
}

fn paint_pond(ui: &mut Ui, view: &FishingView) {
    let (p, content, seconds, white) = (ui.palette(), ui.content(), ui.seconds(), Color32::WHITE);
    let easel = Easel::picture(ui, POND.size(), &ui.words().get("fishing-pond"));
    easel.gradient(POND, 14.0, color(content.sky.day.sky.0), color(content.sky.day.sky.2));
    let distance = easel.clipped(POND.shrink2(vec2(2.0, 0.0)).with_max_y(POND.bottom() - 8.0));
    distance.sprite("cloud_puffy", pos2(380.0, 86.0), 0.7, 0.0, white);
    distance.sprite("meadow_hills", pos2(-40.0, 226.0), 0.7, 0.0, white);
    easel.gradient(POND.with_min_y(206.0), 14.0, p.magic, p.bar);
    easel.sprite("lily", pos2(425.0, 296.0), 1.2, 0.0, white);
    easel.sprite("reeds", pos2(438.0, 224.0), 1.0, 0.04 * ui.sway_seconds().sin(), white);
    easel.outline(POND, 14, 2, p.ink);
    for post in [30, 140] {
        easel.plate(rect(post, 216, 18, 62), 5, p.wood.lerp_to_gamma(p.ink, 0.3), p.ink);
    }
    easel.plate(rect(0, 210, 180, 20), 7, p.wood, p.ink);
    let tug = if matches!(view.line, Line::Bite(_)) {
        9.0 + 5.0 * (22.0 * seconds).sin()
    } else {
        2.0 * (2.0 * seconds).sin()
    };
    let (tip, bobber) = (pos2(280.0, 81.0 + 2.0 * tug), BOBBER + vec2(0.0, tug));
    easel.line(&[tip, bobber], 1.5, p.white);
    easel.line(&[pos2(140.0, 181.0), pos2(215.0, 116.0 + tug / 2.0), tip], 5, p.ink);
    easel.sprite("bobber", bobber, 1.3, 0.0, white);
    let face = match view.line {
        Line::Slack => Face::Calm,
        Line::Bite(_) => Face::Fierce,
        Line::Escaped => Face::Sad,
        Line::Caught(catch) => {
            let sprite = content.fishing.fish.get(&catch.fish).map_or("fish_minnow", |fish| &fish.sprite);
            let at = BOBBER.lerp(pos2(350.0, 106.0), (view.seconds as f32 * 3.0).min(1.0));
            easel.sprite("fx_rays", at, 0.36, seconds, p.button_hover);
            easel.sprite(sprite, at, 2.2, 0.15 * (8.0 * seconds).sin(), white);
            Face::Joy
        }
    };
    easel.slime(pos2(105.0, 212.0), 2.0, view.tint, view.look, face);
}

/// Returns whether the player sells the lot.
fn show_log(ui: &mut Ui, log: &FishingLog) -> bool {
    let (p, words, content, mut is_sold) = (ui.palette(), ui.words(), ui.content(), false);
    let kinds = &content.fishing.fish;
    let known = kinds.iter().filter_map(|(id, fish)| Some((fish, log.get(id)?)));
    let worth: u64 = known.clone().map(|(fish, catches)| u64::from(fish.price) * u64::from(catches.unsold)).sum();
    ui.add(Text::strong(say!(words, "fishing-log", found = known.count(), kinds = kinds.len()), p.ink));
    let sell = Button::new(say!(words, "fishing-sell", points = worth)).icon("coin").height(50.0);
    let mut above =
        ui.footer(|ui| is_sold = sell.unless((worth == 0).then(|| words.get("fishing-nothing"))).pressed(ui));
    Scroll::new("log").show(&mut above, |ui| {
        ui.gaps(6.0);
        ui.grid(2, kinds, |ui, (id, fish)| {
            let catches = log.get(id);
            Row::new(if catches.is_some() { RowKind::Plain } else { RowKind::Locked }, 70.0).show(ui, |ui| {
                ui.gaps(6.0);
                ui.add(Icon::new(&fish.sprite, 50.0).tint(if catches.is_some() {
                    Color32::WHITE
                } else {
                    Color32::from_black_alpha(60)
                }));
                ui.column(|ui| {
                    if let Some(it) = catches {
                        ui.add(Text::body(&fish.name, p.ink).bold());
                        ui.add(Text::caption(
                            say!(words, "fishing-record", count = it.caught, centimetres = it.longest),
                            p.muted,
                        ));
                        ui.add(
                            Text::caption(
                                say!(words, "fishing-unsold", count = it.unsold, price = fish.price),
                                p.title,
                            )
                            .bold(),
                        );
                    } else {
                        let haunt = fish
                            .rooms
                            .first()
                            .map(|room| say!(words, "fishing-lives-in", room = words.room(&content, *room)));
                        ui.add(Text::body(words.get("fishing-not-caught"), p.ink).bold());
                        ui.add(Text::caption(haunt.unwrap_or_else(|| words.get("fishing-lives-anywhere")), p.muted));
                    }
                });
            });
        });
    });
    is_sold
}

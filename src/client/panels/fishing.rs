//! Fishing: the line, the gauge, and the log of every kind of fish.

use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::fishing::{Catch, FishingLog, FishingNews, Target};
use bevy_egui::egui::Pos2;

const POND: Rect = Rect { min: pos2(140.0, 124.0), max: pos2(620.0, 450.0) };
const BOBBER: Pos2 = pos2(470.0, 372.0);
const PER_PAGE: usize = 10;
/// How long a catch or an escape stays on show.
const NEWS_SECONDS: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    crate::client::model::per_session::<Log>(app)
        .add_observer(|told: On<Told<reply::JournalState>>, mut log: ResMut<Log>| log.0.clone_from(&told.journal.fish))
        .init_resource::<Rod>()
        .add_systems(OnEnter(Panel::Fishing), |mut rod: ResMut<Rod>, requests: Requests| {
            *rod = Rod::default();
            requests.ask(request::Cast {});
        })
        .add_systems(OnExit(Panel::Fishing), |requests: Requests| requests.ask(request::GiveUp {}))
        .add_observer(follow_the_line);
    Panel::Fishing.draw_with(app, (draw_pond, draw_log).chain());
}

#[derive(Resource, Default)]
struct Rod {
    /// The target, and when the fish bit.
    bite: Option<(Target, f64)>,
    /// How the last bite ended, and the seconds since.
    landed: Option<(Option<Catch>, f32)>,
    page: usize,
}

fn follow_the_line(
    told: On<Told<reply::Fishing>>,
    mut rod: ResMut<Rod>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    rod.bite = None;
    let sound = match &told.news {
        FishingNews::Waiting | FishingNews::Stopped => return,
        FishingNews::Bite(target) => {
            rod.bite = Some((*target, time.elapsed_secs_f64()));
            "bite"
        }
        FishingNews::Caught(catch) => {
            rod.landed = Some((Some(catch.clone()), 0.0));
            "catch"
        }
        FishingNews::Escaped => {
            rod.landed = Some((None, 0.0));
            "splash"
        }
    };
    commands.write_message(Cue(sound));
    commands.trigger(Burst::on_screen("splash", BOBBER.x, BOBBER.y));
}

fn draw_pond(mut c: Canvas, mut rod: ResMut<Rod>, (me, roster, content): (Res<Me>, Res<Roster>, Res<ActiveContent>)) {
    let (p, seconds) = (c.palette(), c.seconds());
    c.begin_panel("Fishing", "fish_minnow", rect(120, 90, 1040, 546));
    c.usual_hints(None);
    c.gradient(POND, 14.0, color(content.sky.day.sky.0), color(content.sky.day.sky.2));
    c.clipped(POND.shrink2(vec2(2.0, 0.0)).with_max_y(POND.bottom() - 8.0), |c| {
        c.sprite("cloud_puffy", pos2(520.0, 210.0), 0.7, 0.0, Color32::WHITE);
        c.sprite("meadow_hills", pos2(100.0, 350.0), 0.7, 0.0, Color32::WHITE);
    });
    c.gradient(POND.with_min_y(330.0), 14.0, p.magic, p.bar);
    c.sprite("lily", pos2(565.0, 420.0), 1.2, 0.0, Color32::WHITE);
    c.sprite("reeds", pos2(578.0, 348.0), 1.0, 0.04 * seconds.sin(), Color32::WHITE);
    c.outline(POND, 14, 2, p.ink);
    for post in [170, 280] {
        c.plate(rect(post, 340, 18, 62), 5, p.wood.lerp_to_gamma(p.ink, 0.3), p.ink);
    }
    c.plate(rect(140, 334, 180, 20), 7, p.wood, p.ink);
    let tug = if rod.bite.is_some() { 9.0 + 5.0 * (22.0 * seconds).sin() } else { 2.0 * (2.0 * seconds).sin() };
    let (tip, bobber) = (pos2(420.0, 205.0 + 2.0 * tug), BOBBER + vec2(0.0, tug));
    c.line(&[tip, bobber], 1.5, p.white);
    c.line(&[pos2(280.0, 305.0), pos2(355.0, 240.0 + tug / 2.0), tip], 5, p.ink);
    c.sprite("bobber", bobber, 1.3, 0.0, Color32::WHITE);
    rod.landed =
        rod.landed.take().map(|(catch, age)| (catch, age + c.time.delta_secs())).filter(|(_, age)| *age < NEWS_SECONDS);
    let (face, words) = match (&rod.bite, &rod.landed) {
        (Some(_), _) => (Face::Fierce, "A bite! Reel in on the green.".into()),
        (_, Some((Some(catch), age))) => {
            let fish = content.fishing.fish.get(&catch.fish);
            let at = BOBBER.lerp(pos2(490.0, 230.0), (age * 3.0).min(1.0));
            c.sprite("fx_rays", at, 0.36, seconds, p.button_hover);
            c.sprite(
                fish.map_or("fish_minnow", |fish| &fish.sprite),
                at,
                2.2,
                0.15 * (8.0 * seconds).sin(),
                Color32::WHITE,
            );
            (
                Face::Joy,
                format!(
                    "{}{}, {} cm!",
                    if catch.count > 1 { "Two! " } else { "" },
                    fish.map_or("A fish", |fish| &fish.name),
                    catch.centimetres
                ),
            )
        }
        (_, Some((None, _))) => (Face::Sad, "It got away.".into()),
        _ => (Face::Calm, "Waiting for a bite...".into()),
    };
    c.slime(pos2(245.0, 336.0), 2.0, roster.tint(me.pid, &me.name, &content), me.look, face);
    c.text(380, 474, bold(19, p.ink).center().fit(470), words);

    let gauge = rect(150, 496, 460, 26);
    c.bar(gauge, 0.0, p.bar);
    let since = rod.bite.map(|(_, bit)| c.time.elapsed_secs_f64() - bit);
    if let Some(((target, _), since)) = rod.bite.zip(since) {
        let x = |along: f64| gauge.left() + gauge.width() * along as f32;
        c.plate(gauge.with_min_x(x(target.from)).with_max_x(x(target.to)), 8, p.complete, p.ink);
        c.plate(
            Rect::from_center_size(pos2(x(content.fishing.marker(since)), gauge.center().y), vec2(10.0, 42.0)),
            5,
            p.close,
            p.ink,
        );
    }
    let reel = rect(270, 540, 220, 50);
    let mut hit = c.stop(reel);
    // Timing counts, so the press itself reels, not its release.
    hit.clicked |= c.controls.take(Action::Use) || (hit.pressed && since.is_some());
    if let (true, Some(seconds)) =
        (c.button_with(reel, Button::new("Reel in").icon("bobber").unless(since.is_none().then_some("")), hit), since)
    {
        c.requests.ask(request::Reel { seconds });
        rod.bite = None;
    }
    c.text(
        380,
        612,
        body(13, p.muted).center().fit(470),
        format!("Or just relax: a line left alone lands {}% of its bites.", content.fishing.idle_chance),
    );
}

#[derive(Resource, Default)]
struct Log(FishingLog);

fn draw_log(mut c: Canvas, mut rod: ResMut<Rod>, (log, content): (Res<Log>, Res<ActiveContent>)) {
    let (p, side, kinds) = (c.palette(), rect(638, 124, 504, 494), &content.fishing.fish);
    c.inset(side);
    let record = |id: &String| log.0.get(id).copied();
    let worth: u64 =
        kinds.iter().map(|(id, fish)| u64::from(fish.price) * u64::from(record(id).unwrap_or_default().unsold)).sum();
    c.text(
        654,
        148,
        bold(17, p.ink),
        format!("Fishing log: {} of {} kinds", kinds.keys().filter_map(record).count(), kinds.len()),
    );
    if c.button(
        rect(890, 556, 240, 50),
        Button::new(format!("Sell all for {}", grouped(worth)))
            .icon("coin")
            .unless((worth == 0).then_some("Nothing to sell yet")),
    ) {
        c.requests.ask(request::SellFish {});
        c.cue("sell");
    }
    let shown = c.paged(side, pos2(760.0, 582.0), &mut rod.page, kinds.len(), PER_PAGE);
    for (index, (id, fish)) in kinds[shown].iter().enumerate() {
        let row = rect(650.0 + 243.0 * (index % 2) as f32, 170.0 + 76.0 * (index / 2) as f32, 237, 70);
        let (catches, left) = (record(id), row.left() + 76.0);
        c.row(row, if catches.is_some() { Row::Plain } else { Row::Locked }, false);
        c.tinted_icon(
            &fish.sprite,
            rect(row.left() + 8.0, row.top() + 12.0, 60, 46),
            if catches.is_some() { Color32::WHITE } else { Color32::from_black_alpha(60) },
        );
        let haunt = fish
            .rooms
            .first()
            .map_or("Lives in any pond".into(), |room| format!("Lives in {}", content.room_name(*room)));
        c.text(
            left,
            row.top() + 17.0,
            bold(14.5, p.ink).fit(152),
            if catches.is_some() { &fish.name } else { "Not caught yet" },
        );
        c.text(
            left,
            row.top() + 37.0,
            body(12, p.muted).fit(152),
            catches.map_or(haunt, |it| format!("{} caught, best {} cm", it.caught, it.longest)),
        );
        c.text(
            left,
            row.top() + 54.0,
            bold(12, p.title).fit(152),
            catches.map(|it| format!("{} to sell at {}", it.unsold, fish.price)).unwrap_or_default(),
        );
    }
}

//! Moving egui's focus among a panel's widgets with the arrows or a gamepad.
//!
//! egui's own keys are not used: they know no gamepad, and Tab turns a panel's pages here.

use bevy_egui::egui::{self, Context, Event, FocusDirection, Id, Key, Rect, Response, Ui, Vec2};

use super::kit::KitAccess;
use crate::client::input::Nav;

/// How much worse a widget is for lying off to the side of the way pressed.
const SIDEWAYS_COST: f32 = 3.0;
/// Anything in line comes before anything that is not, and the rest of a list before what lies beyond it.
const OUT_OF_LINE_COST: f32 = 2000.0;
const OTHER_LIST_COST: f32 = 100.0;

#[derive(Clone, Default)]
struct Focus {
    /// The topmost modal of the last pass, and of this one so far.
    owner: Option<Id>,
    claimant: Option<Id>,
    is_listing: bool,
    stops: Vec<Stop>,
    current: Option<Stop>,
    /// Where it goes when this pass ends.
    wanted: Option<Wanted>,
    /// Whether the keys brought it to where it is, as the last pass ended.
    has_moved: bool,
}

#[derive(Clone, Copy)]
enum Wanted {
    Widget(Id),
    Primary,
}

#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    area: Rect,
    /// What can be seen of the list or panel that it is in.
    clip: Rect,
    role: Role,
}

/// What a widget is to the focus.
#[derive(Clone, Copy, Default)]
pub(super) struct Role {
    /// A panel opens on it, rather than on its first widget.
    pub is_start: bool,
    /// Confirming a choice in a list leads to it.
    pub is_primary: bool,
    /// True of a row that is not the chosen one: coming back to a list from the side must not change the choice.
    pub is_reached_in_line_only: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Focused {
    pub is_on: bool,
    /// Whether the keys have just brought it here.
    pub has_arrived: bool,
}

fn with_focus<R>(context: &Context, edit: impl FnOnce(&mut Focus) -> R) -> R {
    context.data_mut(|data| edit(data.get_temp_mut_or_default(Id::NULL)))
}

/// Keys reach egui only while a text field has them. Otherwise they come by way of `Controls`, like a gamepad's buttons.
pub(super) fn silence_egui_keys(context: &Context, is_typing: bool) {
    context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    if !is_typing {
        context.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
    }
}

/// Gives the keys to the widgets that `draw` adds, unless a later modal claims them too.
pub(super) fn claim<R>(ui: &mut Ui, modal: Id, draw: impl FnOnce(&mut Ui) -> R) -> R {
    let has_keys = with_focus(ui, |focus| {
        (focus.claimant, focus.is_listing) = (Some(modal), true);
        focus.stops.clear();
        focus.owner == Some(modal) && focus.current.is_some()
    });
    if has_keys && ui.take_nav(Nav::Confirm) {
        // egui takes Enter on the focused widget for a click.
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        ui.input_mut(|input| input.events.push(enter));
    }
    let result = draw(ui);
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    with_focus(ui, |focus| focus.is_listing = false);
    result
}

/// Makes a widget somewhere for the keys to stop.
pub(super) fn stop(ui: &Ui, response: &Response, role: Role) -> Focused {
    let is_pointed_at = response.is_pointer_button_down_on() || response.clicked_by(egui::PointerButton::Primary);
    let stop = Stop { id: response.id, area: response.rect, clip: ui.clip_rect(), role };
    let is_on = ui.memory(|memory| memory.has_focus(stop.id));
    let has_arrived = with_focus(ui, |focus| {
        if focus.is_listing {
            focus.stops.push(stop);
            focus.wanted = is_pointed_at.then_some(Wanted::Widget(stop.id)).or(focus.wanted);
        }
        is_on && focus.has_moved
    });
    if has_arrived {
        ui.scroll_to_rect(stop.area.expand(ui.space().gap), None);
    }
    Focused { is_on, has_arrived }
}

pub(super) fn count_stops(context: &Context) -> usize {
    with_focus(context, |focus| focus.stops.len())
}

pub(super) fn move_to(context: &Context, widget: Id) {
    with_focus(context, |focus| focus.wanted = Some(Wanted::Widget(widget)));
}

pub(super) fn move_to_primary(context: &Context) {
    with_focus(context, |focus| focus.wanted = Some(Wanted::Primary));
}

/// Runs when everything has been drawn.
pub(super) fn navigate(context: &Context) {
    let Focus { owner, claimant, stops, current, wanted, .. } = with_focus(context, std::mem::take);
    let held = context.memory(|memory| memory.focused());
    let find = |is_it: &dyn Fn(&Stop) -> bool| stops.iter().copied().find(|stop| is_it(stop));
    let asked_for = wanted.and_then(|wanted| match wanted {
        Wanted::Widget(id) => find(&|stop| stop.id == id),
        Wanted::Primary => find(&|stop| stop.role.is_primary),
    });
    let before = current.filter(|_| owner == claimant);
    // A screen reader moves egui's focus by itself.
    let kept = || find(&|stop| Some(stop.id) == held).or_else(|| find(&|stop| Some(stop.id) == before.map(|it| it.id)));
    let first = || find(&|stop| stop.role.is_start).or(stops.first().copied());
    let mut current = asked_for.or_else(kept).or_else(first);

    let mut has_moved = false;
    for (nav, way) in [(Nav::Up, Vec2::UP), (Nav::Down, Vec2::DOWN), (Nav::Left, Vec2::LEFT), (Nav::Right, Vec2::RIGHT)]
    {
        while let Some(from) = current.filter(|_| context.take_nav(nav)) {
            let next = nearest(&stops, &from, way);
            (current, has_moved) = (next.or(current), has_moved || next.is_some());
        }
    }
    if has_moved {
        context.cue("click");
    }
    // Asking again for a focus that is held would interrupt the input method.
    if let Some(stop) = current.filter(|stop| held != Some(stop.id)) {
        context.memory_mut(|memory| memory.request_focus(stop.id));
    }
    with_focus(context, |focus| *focus = Focus { owner: claimant, current, has_moved, ..Focus::default() });
}

fn nearest(stops: &[Stop], from: &Stop, way: Vec2) -> Option<Stop> {
    let is_sideways = way.x != 0.0;
    let is_reachable = |stop: &&Stop| {
        let is_in_sight = stop.clip == from.clip || stop.clip.intersects(stop.area.shrink(2.0));
        is_in_sight && !(is_sideways && stop.role.is_reached_in_line_only)
    };
    let costs = stops.iter().filter(is_reachable).filter_map(|stop| {
        let between = stop.area.center() - from.area.center();
        let gap = between.abs() - (stop.area.size() + from.area.size()) / 2.0;
        let (along, across) = if is_sideways { (gap.x, gap.y) } else { (gap.y, gap.x) };
        let detour = if across < 0.0 { 0.0 } else { OUT_OF_LINE_COST + SIDEWAYS_COST * across };
        let leaving = if stop.clip == from.clip { 0.0 } else { OTHER_LIST_COST };
        // A switch inside a row lies to the side of that row, though they overlap.
        let is_nested = stop.area.contains_rect(from.area) || from.area.contains_rect(stop.area);
        let is_beyond = along > -4.0 || (is_sideways && is_nested);
        (between.dot(way) > 0.0 && is_beyond)
            .then(|| (*stop, along.max(0.0) + detour + leaving + between.dot(way.rot90()).abs() / 20.0))
    });
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stop, _)| stop)
}

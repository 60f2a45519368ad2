//! The installed mods, with their switches and their problems, for all worlds or for one.

mod details;
mod dropping;

use crate::client::session::mods::ContentReport;
use crate::client::ui::prelude::*;
use crate::client::{Destination, Launch};
use crate::content::{Content, InstalledMod, Severity, Sources, UsedMod};
use crate::rules::text::plain;

impl Panel {
    pub(crate) const MODS: Self = Self::new("mods", plugin).over(&Self::PAUSE);
}

fn plugin(app: &mut App) {
    app.init_resource::<ModList>().add_systems(OnEnter(Panel::MODS), begin).add_plugins(dropping::plugin);
    Panel::MODS.draw_with(app, run);
}

#[derive(Resource, Default)]
struct ModList {
    mods: Vec<Listed>,
    is_stale: bool,
    chosen: usize,
    /// Whose switches can be shown. None stands for all worlds.
    worlds: Vec<Option<String>>,
    shown: usize,
}

enum Listed {
    Installed(Box<InstalledMod>),
    /// The world has run with it, and asks for it unless it is turned off.
    Missing {
        used: UsedMod,
        enabled: bool,
    },
}

impl Listed {
    fn is_enabled(&self) -> bool {
        match self {
            Self::Installed(installed) => installed.enabled,
            Self::Missing { enabled, .. } => *enabled,
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Installed(it) => it.manifest.as_ref().map_or(&it.folder, |manifest| &manifest.name),
            Self::Missing { used, .. } => &used.name,
        }
    }

    fn flip(&self, sources: &Sources) -> std::io::Result<()> {
        match self {
            Self::Installed(it) if sources.world.is_none() => sources.set_enabled(&it.folder, !it.enabled),
            Self::Installed(it) => sources.set_enabled_in_world(it.id(), !it.enabled),
            Self::Missing { used, enabled } => sources.set_enabled_in_world(&used.id, !enabled),
        }
    }
}

struct ModsView<'a> {
    mods: &'a [Listed],
    /// Where they are installed.
    folder: String,
    worlds: &'a [Option<String>],
    shown: usize,
}

enum ModsAction {
    /// Switches the mod at that place in the list on or off.
    Flip(usize),
    TurnTo(usize),
}

fn own_world(session: Option<&Session>) -> Option<&str> {
    if let Destination::World(name) = &session?.connect.destination { Some(name) } else { None }
}

fn begin(mut list: ResMut<ModList>, launch: Res<Launch>, session: Option<Res<Session>>) {
    list.worlds = [None].into_iter().chain(launch.host.worlds().into_iter().map(Some)).collect();
    list.shown = list.worlds.iter().position(|name| name.as_deref() == own_world(session.as_deref())).unwrap_or(0);
    list.is_stale = true;
}

fn run(
    mut gui: Gui,
    list: ResMut<ModList>,
    (launch, content, report): (Res<Launch>, Res<ActiveContent>, Res<ContentReport>),
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let list = list.into_inner();
    let world = list.worlds.get(list.shown).and_then(Option::as_deref);
    let sources = launch.sources_of(world).unwrap_or_default();
    if std::mem::take(&mut list.is_stale) || content.is_changed() || report.is_changed() {
        let used = world.map(|name| launch.host.used_mods(name)).unwrap_or_default();
        list.mods = if sources.mods_folder.is_some() { gather(&sources, used, &content) } else { Vec::new() };
        list.chosen = list.chosen.min(list.mods.len().saturating_sub(1));
    }
    let folder = sources.mods_folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
    let view = ModsView { mods: &list.mods, folder, worlds: &list.worlds, shown: list.shown };
    let Some(action) = gui.show(|ui| show(ui, &view, &mut list.chosen)) else { return };
    list.is_stale = true;
    match action {
        ModsAction::TurnTo(world) => list.shown = world,
        ModsAction::Flip(index) => {
            if let Err(error) = list.mods[index].flip(&sources) {
                commands.trigger(Toast::warning(say!(locale, "mods-not-switched", cause = error.to_string())));
            }
        }
    }
}

fn gather(sources: &Sources, mut used: Vec<UsedMod>, in_use: &Content) -> Vec<Listed> {
    let installed = sources.installed();
    // One that is in use but not installed was given on the command line.
    let present = installed.iter().map(InstalledMod::id).chain(in_use.mods().iter().map(|it| it.manifest.id.as_str()));
    present.for_each(|id| used.retain(|it| it.id != id));
    let missing = used.into_iter().map(|used| Listed::Missing { enabled: !sources.is_off_in_world(&used.id), used });
    installed.into_iter().map(|it| Listed::Installed(Box::new(it))).chain(missing).collect()
}

fn show(ui: &mut Ui, view: &ModsView, chosen: &mut usize) -> Option<ModsAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let in_use: Vec<_> = content.mods().iter().map(|loaded| plain(&loaded.manifest.name)).collect();
    Dialog::new(words.get("mods-title"), "icon_puzzle", 1040.0).height(580.0).usual_hints(ui, None).show(ui, |ui| {
        if view.worlds.len() > 1 {
            action = show_worlds(ui, view).map(ModsAction::TurnTo);
            ui.add_space(ui.space().tight);
        }
        let mut above = ui.footer(|ui| {
            ui.add(Text::small(say!(words, "mods-in-use", names = in_use.join(", ")), p.muted));
            ui.add(Text::small(say!(words, "mods-install", folder = plain(&view.folder)), p.muted));
        });
        if view.mods.is_empty() {
            above.middle(|ui| {
                ui.add(Icon::new("icon_puzzle", 100.0));
                ui.add(Text::heading(words.get("mods-none"), p.ink).center());
                ui.add(Text::body(words.get("mods-make"), p.muted).center());
            });
            return action;
        }
        let [mut list, mut side] = above.split([Width::Fixed(420.0), Width::Rest]);
        Scroll::new("mods").show(&mut list, |ui| {
            for (index, listed) in view.mods.iter().enumerate() {
                let (name, is_enabled, status) = (plain(listed.name()), listed.is_enabled(), status_of(ui, listed));
                let row = Row::new(if is_enabled { RowKind::Plain } else { RowKind::Locked }, 70.0);
                let row = row.choice(&name, index == *chosen).show(ui, |ui| {
                    ui.line_end(|ui| {
                        if Toggle::new(&name, is_enabled).bare().flipped(ui) {
                            action = Some(ModsAction::Flip(index));
                        }
                        ui.column(|ui| (ui.add(Text::strong(&name, p.ink)), ui.add(status)));
                    });
                });
                *chosen = if row.is_chosen { index } else { *chosen };
            }
        });
        Surface::inset(ui).fill(&mut side, |ui| view.mods.get(*chosen).map(|it| details::show(ui, it, &view.folder)));
        action
    })
}

/// Says whose switches these are, and returns the place of the world that the player turns to.
fn show_worlds(ui: &mut Ui, view: &ModsView) -> Option<usize> {
    let (p, words, count, size) = (ui.palette(), ui.words(), view.worlds.len(), vec2(46.0, 36.0));
    let (title, about) = match &view.worlds[view.shown] {
        Some(name) => (say!(words, "mods-for-world", world = plain(name)), "mods-for-world-about"),
        None => (words.get("mods-for-all"), "mods-for-all-about"),
    };
    let turn = |steps: usize| (view.shown + steps) % count;
    ui.line(44.0, |ui| {
        let back = Button::arrow(-vec2(1.0, 0.0), words.get("mods-previous-world"), size).pressed(ui);
        let on = Button::arrow(vec2(1.0, 0.0), words.get("mods-next-world"), size).pressed(ui);
        ui.column(|ui| (ui.add(Text::strong(title, p.ink)), ui.add(Text::small(words.get(about), p.muted))));
        let (back, on) = (back || ui.take_nav(Nav::PreviousTab), on || ui.take_nav(Nav::NextTab));
        back.then(|| turn(count - 1)).or(on.then(|| turn(1)))
    })
}

fn status_of(ui: &Ui, listed: &Listed) -> Text {
    let (p, words) = (ui.palette(), ui.words());
    let installed = match listed {
        Listed::Missing { enabled: true, .. } => return Text::small(words.get("mods-missing"), p.warning),
        Listed::Missing { enabled: false, .. } => return Text::small(words.get("mods-missing-off"), p.muted),
        Listed::Installed(it) if it.is_superseded => return Text::small(words.get("mods-superseded"), p.muted),
        Listed::Installed(installed) => installed,
    };
    let [errors, warnings] = [Severity::Error, Severity::Warning].map(|severity| installed.problems.count(severity));
    if installed.manifest.is_none() && errors == 0 {
        return Text::small(words.get("mods-skipped"), p.muted);
    }
    let state = words.get(if installed.enabled { "mods-on" } else { "mods-off" });
    let status = say!(words, "mods-status", state = state, errors = errors, warnings = warnings);
    Text::small(status, if errors > 0 { p.warning } else { p.muted })
}

//! The stove: every recipe, what it takes, and what its dish does.

use super::goods::stage;
use crate::client::locale::is_shared;
use crate::client::model::{Pantry, Stories};
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Goods, Use};
use crate::rules::cooking::Recipe;
use crate::rules::script::Holdings;
use crate::rules::site::Service;

/// The middle of the dish's picture, in the panel's room.
const DISH: Pos2 = pos2(975.0, 165.0);
const SILHOUETTE: Color32 = Color32::from_black_alpha(70);

impl Panel {
    pub(crate) const COOKING: Self = Self::new("cooking", plugin)
        .only_at(|thing| *thing == Use::Counter(Service::Stove), "use-stove")
        .for_newer_worlds();
}

fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_observer(serve);
    Panel::COOKING.draw_with(app, run);
}

/// A recipe's id.
#[derive(Resource, Default)]
struct Chosen(String);

struct CookingView<'a> {
    known: &'a [String],
    holdings: Holdings<'a>,
}

struct Dish<'a> {
    id: &'a String,
    recipe: &'a Recipe,
    goods: &'a Goods,
    is_known: bool,
    is_at_hand: bool,
}

#[derive(Debug, PartialEq)]
struct Cook(String);

fn serve(told: On<Told<reply::Cooked>>, locale: Res<Locale>, mut commands: Commands) {
    let content = &locale.content;
    let Some(dish) = content.recipes.get(&told.recipe).and_then(|recipe| content.items.get(&recipe.makes)) else {
        return;
    };
    let title = say!(locale, if told.is_first { "cooking-first" } else { "cooking-done" }, dish = &dish.name);
    commands.trigger(Toast::new(&dish.sprite, title, say!(locale, "cooking-in-bag", key = Action::Bag.placeholder())));
    commands.trigger(Burst::on_screen(if told.is_first { "confetti" } else { "sparkle" }, DISH.x, DISH.y));
    commands.write_message(Cue("cook"));
}

fn run(mut gui: Gui, mut chosen: ResMut<Chosen>, stories: Res<Stories>, pantry: Pantry, requests: Requests) {
    let view = CookingView { known: stories.recipes(), holdings: pantry.holdings() };
    if let Some(Cook(recipe)) = gui.show(|ui| show(ui, &view, &mut chosen.0)) {
        requests.ask(request::Cook { recipe });
    }
}

fn show(ui: &mut Ui, view: &CookingView, chosen: &mut String) -> Option<Cook> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let dishes = content.recipes.iter().filter_map(|(id, recipe)| {
        let (is_known, is_at_hand) = (view.known.contains(id), view.holdings.bill(&recipe.takes).is_some());
        Some(Dish { id, recipe, goods: content.items.get(&recipe.makes)?, is_known, is_at_hand })
    });
    let mut dishes: Vec<_> = dishes.collect();
    dishes.sort_by_key(|dish| !dish.is_known);
    let marked = dishes.iter().find(|dish| dish.id == chosen).or(dishes.first());
    Dialog::new(words.get("cooking-title"), "icon_pot", 1080.0).height(590.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut shelf, mut side] = ui.split([Width::Rest, Width::Fixed(370.0)]);
        let known = dishes.iter().filter(|dish| dish.is_known).count();
        shelf.add(Text::small(say!(words, "cooking-known", known = known, all = dishes.len()), p.warning).bold());
        Scroll::new("dishes").show(&mut shelf, |ui| {
            ui.gaps(10.0);
            ui.grid(4, &dishes, |ui, dish| {
                if show_cell(ui, dish, marked.is_some_and(|marked| marked.id == dish.id)) {
                    chosen.clone_from(dish.id);
                }
            });
        });
        Surface::inset(&side).fill(&mut side, |ui| show_dish(ui, marked?, view.holdings))
    })
}

/// Returns whether the player chooses it.
fn show_cell(ui: &mut Ui, dish: &Dish, is_chosen: bool) -> bool {
    let p = ui.palette();
    let (kind, name) = match (dish.is_known, dish.is_at_hand) {
        (false, _) => (RowKind::Locked, ui.words().get("cooking-unknown")),
        (true, false) => (RowKind::Plain, dish.goods.name.clone()),
        (true, true) => (RowKind::Complete, dish.goods.name.clone()),
    };
    let (tint, ink) = if dish.is_known { (Color32::WHITE, p.ink) } else { (SILHOUETTE, p.muted) };
    let cell = Row::new(kind, 162.0).cell(&name, is_chosen).show(ui, |ui| {
        ui.middle(|ui| {
            ui.gaps(4.0);
            ui.add(Icon::new(&dish.goods.sprite, 96.0).tall(84.0).tint(tint));
            ui.add(Text::body(&name, ink).bold().center());
        });
    });
    if kind == RowKind::Complete {
        let corner = cell.response.rect.right_top();
        Easel::new(ui).icon("tick", rect(corner.x - 30.0, corner.y + 8.0, 22, 22));
    }
    cell.is_chosen
}

fn show_dish(ui: &mut Ui, dish: &Dish, holdings: Holdings) -> Option<Cook> {
    let (p, kit, words, content) = (ui.palette(), ui.kit(), ui.words(), ui.content());
    let name = if dish.is_known { dish.goods.name.clone() } else { words.get("cooking-unknown") };
    let (easel, area) = stage(ui, 124.0, &name);
    let bounce = vec2(0.0, -3.0 * (2.5 * ui.sway_seconds()).sin().abs());
    let tint = if dish.is_known { Color32::WHITE } else { SILHOUETTE };
    easel.tinted_icon(&dish.goods.sprite, area.shrink(14.0).translate(bounce), tint);
    ui.add(Text::heading(name, p.ink).center());
    if !dish.is_known {
        let hint = if dish.recipe.hint.is_empty() { words.get("cooking-no-hint") } else { dish.recipe.hint.clone() };
        ui.add(Text::body(kit.spell_out(&hint), p.muted).center());
        return None;
    }
    let mut is_pressed = false;
    let mut above = ui.footer(|ui| {
        let refusal = (!dish.is_at_hand).then(|| words.get("cooking-lacking"));
        is_pressed =
            Button::new(words.get("cooking-cook")).icon("icon_pot").height(50.0).primary().unless(refusal).pressed(ui);
    });
    Scroll::new(dish.id).show(&mut above, |ui| {
        ui.gaps(6.0);
        ui.add(Text::small(&dish.goods.about, p.muted).center());
        show_gifts(ui, &words.gifts(&content, &dish.goods.effects, Some(holdings.bounty)));
        if is_shared(&content, &dish.goods.effects) {
            ui.add(Amount::new("icon_people", Text::body(words.get("stuff-shared"), p.title).bold()));
        }
        ui.rule(p.sand);
        ui.add(Text::caption(words.get("cooking-takes"), p.muted).bold());
        show_needs(ui, &dish.recipe.takes, holdings, 28.0);
    });
    is_pressed.then(|| Cook(dish.id.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::content::Sources;

    #[test]
    fn an_unknown_dish_keeps_its_name_and_a_known_one_waits_for_its_ingredients() {
        let (content, bag, fish) = (Sources::default().load().unwrap(), default(), default());
        let holdings = Holdings { catalog: &content, points: 0, bounty: 10.0, bag: &bag, fish: &fish, cookies: 0.0 };
        let name = |index: usize| content.items[&content.recipes[index].makes].name.as_str();
        let known: Vec<_> = content.recipes.keys().take(1).cloned().collect();
        let (view, mut chosen) = (CookingView { known: &known, holdings }, String::new());
        let mut bench = Bench::new("en", |ui| show(ui, &view, &mut chosen));
        assert_eq!((bench.has(name(0)), bench.has(name(1))), (true, false));
        assert_eq!(bench.click("Cook"), None);
        assert_eq!((bench.press(Nav::Left), bench.click("Not yet learnt")), (None, None));
        assert!(!bench.has("Cook"));
    }
}

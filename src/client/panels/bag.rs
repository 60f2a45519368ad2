//! The bag and the wardrobe.

use super::goods::{bag_grid, pick_tint, showcase};
use crate::client::scene::{Avatar, Figure, Mover};
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::{ItemEffect, Rgb};
use crate::rules::ids::{GoodsId, Kind};

const TABS: [(Kind, (&str, &str)); 3] = [
    (Kind::Item, ("item_tonic", "kind-items")),
    (Kind::Outfit, ("outfit_kimono", "kind-outfits")),
    (Kind::Accessory, ("hat_straw", "kind-accessories")),
];

impl Panel {
    pub(crate) const BAG: Self = Self::new("bag", plugin).with_shortcut(Action::Bag, "icon_bag");
}

fn plugin(app: &mut App) {
    app.init_resource::<Pocket>().add_systems(OnEnter(Panel::BAG), |mut pocket: ResMut<Pocket>| pocket.slot = 1);
    Panel::BAG.draw_with(app, run);
}

/// The tab and the slot that are chosen.
#[derive(Resource, Default)]
struct Pocket {
    tab: usize,
    slot: u8,
}

struct BagView<'a> {
    me: &'a Me,
    tint: Rgb,
    has_hero: bool,
    can_drop: bool,
    can_sort: bool,
}

#[derive(Debug, PartialEq)]
enum BagAction {
    Use(GoodsId),
    Drop,
    Sort(Kind),
    Wear(Kind, GoodsId),
    TakeOff(Kind, GoodsId),
    Tint(Rgb),
}

fn run(
    mut gui: Gui,
    (mut pocket, mut me, mut roster, mut settings): (ResMut<Pocket>, ResMut<Me>, ResMut<Roster>, ResMut<Settings>),
    avatar: Single<(&mut Mover, &Figure), With<Avatar>>,
    (content, session, mine): (Res<ActiveContent>, If<Res<Session>>, Res<Adventure>),
    requests: Requests,
    mut commands: Commands,
) {
    let can_drop = session.has_community() && mine.hall.is_none() && avatar.0.body.grounded;
    let tint = roster.tint(me.pid, &me.name, &content);
    let view = BagView { me: &me, tint, has_hero: session.extended, can_drop, can_sort: session.is_newer_world() };
    let (action, slot) = (gui.show(|ui| show(ui, &view, &mut pocket)), pocket.slot);
    match action {
        Some(BagAction::Wear(kind, goods)) => me.look = change_clothes(me.look, kind, (0, goods), slot, &requests),
        Some(BagAction::TakeOff(kind, goods)) => me.look = change_clothes(me.look, kind, (goods, 0), 0, &requests),
        Some(BagAction::Use(item)) => {
            let ((mut mover, figure), effect) =
                (avatar.into_inner(), content.items.get(&item).map(|item| &item.effect));
            let direction = (effect == Some(&ItemEffect::Bubbles)).then_some(u8::from(!figure.faces_left));
            requests.ask(request::UseItem { slot, at: Some(mover.body.wire_position()), direction });
            me.bag.set(Kind::Item, slot, 0);
            match effect {
                Some(ItemEffect::Gum(gum)) => mover.gum = Some(*gum),
                // An extended server sends the new total; a plain one leaves the sum to the client.
                Some(ItemEffect::Points(points)) if !session.extended => _ = me.gain(*points),
                _ => {}
            }
            commands.trigger(Panel::CLOSED.open());
        }
        Some(BagAction::Drop) => {
            requests.ask(request::DropItem { slot, at: avatar.0.body.wire_position() });
            me.put(Kind::Item, slot, 0);
            commands.write_message(Cue("drop"));
            commands.trigger(Panel::CLOSED.open());
        }
        Some(BagAction::Sort(kind)) => {
            requests.ask(request::SortBag { kind: kind as u8 });
            // At once, so that the next press names the slot as the server will have it by then.
            let chosen = me.bag.get(kind, slot);
            me.bag.sort(kind);
            pocket.slot = me.bag.contents(kind).find(|(_, goods)| Some(*goods) == chosen).map_or(1, |(slot, _)| slot);
        }
        Some(BagAction::Tint(tint)) => {
            roster.tints.insert(me.pid, tint);
            settings.tint = Some(tint);
            requests.ask(request::SetTint { tint });
        }
        None => {}
    }
}

/// Puts `new`, from that bag slot, in the place of `old`; 0 is nothing. A third accessory replaces the second.
fn change_clothes(look: Look, kind: Kind, (old, new): (GoodsId, GoodsId), slot: u8, requests: &Requests) -> Look {
    if kind == Kind::Outfit {
        requests.ask(request::WearOutfit { slot });
        Look { outfit: new, ..look }
    } else if look.acs1 == old {
        requests.ask(request::WearAccessory1 { slot });
        Look { acs1: new, ..look }
    } else {
        requests.ask(request::WearAccessory2 { slot });
        Look { acs2: new, ..look }
    }
}

fn show(ui: &mut Ui, view: &BagView, pocket: &mut Pocket) -> Option<BagAction> {
    let (p, words, me) = (ui.palette(), ui.words(), view.me);
    Dialog::new(words.get("bag-title"), "icon_bag", 980.0).height(566.0).usual_hints(ui, Some("bag-hint-tabs")).show(
        ui,
        |ui| {
            let [mut slots, mut side] = ui.split([Width::Rest, Width::Fixed(296.0)]);
            let is_to_sort = show_tabs(&mut slots, &mut pocket.tab, view.can_sort);
            let kind = TABS[pocket.tab].0;
            let is_worn = |goods: GoodsId| match kind {
                Kind::Outfit => me.look.outfit == goods,
                Kind::Accessory => [me.look.acs1, me.look.acs2].contains(&goods),
                Kind::Item | Kind::Tool => false,
            };
            bag_grid(&mut slots, (&me.bag, kind), view.tint, &mut pocket.slot, |slot| {
                me.bag.get(kind, slot).filter(|goods| is_worn(*goods)).map(|_| words.get("bag-worn"))
            });
            Surface::inset(&side).fill(&mut side, |ui| {
                let (goods, mut action) = (me.bag.get(kind, pocket.slot), is_to_sort.then_some(BagAction::Sort(kind)));
                let mut above = ui.footer(|ui| {
                    if let Some(goods) = goods {
                        let (line, refusal, pressed) = match kind {
                            Kind::Item => ("bag-use", why_useless(ui, goods, view), BagAction::Use(goods)),
                            _ if is_worn(goods) => ("bag-take-off", None, BagAction::TakeOff(kind, goods)),
                            _ => ("bag-wear", None, BagAction::Wear(kind, goods)),
                        };
                        let button = Button::new(words.get(line))
                            .height(50.0)
                            .primary()
                            .unless(refusal.map(|line| words.get(line)));
                        action = button.pressed(ui).then_some(pressed).or(action.take());
                        let is_droppable =
                            kind == Kind::Item && view.can_drop && !ui.content().drops.undroppable.contains(&goods);
                        if is_droppable && Button::new(words.get("bag-drop")).face(p.cream).height(36.0).pressed(ui) {
                            action = Some(BagAction::Drop);
                        }
                    }
                    action = pick_tint(ui, 40.0, view.tint).map(BagAction::Tint).or(action.take());
                });
                match goods {
                    Some(goods) => showcase(&mut above, (kind, goods), view.tint, me.look),
                    None => _ = above.middle(|ui| ui.add(Text::body(words.get("bag-empty-about"), p.muted).center())),
                }
                action
            })
        },
    )
}

/// Returns whether the player asks to sort what the tab holds.
fn show_tabs(ui: &mut Ui, tab: &mut usize, can_sort: bool) -> bool {
    let sort = Button::new(ui.words().get("bag-sort")).icon("icon_sort").face(ui.palette().cream).height(36.0);
    ui.line(ui.space().button, |ui| {
        ui.line_end(|ui| {
            let is_pressed = can_sort && sort.pressed(ui);
            *tab = ui.column(|ui| Tabs::new(ui, TABS.map(|(_, tab)| tab), *tab).show(ui)).unwrap_or(*tab);
            is_pressed
        })
    })
}

fn why_useless(ui: &Ui, item: GoodsId, view: &BagView) -> Option<&'static str> {
    let content = ui.content();
    match content.items.get(&item).filter(|goods| goods.is_usable()).map(|goods| &goods.effect) {
        None if content.is_for_outdoors(item) => Some("bag-outdoors"),
        None => Some("bag-keepsake"),
        // What is usable with no `effect` has `effects`, which need a hero too.
        Some(ItemEffect::Boost { .. } | ItemEffect::Nothing) if !view.has_hero => Some("bag-no-hero"),
        Some(ItemEffect::Points(points)) if *points > view.me.wallet.room() => Some("purse-full"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    const DISH: GoodsId = 240;

    fn bench(me: &Me, is_extended: bool) -> Bench<'_, BagAction> {
        let view = BagView { me, tint: Rgb::WHITE, has_hero: is_extended, can_drop: true, can_sort: is_extended };
        let mut pocket = Pocket { tab: 0, slot: 1 };
        Bench::new("en", move |ui| show(ui, &view, &mut pocket))
    }

    #[test]
    fn a_dish_is_served_only_where_there_are_heroes() {
        let mut me = Me::default();
        me.bag.set(Kind::Item, 1, DISH);
        assert_eq!(bench(&me, true).click("Use"), Some(BagAction::Use(DISH)));
        assert_eq!(bench(&me, false).click("Use"), None);
    }

    #[test]
    fn the_keys_sort_the_open_tab_where_the_server_can() {
        let me = Me::default();
        assert!(!bench(&me, false).has("Sort"));
        let mut bench = bench(&me, true);
        assert_eq!([bench.press(Nav::NextTab), bench.press(Nav::Up)], [None, None]);
        assert_eq!(bench.press(Nav::Confirm), Some(BagAction::Sort(Kind::Outfit)));
    }

    #[test]
    fn an_outfit_is_worn_from_its_tab() {
        let mut me = Me::default();
        me.bag.set(Kind::Outfit, 2, 2);
        let mut bench = bench(&me, true);
        let name = bench.content().outfits[&2].name.clone();
        assert_eq!([bench.click("Outfits"), bench.click(&name)], [None, None]);
        assert_eq!(bench.click("Wear"), Some(BagAction::Wear(Kind::Outfit, 2)));
    }
}

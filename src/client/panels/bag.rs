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

/// The one that is chosen.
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
}

#[derive(Debug, PartialEq)]
enum BagAction {
    Use(GoodsId),
    Drop,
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
    let view = BagView { me: &me, tint: roster.tint(me.pid, &me.name, &content), has_hero: session.extended, can_drop };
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
    Dialog::new(words.get("bag-title"), "icon_bag", 892.0).height(566.0).usual_hints(ui, Some("bag-hint-tabs")).show(
        ui,
        |ui| {
            let [mut slots, mut side] = ui.split([Width::Rest, Width::Fixed(296.0)]);
            pocket.tab = Tabs::new(&slots, TABS.map(|(_, tab)| tab), pocket.tab).show(&mut slots).unwrap_or(pocket.tab);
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
                let (goods, mut action) = (me.bag.get(kind, pocket.slot), None);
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
                        action = button.pressed(ui).then_some(pressed);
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

fn why_useless(ui: &Ui, item: GoodsId, view: &BagView) -> Option<&'static str> {
    match ui.content().items.get(&item).map(|item| &item.effect) {
        Some(ItemEffect::Nothing) if ui.content().is_for_outdoors(item) => Some("bag-outdoors"),
        None | Some(ItemEffect::Nothing) => Some("bag-keepsake"),
        Some(ItemEffect::Boost { .. }) if !view.has_hero => Some("bag-no-hero"),
        Some(ItemEffect::Points(points)) if *points > view.me.wallet.room() => Some("purse-full"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn an_outfit_is_worn_from_its_tab() {
        let mut me = Me::default();
        me.bag.set(Kind::Outfit, 2, 2);
        let (view, mut pocket) =
            (BagView { me: &me, tint: Rgb::WHITE, has_hero: true, can_drop: true }, Pocket { tab: 0, slot: 1 });
        let mut bench = Bench::new("en", |ui| show(ui, &view, &mut pocket));
        let name = bench.content().outfits[&2].name.clone();
        assert_eq!([bench.click("Outfits"), bench.click(&name)], [None, None]);
        assert_eq!(bench.click("Wear"), Some(BagAction::Wear(Kind::Outfit, 2)));
    }
}

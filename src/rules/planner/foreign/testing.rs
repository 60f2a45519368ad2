//! Saves and routes as Cookie Clicker and CookieRouter write them, made up for tests.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::names::NAMES;
use crate::rules::bakery::testing::economy;
use crate::rules::planner::{Goal, Route, Signal, StepKind, Strategy, plan};

pub(crate) const SAVED_AT: f64 = 1_700_000_000_000.0;

#[derive(Debug, Clone)]
pub(crate) struct Game {
    pub version: &'static str,
    /// By their place in the section. The rest are 0.
    pub figures: Vec<(usize, String)>,
    /// Counts and levels.
    pub buildings: Vec<(u32, u32)>,
    pub upgrades: Vec<usize>,
    pub buffs: &'static str,
}

impl Game {
    /// It bakes 44 cookies a second by our tables, and a kitten makes that 55.
    pub fn young() -> Self {
        let buildings = vec![(10, 0), (5, 0), (4, 0)];
        let game = Self { version: "2.052", figures: Vec::new(), buildings, upgrades: vec![0, 7, 31], buffs: "" };
        game.with(0, 1234.5).with(1, 50_000).with(42, -1).with(43, -1).with(51, 55)
    }

    pub fn with(mut self, field: usize, value: impl ToString) -> Self {
        self.figures.push((field, value.to_string()));
        self
    }

    pub fn text(&self) -> String {
        let figure = |index| self.figures.iter().rfind(|(at, _)| *at == index).map_or("0", |(_, text)| text);
        let figures: String = (0..55).map(|index| format!("{};", figure(index))).collect();
        let building = |(count, level): &(u32, u32)| format!("{count},{count},77,{level},,0,{count};");
        let buildings: String = self.buildings.iter().map(building).collect();
        // Every upgrade is unlocked, which must not be taken for bought.
        let upgrades: String = (0..875).map(|id| if self.upgrades.contains(&id) { "11" } else { "10" }).collect();
        let Self { version, buffs, .. } = self;
        format!("{version}||1;1;{SAVED_AT};Zoë's ~~~ ???;abcde|1101|{figures}|{buildings}|{upgrades}|110100|{buffs}|")
    }

    pub fn export(&self) -> String {
        wrap(&self.text())
    }
}

pub(crate) fn wrap(text: &str) -> String {
    BASE64_STANDARD.encode(text).replace('=', "%3D") + "%21END%21"
}

pub(crate) fn greedy(goal: &Goal) -> Route {
    plan(economy(), goal, Strategy::Gpl { lookahead: 1 }, |_| Signal::Continue).unwrap()
}

/// The part of an export that holds `route`, with the game's names for its upgrades.
pub(crate) fn body(route: &Route) -> Value {
    let (mut time, mut rate, mut steps) = (route.start_time, route.start_rate, Vec::new());
    for step in &route.steps {
        let mut written = match &step.kind {
            StepKind::Building { name, count, price } => {
                json!({ "buildingName": name, "buildingCount": count, "cookiesRequired": price })
            }
            StepKind::Upgrade { name, price } => {
                let (.., theirs) = NAMES.upgrades.iter().find(|(_, ours, _)| **ours == **name).unwrap();
                json!({ "buildingName": theirs.last(), "buildingCount": null, "cookiesRequired": price })
            }
            StepKind::LevelUp { name, level } => {
                json!({ "type": "buildingLevelUpgrade", "buildingName": name, "level": level, "cookiesRequired": 0 })
            }
            StepKind::Harvest { number } => {
                steps.push(json!({ "type": "sugarLumpHarvest", "harvestNumber": number, "timeElapsed": step.time }));
                continue;
            }
        };
        written["cpsIncrease"] = json!(step.rate - rate);
        written["timeSinceLastStep"] = json!(step.time - time);
        if steps.is_empty() {
            written["initialCookiesPerSecond"] = json!(step.rate);
            written["initialTimeElapsed"] = json!(step.time);
            written["initialTotalCookies"] = json!(route.goal.start.as_ref().map_or(0.0, |start| start.bank));
        }
        (time, rate) = (step.time, step.rate);
        steps.push(written);
    }
    json!({
        "categoryId": "mine", "categoryName": "My run", "versionId": "v2052", "buildings": steps,
        "startingBuildings": route.goal.starting_buildings, "completionTime": route.completion_time,
    })
}

pub(crate) fn export(route_type: &str, data: &Value) -> String {
    let file = json!({ "version": "1.0", "routeType": route_type, "exportedAt": 0, "routeData": data });
    BASE64_STANDARD.encode(file.to_string().chars().map(|letter| letter as u8).collect::<Vec<_>>())
}

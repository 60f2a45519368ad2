//! Whole scores, from text to samples: the shipped ones, flawed ones and random ones.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{
    mix::{peak, rms},
    *,
};

const SOUND_NAMES: &str = "\
    achievement bake bank bite boon build buy cage_open cannon_fire cannon_in cast catch chat checkpoint clan \
    click close coin complete cook crash crit defeat die discover dodge door drop failure festival_start find grow hit \
    hop hurt invest land level_up loot lump mail_arrived mail_sent open paper pick pin_post plant pop prestige \
    quest_done quest_start quest_step refuse revive ride roar sell shoot skill_aid skill_strike slime_pop splash \
    stomp stomp_2 stomp_3 stow strike_1 strike_2 strike_3 success switch token town_complete treasure_found \
    voice_aspic voice_basil voice_bobbin voice_brine voice_custard voice_fern voice_minnow voice_mochi \
    voice_nettle voice_posy voice_quince voice_smudge voice_tinder warn_aside warn_duck warn_hop warp wish";

fn shipped_songs() -> BTreeMap<u8, Song> {
    #[derive(Deserialize)]
    struct File {
        songs: BTreeMap<u8, Song>,
    }
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/content/songs.ron"));
    let festive = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/content/festival_songs.ron"));
    [text, festive].into_iter().flat_map(|text| ron::from_str::<File>(text).unwrap().songs).collect()
}

fn shipped_sounds() -> BTreeMap<String, Sound> {
    #[derive(Deserialize)]
    struct File {
        sounds: BTreeMap<String, Sound>,
    }
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/content/sounds.ron"));
    let town = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/content/town_effects.ron"));
    [text, town].into_iter().flat_map(|text| ron::from_str::<File>(text).unwrap().sounds).collect()
}

fn voice(instrument: Instrument, notes: &str) -> Voice {
    Voice { instrument, volume: 0.0, notes: notes.to_owned() }
}

fn solo(instrument: Instrument, notes: &str) -> Score {
    Score { tempo: 120.0, beats: 4, swing: 0.0, reverb: 0.0, voices: vec![voice(instrument, notes)] }
}

fn complaints(score: &Score) -> Vec<String> {
    score.flaws().iter().map(|flaw| format!("{}: {}", flaw.path.join("."), flaw.message)).collect()
}

#[test]
fn shipped_songs_are_full_level_and_seamless() {
    let songs = shipped_songs();
    assert!(songs.keys().copied().eq((1..=10).chain(200..=203).chain(210..=212)));
    for Song { name, score, .. } in songs.into_values() {
        let score = score.unwrap();
        assert_eq!(score.flaws(), [], "{name}");
        assert!(score.voices.len() >= 3, "{name}");

        let samples = score.render_loop();
        assert!((samples_in(35.0)..=samples_in(60.0)).contains(&samples.len()), "{name}");
        assert!((0.1..0.13).contains(&rms(&samples)), "{name}");
        assert!(peak(&samples) < 0.9, "{name} clips");
        assert!(samples.chunks_exact(samples_in(2.0)).all(|stretch| rms(stretch) > 0.04), "{name} drops out");

        let ending = &samples[samples.len() - 200..];
        let usual_step = ending.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= 1.5 * usual_step, "{name} clicks");
    }
}

#[test]
fn shipped_sounds_are_short_audible_and_unclipped() {
    let sounds = shipped_sounds();
    assert!(sounds.keys().eq(SOUND_NAMES.split(' ')));
    for (name, Sound { score, volume, .. }) in sounds {
        let score = score.unwrap();
        assert_eq!(score.flaws(), [], "{name}");

        let samples = score.render_once();
        assert!((samples_in(0.03)..samples_in(4.0)).contains(&samples.len()), "{name}");
        assert!(rms(&samples) > 0.03 && (-20.0..=0.0).contains(&volume), "{name}");
        assert!(peak(&samples) < 0.51, "{name} is too loud");
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{name} clicks");
    }
}

#[test]
fn sounds_heard_all_the_time_are_quiet() {
    let sounds = shipped_sounds();
    for name in ["hop", "land", "hit", "hurt", "click", "bake"] {
        assert!(sounds[name].volume <= -15.0, "{name}");
    }
}

#[test]
fn a_loop_played_twice_equals_the_score_written_twice() {
    let render = |notes| Score { reverb: 1.0, ..solo(Instrument::Bell, notes) }.render_loop();
    let (single, double) = (render("C5 . . G5"), render("C5 . . G5 | %"));
    assert_eq!((single.len(), double.len()), (samples_in(2.0), samples_in(4.0)));
    assert!(single.iter().cycle().zip(&double).all(|(looped, written)| (looped - written).abs() < 1e-3));
}

#[test]
fn tails_wrap_round_to_the_start() {
    let samples = solo(Instrument::Bell, ". . . C5").render_loop();
    assert!(rms(&samples[..samples_in(0.1)]) > 0.05);
}

#[test]
fn full_swing_moves_the_off_beat_to_the_last_triplet() {
    let swung = Score { swing: 1.0, beats: 1, ..solo(Instrument::Drums, ". kick") };
    let triplet = Score { beats: 1, ..solo(Instrument::Drums, ". . kick") };
    assert_eq!(swung.render_once(), triplet.render_once());
}

#[test]
fn flaws_point_at_their_field() {
    let mut score = Score { tempo: f32::NAN, reverb: 2.0, ..solo(Instrument::Flute, "C5 | D5") };
    score.voices.push(voice(Instrument::Drums, "kick | snare"));
    score.voices.push(Voice { volume: 99.0, ..voice(Instrument::Bass, "C2") });
    assert_eq!(
        complaints(&score),
        [
            "tempo: the tempo is NaN, but must be 20 to 1200",
            "reverb: the reverb is 2, but must be 0 to 1",
            "voices.1.notes: bar 2: `snare` is not a drum",
            "voices.2.volume: the volume in decibels is 99, but must be -60 to 20",
            "voices.2.notes: this voice ends after bar 1, an earlier one after bar 2",
        ]
    );
    assert_eq!(score.flaws()[2].hint.as_deref(), Some("the drums are kick, brush and tick"));
}

#[test]
fn absurd_sizes_are_refused() {
    let endless = solo(Instrument::Flute, "C5 | %199");
    assert_eq!(complaints(&endless), ["voices: the score lasts 400 seconds, and the limit is 300"]);

    let dense = solo(Instrument::Bell, &("C5+E5+G5 ".repeat(32) + "| %99"));
    assert!(complaints(&dense)[0].ends_with("seconds, and the limit is 8000"));

    let empty = Score { beats: 0, voices: Vec::new(), ..endless };
    assert_eq!(empty.flaws().iter().map(|flaw| flaw.path.concat()).collect::<Vec<_>>(), ["beats", "voices"]);
}

#[test]
fn flawed_scores_and_rests_are_silent() {
    for score in [solo(Instrument::Flute, "H5"), Score { reverb: 1.0, ..solo(Instrument::Flute, ".") }] {
        for samples in [score.render_loop(), score.render_once()] {
            assert!(!samples.is_empty() && samples.iter().all(|&sample| sample == 0.0));
        }
    }
}

fn random_notes() -> impl Strategy<Value = String> {
    let words = select(&["C4", "Cb1", "B#8", "C1>B8", "C4+E4", "kick", "-", ".", "|", "| %2 |", "+", "é"][..]);
    let plausible = prop::collection::vec(words, 1..5).prop_map(|words| words.join(" "));
    prop_oneof![4 => plausible, 1 => any::<String>()]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 128, ..Default::default()
    })]

    #[test]
    fn random_scores_render_within_range(
        notes in random_notes(),
        instrument in select(&[Instrument::Flute, Instrument::Anvil, Instrument::Whoosh, Instrument::Drums][..]),
        tempo in prop_oneof![4 => 100.0_f32..1200.0, 1 => any::<f32>()],
        beats in 0_u32..3,
        amount in 0.0_f32..1.1,
    ) {
        let score = Score { tempo, beats, swing: amount, reverb: amount, ..solo(instrument, &notes) };
        for samples in [score.render_loop(), score.render_once()] {
            prop_assert!(!samples.is_empty() && samples.iter().all(|sample| sample.abs() < 1.0));
        }
    }
}

//! Tunes, judged by their samples.

use middlegate_sound::{SAMPLE_RATE, Samples, Tune};

const SECOND: usize = SAMPLE_RATE as usize;
const PITCHED: [&str; 5] = ["sine", "triangle", "square", "saw", "bell"];

fn render(text: &str) -> Vec<f32> {
    Tune::parse(text).unwrap().samples().collect()
}

/// The pitch in hertz, from the upward crossings of zero.
fn pitch(samples: &[f32]) -> f32 {
    let crossings: Vec<_> = (1..samples.len())
        .filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0)
        .collect();
    let periods = crossings.len() - 1;
    (periods * SECOND) as f32 / (crossings[periods] - crossings[0]) as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Each stretch of sound, as its start and length in milliseconds.
fn sounds(samples: &[f32]) -> Vec<(usize, usize)> {
    let milliseconds = |count: usize| (count * 1000 + SECOND / 2) / SECOND;
    let audible: Vec<_> = (0..samples.len())
        .filter(|&at| samples[at] != 0.0)
        .collect();
    let runs = audible.chunk_by(|a, b| b - a < 10);
    runs.map(|run| (milliseconds(run[0]), milliseconds(run.len())))
        .collect()
}

#[test]
fn notes_have_their_pitches_in_every_wave() {
    let expected = [440.0, 261.63, 369.99, 116.54, 123.47, 2093.0, 55.0];
    for wave in PITCHED {
        let samples = render(&format!("voice v {wave}\nv: a c f# bb2 b c7 a1"));
        assert_eq!(samples.len(), expected.len() * SECOND / 2);
        for (note, hertz) in samples.chunks(SECOND / 2).zip(expected) {
            let heard = pitch(&note[500..note.len() - 500]);
            assert!(
                (heard / hertz - 1.0).abs() < 0.001,
                "{wave}: {heard} for {hertz}"
            );
        }
    }
}

#[test]
fn notes_rests_dots_triplets_and_ties_have_their_lengths() {
    let samples =
        render("tempo 100\nvoice v sine\nv: a/4 r/8 a/4. r/4 |\nv: a/12 r r a/2 r/8 a | ~/16 r");
    assert_eq!(
        sounds(&samples),
        [(0, 600), (900, 900), (2400, 200), (3000, 1200), (4500, 450)]
    );
    assert_eq!(samples.len(), SECOND * 51 / 10);
}

#[test]
fn voices_sound_together_until_the_longest_ends() {
    let voices = "voice high sine\nvoice low saw\n";
    let high = render(&format!("{voices}high: e5 r"));
    let low = render(&format!("{voices}low: c3 g"));
    let sum: Vec<_> = high.iter().zip(low).map(|(high, low)| high + low).collect();
    assert_eq!(render(&format!("{voices}high: e5\nlow: c3 g")), sum);
}

#[test]
fn the_envelope_rises_decays_holds_and_falls() {
    let samples =
        render("voice v sine volume 80 attack 20 decay 900 sustain 50 release 200\nv: a6/1");
    for (millisecond, expected) in [(10, 0.4), (20, 0.77), (900, 0.42), (1700, 0.4), (1900, 0.2)] {
        let level = peak(&samples[millisecond * SECOND / 1000..][..30]);
        assert!(
            (level - expected).abs() < 0.03,
            "{level} at {millisecond} ms"
        );
    }
}

#[test]
fn vibrato_wavers_about_the_pitch() {
    let samples = render("voice v sine vibrato 100\nv: a5/1");
    let pitches = || samples[SECOND / 2..].chunks_exact(800).map(pitch);
    assert!((925.0..940.0).contains(&pitches().fold(0.0, f32::max)));
    assert!((822.0..837.0).contains(&pitches().fold(f32::MAX, f32::min)));
}

#[test]
fn noise_is_brighter_for_higher_notes() {
    let samples = render("voice v noise\nv: c3 c6");
    let (low, high) = samples.split_at(SECOND / 2);
    assert!(pitch(high) > 4.0 * pitch(low));
}

#[test]
fn echoes_follow_and_count_in_the_duration() {
    let text = "echo 200\nvoice v sine\nv: a/16";
    let samples = render(text);
    assert_eq!(
        sounds(&samples),
        [0, 200, 400, 600].map(|start| (start, 125))
    );
    assert!(
        samples
            .chunks(SECOND / 5)
            .map(peak)
            .is_sorted_by(|a, b| a > b)
    );
    let seconds = Tune::parse(text).unwrap().duration().as_secs_f64();
    assert_eq!((seconds * SECOND as f64).round() as usize, samples.len());
}

#[test]
fn a_loop_repeats_with_no_gap_on_any_thread() {
    let tune = Tune::parse("loop\nvoice v sine\nv: a/8 r").unwrap();
    assert!(tune.is_looping());
    assert_eq!(tune.duration().as_millis(), 500);
    let samples: Samples = tune.samples();
    let player = std::thread::spawn(|| samples.take(2 * SECOND).collect::<Vec<_>>());
    assert_eq!(
        sounds(&player.join().unwrap()),
        [0, 500, 1000, 1500].map(|start| (start, 250))
    );
}

#[test]
fn the_sharpest_notes_do_not_click() {
    let mut samples =
        render("tempo 400\nvoice v sine volume 100 attack 2 release 2\nv: a2/64 c3 r e/32 ~ a2");
    samples.insert(0, 0.0);
    samples.push(0.0);
    assert!(peak(&samples) > 0.9);
    assert!(
        samples
            .windows(2)
            .all(|pair| (pair[1] - pair[0]).abs() < 0.04)
    );
}

#[test]
fn the_loudest_tune_does_not_clip() {
    let voice = |n| format!("voice v{n} sine volume 100 sustain 100\nv{n}: a\n");
    let text = format!(
        "echo 25\n{}",
        (0..Tune::MAX_VOICES).map(voice).collect::<String>()
    );
    assert!((0.9..=1.0).contains(&peak(&render(&text))));
}

#[test]
fn text_as_people_save_it_is_the_same_tune() {
    assert_eq!(
        Tune::parse(
            "\u{feff}# Air\r\n\r\nTEMPO\t90 # slow\r\nVoice V Sine\r\n  v:\tF#4/8  Bb # end\r\n"
        ),
        Ok(Tune::parse("tempo 90\nvoice v sine\nv: f#4/8 bb").unwrap())
    );
}

#[test]
fn faults_give_their_line_and_cause() {
    let crowd: String = (0..8).map(|n| format!("voice v{n} sine\n")).collect();
    for (text, line, cause) in [
        ("", 1, "no notes"),
        ("tempo 0", 2, "from 20 to 400 for `tempo`, but found `0`"),
        ("echo", 2, "found the end of the line"),
        ("loop twice", 2, "found `twice`"),
        ("metre 0/4", 2, "a metre such as"),
        ("play", 2, "found `play`"),
        ("voice", 2, "a name for the voice"),
        ("voice v saw", 2, "already a voice"),
        ("voice w flute", 2, "sine, triangle"),
        ("voice w saw pan 3", 2, "found `pan`"),
        ("voice w saw attack 0", 2, "for `attack`"),
        ("w: c", 2, "declared above"),
        ("\nv: c h4", 3, "found `h4`"),
        ("v: c8", 2, "octaves 1 to 7"),
        ("v: é", 2, "found `é`"),
        ("v: c/0", 2, "a length"),
        ("v: c r ~", 2, "does not follow"),
        ("v: c/1 | c/2 |", 2, "bar 2 of this voice is too short"),
        ("metre 3/4\nv: c/1 |", 3, "bar 1 of this voice is too long"),
        ("v: c\ntempo 60", 3, "before the first notes"),
        (&crowd, 9, "at most 8 voices"),
        (
            &format!("v:{}", " c/1".repeat(301)),
            2,
            "at most 600 seconds",
        ),
    ] {
        let error = Tune::parse(&format!("voice v sine\n{text}")).unwrap_err();
        assert_eq!(error.line, line, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_base_tunes_suit_their_occasions() {
    let load = |name: &str| {
        let folder = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../assets/base/source/tunes"
        );
        let text = std::fs::read_to_string(format!("{folder}/{name}.tune")).unwrap();
        Tune::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}"))
    };
    // Those that come at every step or blow must be over before the next.
    let longest = [80, 300, 1500, 3000, 2000, 4000, 700, 6000, 500, 250];
    for (number, milliseconds) in longest.into_iter().enumerate() {
        let tune = load(&number.to_string());
        assert!(
            !tune.is_looping() && tune.duration().as_millis() <= milliseconds,
            "{number}"
        );
        let loudness = if number == 0 { 0.03..0.12 } else { 0.12..0.7 };
        assert!(
            loudness.contains(&peak(&tune.samples().collect::<Vec<_>>())),
            "{number}"
        );
    }
    let title = load("title");
    assert!(title.is_looping() && (40..60).contains(&title.duration().as_secs()));
}

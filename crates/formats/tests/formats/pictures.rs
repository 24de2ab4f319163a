use middlegate_formats::{
    Animation, Colour, Cue, Frame, Palette, Pick, Playlist, Pose, Rectangle, Rgba, Sheet,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{assert_fails, assert_needs_every_byte, seeded};

fn frame(width: u16, height: u16, pens: &[u8]) -> Frame {
    Frame {
        width,
        height,
        masked: true,
        pens: pens.into(),
    }
}

/// Frames with long stretches of pens 0 and 31, which pack into runs.
fn frames(width: u16, height: u16) -> impl Strategy<Value = Frame> {
    let stretch = (prop_oneof![Just(0), Just(31), 0..32u8], 1..40usize);
    vec(stretch, 1..30).prop_map(move |stretches| {
        let pens = stretches
            .iter()
            .flat_map(|&(pen, length)| vec![pen; length])
            .cycle();
        let pens: Vec<_> = pens.take(usize::from(width * height)).collect();
        frame(width, height, &pens)
    })
}

fn sheet_file(sizes: &[[u16; 3]], stream: &[u8]) -> Vec<u8> {
    let words = [
        &[sizes.len() as u16, 0],
        sizes.as_flattened(),
        &[0x0F80; 32],
    ]
    .concat();
    words
        .into_iter()
        .flat_map(u16::to_be_bytes)
        .chain(stream.iter().copied())
        .collect()
}

fn playlist() -> Playlist {
    Playlist {
        cues: vec![
            Cue {
                sequence: Pick::Fixed(1),
                delay: 5,
            },
            Cue {
                sequence: Pick::Random(2),
                delay: 9,
            },
        ],
        sequences: vec![vec![Pose { frame: 1, delay: 3 }], vec![]],
    }
}

fn animation() -> Animation {
    let frames = [
        frame(3, 2, &[1, 2, 3, 4, 5, 6]),
        frame(3, 2, &[1, 2, 3, 4, 0, 9]),
    ];
    Animation::from_frames(&frames, Palette::default(), playlist()).unwrap()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn sheets_round_trip(
        frames in vec((0..40u16, 0..9u16).prop_flat_map(|(width, height)| frames(width, height)), 1..4),
        colours: [u16; 32],
        spare: u16,
    ) {
        let sheet = Sheet { frames, palette: Palette(colours.map(Colour)), spare };
        prop_assert_eq!(Sheet::read(&sheet.write()?)?, sheet);
    }

    #[test]
    fn animations_give_back_the_frames_they_were_built_from(frames in vec(frames(19, 5), 1..=12)) {
        let built = Animation::from_frames(&frames, Palette::default(), playlist())?;
        let read = Animation::read(&built.write()?)?;
        prop_assert_eq!(&read, &built);
        for (index, frame) in frames.iter().enumerate() {
            prop_assert_eq!(&read.compose(index), frame);
        }
    }
}

#[test]
fn planes_come_lowest_first_and_runs_stop_at_the_frame() {
    // Planes 8000, 4000, F000, 0000, 1000, whose last run is too long; then twenty Fs.
    let stream = [0x80, 0x01, 0x40, 0x01, 0xF0, 0x06, 0x10, 0x0F, 0xFF, 0xF3];
    let sheet = Sheet::read(&sheet_file(&[[5, 1, 7], [2, 1, 0]], &stream)).unwrap();
    assert_eq!(
        sheet.frames,
        [
            frame(5, 1, &[5, 6, 4, 20, 0]),
            Frame {
                masked: false,
                ..frame(2, 1, &[31, 31])
            }
        ]
    );
    assert_eq!(sheet.palette.0[31].rgb(), [255, 136, 0]);
}

#[test]
fn colours_round_to_the_nearest() {
    assert_eq!(Colour::from_rgb([8, 9, 250]), Colour(0x01F));
}

#[test]
fn truncated_pictures_are_refused() {
    assert_needs_every_byte(&animation().write().unwrap(), Animation::read);
    assert_needs_every_byte(&animation().sheet.write().unwrap(), Sheet::read);
}

#[test]
fn a_header_cannot_claim_more_than_the_file_holds() {
    assert_fails(
        Sheet::read(&sheet_file(&[[4096; 3]], &[0x0F; 99])),
        "frame 0 (4096x4096 pixels)",
    );
    assert_fails(Sheet::read(&[0xFF; 200]), "the list of frames");
    assert_fails(Sheet::read(&[0; 200]), "no frames");
}

#[test]
fn any_one_damaged_byte_gives_an_error_or_whole_frames() {
    let file = animation().write().unwrap();
    for (at, value) in (0..file.len()).flat_map(|at| [0, 1, 0x80, 0xFF].map(|value| (at, value))) {
        let mut damaged = file.clone();
        damaged[at] = value;
        let Ok(animation) = Animation::read(&damaged) else {
            continue;
        };
        for index in 0..=animation.frame_count() {
            let Frame {
                width,
                height,
                pens,
                ..
            } = animation.compose(index);
            assert_eq!(pens.len(), usize::from(width) * usize::from(height));
        }
    }
}

#[test]
fn only_the_change_is_stored() {
    assert_eq!(
        animation().rectangles[1],
        Rectangle {
            x: 1,
            y: 1,
            width: 2,
            height: 1
        }
    );
}

#[test]
fn patches_are_clipped_and_unknown_frames_show_the_first() {
    let mut animation = animation();
    animation.rectangles[1].x = 2;
    assert_eq!(animation.compose(1).pens, [1, 2, 3, 4, 5, 0]);
    animation.rectangles[1].x = 200;
    assert_eq!(animation.compose(1), animation.compose(0));
    assert_eq!(animation.compose(7).pens, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn playlists_match_their_bytes() {
    let bytes = [1, 5, 0x82, 9, 0xFF, 1, 3, 0xFF, 0xFF];
    assert_eq!(Playlist::from_bytes(&bytes), playlist());
    assert_eq!(playlist().to_bytes().unwrap(), bytes);
    assert_eq!(
        playlist().sequence(1),
        Some(&[Pose { frame: 1, delay: 3 }][..])
    );
    assert_eq!(playlist().sequence(0), None);
}

#[test]
fn what_a_picture_file_cannot_hold_is_refused() {
    let build = |frames: &[Frame]| Animation::from_frames(frames, Palette::default(), playlist());
    assert_fails(build(&[]), "at least one frame");
    assert_fails(build(&[frame(1, 1, &[32])]), "pen 32");
    assert_fails(build(&[frame(2, 1, &[1])]), "has 1 pixels");
    assert_fails(build(&vec![frame(1, 1, &[1]); 13]), "13 frames");
    assert_fails(build(&[frame(256, 1, &[0; 256])]), "width is 256");
    assert_fails(
        build(&[frame(1, 1, &[1]), frame(2, 1, &[1, 1])]),
        "frame 1 is 2x1",
    );
    let mut animation = animation();
    animation.playlist.sequences[0][0].delay = 255;
    assert_fails(animation.write(), "sequence 1 holds the value 255");
}

fn png(width: u32, colour: png::ColorType, depth: png::BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
        encoder.set_trns(&[255, 0][..]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    file
}

#[test]
fn every_kind_of_png_becomes_rgba() {
    use png::{BitDepth::*, ColorType};
    for (colour, depth, samples, expected) in [
        (ColorType::Grayscale, One, &[0x80][..], [255; 4]),
        (ColorType::GrayscaleAlpha, Eight, &[7, 9], [7, 7, 7, 9]),
        (ColorType::Indexed, Two, &[0x40], [4, 5, 6, 0]),
        (ColorType::Rgb, Sixteen, &[1, 0, 2, 0, 3, 0], [1, 2, 3, 255]),
        (ColorType::Rgba, Eight, &[1, 2, 3, 4], [1, 2, 3, 4]),
    ] {
        let picture = Rgba::read_png(&png(1, colour, depth, samples)).unwrap();
        assert_eq!(picture.pixels, [expected], "{colour:?}");
        assert_eq!(
            Rgba::read_png(&picture.write_png().unwrap()).unwrap(),
            picture
        );
    }
}

#[test]
fn bad_pngs_are_refused() {
    let grey = |width| {
        png(
            width,
            png::ColorType::Grayscale,
            png::BitDepth::Eight,
            &vec![0; width as usize],
        )
    };
    assert_eq!(Rgba::read_png(&grey(4096)).unwrap().width, 4096);
    assert_fails(
        Rgba::read_png(&grey(4097)),
        "4097x1; the limit is 4096x4096",
    );
    assert_fails(Rgba::read_png(&grey(9)[..45]), "cut short");
    assert_fails(Rgba::read_png(b"\x89PNG, and then words"), "damaged");
    for other in [&b"GIF89a"[..], b"\xFF\xD8\xFF\xE0\0\x10JFIF", b"BM"] {
        assert_fails(Rgba::read_png(other), "this is not a PNG");
    }
}

#[test]
fn a_sheet_beyond_the_limits_is_refused_before_it_is_unpacked() {
    let claiming = |count: u16, width: u16| {
        let sizes = [width, 4096, 0].repeat(count.into());
        let words = [&[count, 0], &sizes[..], &[0; Palette::PENS]].concat();
        Sheet::read(&Vec::from_iter(
            words.into_iter().flat_map(u16::to_be_bytes),
        ))
    };
    assert_fails(claiming(3, 4096), "cut short");
    assert_fails(claiming(4, 4096), "more than 50331648 pixels");
    assert_fails(claiming(1, 4097), "4097x4096; the limit is 4096x4096");
    let wide = Sheet::new(vec![frame(4097, 1, &[0; 4097])], Palette::default());
    assert_fails(wide.write(), "the limit is 4096x4096");
}

#[test]
fn the_corner_of_a_composed_frame_is_part_of_the_whole() {
    let frames = [1, 2].map(|step| Frame {
        width: 3,
        height: 3,
        masked: true,
        pens: (0..9).map(|pen| pen * step).collect(),
    });
    let animation = Animation::from_frames(&frames, Palette::default(), playlist()).unwrap();
    assert_eq!(animation.compose_corner(1, 2).pens, [0, 2, 6, 8]);
    assert_eq!(animation.compose_corner(1, 96), frames[1]);
}

#[test]
fn a_full_playlist_with_no_last_end_mark_is_written_back() {
    let mut animation = animation();
    let lists = [&[1, 9, 0xFF, 0, 9, 0xFF][..], &[1; 248]].concat();
    animation.playlist = Playlist::from_bytes(&lists);
    let bytes = animation.write().unwrap();
    assert_eq!((bytes[48], &bytes[49..303]), (255, &lists[..]));
    assert_eq!(
        Animation::read(&bytes).unwrap().playlist,
        animation.playlist
    );
}

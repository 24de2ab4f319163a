//! `.32` and `.anm` files: measured, read, written back, composed and painted.
#![no_main]

use libfuzzer_sys::fuzz_target;
use middlegate_formats::{Animation, Sheet};
use middlegate_fuzz::{assets, round_trip, seed};
use middlegate_screen::{Buffers, Sprite};

fuzz_target!(init: seed("pictures", seeds()), |input: &[u8]| {
    let measured = [Sheet::measure(input), Animation::measure(input)];
    if let Some(sheet) = round_trip(input, Sheet::read, Sheet::write) {
        assert_eq!(measured[0], Some(pixels(&sheet)));
    }
    if let Some(animation) = round_trip(input, Animation::read, Animation::write) {
        assert_eq!(measured[1], Some(pixels(&animation.sheet)));
        show(animation);
    }
});

fn seeds() -> impl Iterator<Item = Vec<u8>> {
    let files = assets("campaign/packed", &[".32", ".anm"]).into_values();
    files.filter(|bytes| bytes.len() < 4096)
}

fn pixels(sheet: &Sheet) -> Vec<usize> {
    sheet.frames.iter().map(|frame| frame.pens.len()).collect()
}

fn show(animation: Animation) {
    for index in 0..=animation.frame_count() {
        let frame = animation.compose(index);
        let pixels = usize::from(frame.width) * usize::from(frame.height);
        assert_eq!(frame.pens.len(), pixels);
    }
    let (mut sprite, mut buffers) = (Sprite::new(animation.into(), 0), Buffers::default());
    for _ in 0..4 {
        sprite.advance();
        sprite.paint(&mut buffers);
    }
}

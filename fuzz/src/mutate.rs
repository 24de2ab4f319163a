//! Changes to a text that it is likely to survive, and so reach what lies behind the parser.

use libfuzzer_sys::fuzzer_mutate;

/// A `fuzz_mutator!`. Half of the time it swaps a number for one at the edge of some type, or
/// drops a line; the rest is left to the fuzzer's own changes of bytes.
pub fn mutate_text(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let text = &data[..size];
    let (is_part, new): (fn(&u8) -> bool, String) = match dice.u8(..8) {
        0..3 => (u8::is_ascii_digit, edge_number(&mut dice)),
        3 => (|&byte| byte != b'\n', String::new()),
        _ => return fuzzer_mutate(data, size, max_size),
    };
    let starts = (1..size).filter(|&at| is_part(&text[at]) && !is_part(&text[at - 1]));
    let Some(start) = dice.choice(Vec::from_iter(starts)) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let length = text[start..].iter().copied().take_while(is_part).count();
    let changed = [&text[..start], new.as_bytes(), &text[start + length..]].concat();
    let size = changed.len().min(max_size);
    data[..size].copy_from_slice(&changed[..size]);
    size
}

fn edge_number(dice: &mut fastrand::Rng) -> String {
    let bits = dice.choice([0, 1, 4, 6, 7, 8, 8, 8, 15, 16, 16, 31, 32, 32, 63, 64]);
    ((1u128 << bits.unwrap()) - u128::from(dice.u8(..4) > 0)).to_string()
}

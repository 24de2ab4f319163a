//! Changes to a text that it is likely to survive, and so reach what lies behind the parser.

use libfuzzer_sys::fuzzer_mutate;

/// A `fuzz_mutator!`. Half of the time it swaps some neighbouring numbers for one at the edge of
/// a type, or drops a line; the rest is left to the fuzzer's own changes of bytes.
pub fn mutate_text(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = fastrand::Rng::with_seed(seed.into());
    let (is_part, new, count): (fn(&u8) -> bool, _, _) = match dice.u8(..8) {
        0..2 => (u8::is_ascii_digit, edge_number(&mut dice), 1),
        2 => (
            u8::is_ascii_digit,
            edge_number(&mut dice),
            dice.usize(2..16),
        ),
        3 => (|&byte| byte != b'\n', String::new(), 1),
        _ => return fuzzer_mutate(data, size, max_size),
    };
    let mut runs = Vec::from_iter(data[..size].chunk_by(|a, b| is_part(a) == is_part(b)));
    let parts = Vec::from_iter((0..runs.len()).filter(|&at| is_part(&runs[at][0])));
    let Some(first) = dice.choice(0..parts.len()) else {
        return fuzzer_mutate(data, size, max_size);
    };
    for &at in parts[first..].iter().take(count) {
        runs[at] = new.as_bytes();
    }
    let changed = runs.concat();
    let size = changed.len().min(max_size);
    data[..size].copy_from_slice(&changed[..size]);
    size
}

fn edge_number(dice: &mut fastrand::Rng) -> String {
    let bits = dice.choice([0, 1, 4, 6, 7, 8, 8, 8, 15, 16, 16, 31, 32, 32, 63, 64]);
    ((1u128 << bits.unwrap()) - u128::from(dice.u8(..4) > 0)).to_string()
}

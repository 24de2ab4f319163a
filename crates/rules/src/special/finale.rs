//! The end of the game: the guardians, the code, the cipher and the score.

use middlegate_content::rulebook::special::Finale;
use middlegate_formats::Condition;

use super::{has_flag, set_flag};
use crate::character::{add_experience, is_alive};
use crate::combat::{Encounter, Surprise};
use crate::{Game, Rng};

const LETTERS: u8 = 26;

/// A letter to stand for each letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cipher(Vec<u8>);

impl Cipher {
    /// Shuffles the alphabet.
    pub fn roll(rng: &mut Rng) -> Self {
        let mut letters = Vec::new();
        while letters.len() < LETTERS.into() {
            let letter = rng.roll(1, LETTERS.into()) as u8 - 1;
            if letter < LETTERS && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        Self(letters)
    }

    /// A text with its letters replaced, and their case kept.
    pub fn encipher(&self, text: &str) -> String {
        let shifted = |letter, a: u8| char::from(a + self.0[usize::from(letter as u8 - a)]);
        let replaced = text.chars().map(|character| match character {
            'A'..='Z' => shifted(character, b'A'),
            'a'..='z' => shifted(character, b'a'),
            other => other,
        });
        replaced.collect()
    }

    /// Whether `typed` is a word enciphered, in either case.
    pub fn accepts(&self, word: &str, typed: &str) -> bool {
        self.encipher(word).eq_ignore_ascii_case(typed.trim())
    }
}

impl Game {
    /// The last fight, in which the guardians strike first.
    pub fn face_guardians(&mut self, finale: &Finale) -> Encounter {
        self.world.surprise = Surprise::Monsters as u8;
        Encounter::of_only(finale.guardians.iter().copied())
    }

    /// Whether the machine takes a code from this party. If not, it puts the party outside.
    pub fn enter_code(&mut self, finale: &Finale, typed: &str) -> bool {
        let is_right = finale.code.eq_ignore_ascii_case(typed.trim());
        let is_taken = is_right && self.anyone_has(finale.chosen);
        if !is_taken {
            self.move_within_map(finale.outside);
        }
        is_taken
    }

    /// Kills every member, when the clock has run out.
    pub fn perish(&mut self) {
        self.each_member(|member| {
            member.hit_points = 0;
            if is_alive(member) {
                member.condition = Condition::DEAD;
            }
        });
    }

    /// Rewards the members who have not won the game before.
    pub fn win_game(&mut self, finale: &Finale) {
        self.each_member(|member| {
            if !has_flag(member, finale.rewarded) {
                set_flag(member, finale.rewarded, true);
                add_experience(member, finale.reward);
            }
        });
    }

    /// The sum of the members' experience.
    pub fn score(&self) -> u64 {
        (self.members().map(|member| u64::from(member.experience))).sum()
    }
}

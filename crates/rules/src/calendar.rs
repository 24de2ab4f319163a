//! Time: days, nights and years.

use middlegate_formats::World;

use crate::Game;

const TIME_IN_DAY: u16 = 256;
pub(crate) const DAYS_IN_YEAR: u16 = 180;
const DAYS_IN_MOON: u16 = 60;
const LAST_YEAR: u16 = 999;
/// The script variables that each new moon clears.
const MOON_VARIABLES: [u32; 2] = [0x3D, 0x3E];

impl Game {
    fn era(&self) -> usize {
        usize::from(self.world.era).min(self.world.days.len() - 1)
    }

    /// Takes the party to an era, or to the last that there is.
    pub(crate) fn set_era(&mut self, era: u8) {
        self.world.era = era.min(World::ERAS as u8 - 1);
    }

    /// The day of the year in the party's era.
    pub fn day(&self) -> u16 {
        self.world.days[self.era()]
    }

    /// The year in the party's era.
    pub fn year(&self) -> u16 {
        self.world.years[self.era()]
    }

    /// Whether the sun is down.
    pub fn is_night(&self) -> bool {
        self.world.time >= TIME_IN_DAY / 2
    }

    /// Lets time pass, 256 to the day. At most one day begins.
    pub fn pass_time(&mut self, time: u8) {
        let time = self.world.time.saturating_add(time.into());
        self.world.time = time % TIME_IN_DAY;
        if time >= TIME_IN_DAY {
            self.begin_day();
        }
    }

    fn begin_day(&mut self) {
        let era = self.era();
        let day = self.day().saturating_add(1);
        self.world.days[era] = day;
        self.each_member(|member| {
            member.age_days = member.age_days.saturating_add(1);
            if u16::from(member.age_days) > DAYS_IN_YEAR {
                member.age = member.age.saturating_add(1);
                member.age_days = 1;
            }
        });
        if day > DAYS_IN_YEAR {
            self.world.days[era] = 1;
            if self.year() != LAST_YEAR {
                self.world.years[era] = self.year().saturating_add(1);
            }
            self.world.event_flag_32 = 0;
        } else if day.is_multiple_of(DAYS_IN_MOON) {
            MOON_VARIABLES
                .into_iter()
                .for_each(|variable| self.set_variable(variable, 0));
        }
    }
}

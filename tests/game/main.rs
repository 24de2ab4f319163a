//! Tests of the whole engine, through its real plugins. One binary, so that Bevy is linked once.

mod cli;
mod desktop;
mod examples;
mod input;
mod loading;
mod modding;
mod play_screen;
mod reload;
mod scenarios;
mod scripts;
mod sound;
mod support;
mod sysmsg;
mod text;
mod title;
mod window;

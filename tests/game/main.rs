//! Tests of the whole engine, through its real plugins. One binary, so that Bevy is linked once.

mod atlas;
mod bindings;
mod cli;
mod desktop;
mod devices;
mod examples;
mod input;
mod loading;
mod manual;
mod modding;
mod play_screen;
mod player;
mod reload;
mod saves;
mod scenarios;
mod scripts;
mod shelf;
mod soak;
mod sound;
mod support;
mod sysmsg;
mod text;
mod title;
mod walkthroughs;
mod whole_game;
mod window;

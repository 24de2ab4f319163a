//! Scenes, played by keys on the embedded campaign.

mod combat;

mod explore;

mod magic;

mod map;

mod party;

mod special;

mod support;

mod town;

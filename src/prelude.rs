//! What most mods need, Bevy's own prelude included.

#[doc(no_inline)]
pub use bevy::prelude::*;

pub use crate::audio::{Music, PlayTune};
pub use crate::campaign::{
    AnimationAsset, Campaign, CampaignLoaded, EventAsset, LayersApp, LoadersPlugin, SheetAsset,
};
pub use crate::content::{Layer, Role};
pub use crate::event_vm::{
    Call, Encounter, EventVmApp, EventVmPlugin, ExitFlags, FightEnded, Flow, Outcome, ScriptEnded,
    ScriptStarted, Teleported, clean_up_now, show_line, show_text, tell, wait_for_space,
};
pub use crate::explore::{ExploreApp, Interludes, Stepped};
pub use crate::formats::{Character, Facing, MapId, Pen, Place, Tile};
pub use crate::frame::{Clock, FrameSet, Ticks};
pub use crate::play::{Game, PlayScreen, WorldPlayScreen};
pub use crate::prompt::{Answer, Choice, Menu, Prompt, Scene};
pub use crate::screen::CellRect;
pub use crate::screen::text::{Justify, Opening};
pub use crate::script::{Kind, Op, OpSpec};
pub use crate::sysmsg::{SysMsg, SysMsgPlugin};
pub use crate::text_window::{
    ProportionalFont, TextScreen, TextWindowPlugin, TextWindows, WorldConsole,
};
pub use crate::title::TitlePlugin;
pub use crate::viewport::{Canvas, FrameBuffers, Picture, ViewportPlugin};
pub use crate::{Headless, MiddlegatePlugins, Setup};

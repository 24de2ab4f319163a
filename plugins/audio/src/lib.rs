//! Plays Middlegate's tunes through Bevy's audio.

mod source;

use std::sync::Arc;

use bevy::audio::{AddAudioSource, AudioPlugin, Volume};
use bevy::prelude::*;
use middlegate_campaign::Campaign;
use middlegate_frame::{FrameSet, shared_plugin};
use middlegate_settings::{Range, Setting, Settings, SettingsPlugin};
use middlegate_sound::Tune;

pub use source::TuneSource;

/// Whether tunes and music play.
pub const SOUND: Setting = Setting {
    name: "sound",
    key: 'S',
    range: Range::Switch,
    default: 1,
};
/// Whether steps and turns make a sound.
pub const WALK_BEEP: Setting = Setting {
    name: "walk_beep",
    key: 'W',
    range: Range::Switch,
    default: 1,
};
/// How loud everything is.
pub const VOLUME: Setting = Setting {
    name: "volume",
    key: 'V',
    range: Range::Level(10),
    default: 7,
};

/// Turns [`PlayTune`] and [`Music`] into `AudioPlayer`s, which are silent without Bevy's
/// `AudioPlugin` or a sound device.
pub struct SoundPlugin;
shared_plugin!(SoundPlugin, build);

fn build(app: &mut App) {
    app.add_plugins(SettingsPlugin)
        .init_resource::<Music>()
        .add_observer(play_tune)
        .add_systems(
            Update,
            (play_music, set_volume.run_if(resource_changed::<Settings>)).in_set(FrameSet::Draw),
        );
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<TuneSource>();
    } else {
        app.init_asset::<TuneSource>();
    }
    let mut settings = app.world_mut().resource_mut::<Settings>();
    [SOUND, WALK_BEEP, VOLUME]
        .into_iter()
        .for_each(|setting| settings.register(setting));
}

/// Trigger it to play the campaign's tune with this number.
#[derive(Event, Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTune(pub u16);

impl PlayTune {
    /// A step or a turn.
    pub const STEP: Self = Self(0);
    /// A step that is refused.
    pub const BUMP: Self = Self(1);
    /// A fight begins.
    pub const ENCOUNTER: Self = Self(2);
    /// The party has fallen.
    pub const DEFEAT: Self = Self(7);
}

/// The name of the tune that plays in the background, if any.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Music(pub Option<String>);

#[derive(Component)]
struct MusicPlayer(Arc<Tune>);

/// Squared, so that the steps sound even.
fn volume(settings: &Settings) -> Volume {
    Volume::Linear((f32::from(settings.get(VOLUME)) / f32::from(VOLUME.highest())).powi(2))
}

fn player(tune: &Arc<Tune>, settings: &Settings, sources: &mut Assets<TuneSource>) -> impl Bundle {
    (
        AudioPlayer(sources.add(TuneSource(tune.clone()))),
        PlaybackSettings::DESPAWN.with_volume(volume(settings)),
    )
}

/// A tune replaces itself if it is still there, so that players never pile up without a device.
fn play_tune(
    wanted: On<PlayTune>,
    campaign: If<Res<Campaign>>,
    settings: Res<Settings>,
    playing: Query<(Entity, &PlayTune)>,
    mut sources: ResMut<Assets<TuneSource>>,
    mut commands: Commands,
) {
    let switch = if *wanted == PlayTune::STEP {
        WALK_BEEP
    } else {
        SOUND
    };
    let Some(tune) = campaign
        .tunes
        .get(&wanted.0.to_string())
        .filter(|_| settings.get(switch) != 0)
    else {
        return;
    };
    for (entity, _) in playing.iter().filter(|&(_, old)| *old == *wanted) {
        commands.entity(entity).try_despawn();
    }
    commands.spawn((*wanted, player(tune, &settings, &mut sources)));
}

fn play_music(
    music: Res<Music>,
    campaign: If<Res<Campaign>>,
    settings: Res<Settings>,
    playing: Option<Single<(Entity, &MusicPlayer)>>,
    mut sources: ResMut<Assets<TuneSource>>,
    mut commands: Commands,
) {
    if !music.is_changed() && !settings.is_changed() && !campaign.is_changed() {
        return;
    }
    let wanted = music
        .0
        .as_ref()
        .and_then(|name| campaign.tunes.get(name))
        .filter(|_| settings.get(SOUND) != 0);
    if let Some((entity, MusicPlayer(tune))) = playing.map(Single::into_inner) {
        if wanted.is_some_and(|wanted| Arc::ptr_eq(wanted, tune)) {
            return;
        }
        commands.entity(entity).despawn();
    }
    if let Some(tune) = wanted {
        commands.spawn((
            MusicPlayer(tune.clone()),
            player(tune, &settings, &mut sources),
        ));
    }
}

fn set_volume(
    settings: Res<Settings>,
    mut sinks: Query<&mut AudioSink, With<AudioPlayer<TuneSource>>>,
) {
    for mut sink in &mut sinks {
        sink.set_volume(volume(&settings));
    }
}

//! The picture in a window: one texture, and a camera that scales it by whole numbers.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::WindowEvent;
use bevy_pixel_camera::prelude::{PixelCameraPlugin, PixelViewport, PixelZoom};
use middlegate_frame::FrameSet;
use middlegate_screen::PICTURE;

use crate::{Click, Picture, picture};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(PixelCameraPlugin)
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn)
        .add_systems(PreUpdate, report_clicks)
        .add_systems(
            Update,
            upload
                .run_if(resource_changed::<Picture>)
                .after(picture::compose)
                .in_set(FrameSet::Present),
        );
}

/// Marks the sprite that shows the picture.
#[derive(Component)]
struct Screen;

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let size = Extent3d {
        width: PICTURE.width as u32,
        height: PICTURE.height as u32,
        ..default()
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new_fill(
        size,
        TextureDimension::D2,
        &[0, 0, 0, 255],
        format,
        RenderAssetUsages::all(),
    );
    image.sampler = ImageSampler::nearest();
    commands.spawn((Screen, Sprite::from_image(images.add(image))));
    commands.spawn((
        Camera2d,
        Msaa::Off,
        PixelZoom::FitSize {
            width: PICTURE.width,
            height: PICTURE.height,
        },
        PixelViewport,
    ));
}

fn upload(
    picture: Res<Picture>,
    screen: Single<&Sprite, With<Screen>>,
    mut images: ResMut<Assets<Image>>,
) {
    let bytes = picture.image().bytes();
    // Touching the texture renders a frame, so a step that looks the same leaves it alone.
    if images
        .get(&screen.image)
        .is_some_and(|image| image.data.as_deref() != Some(bytes))
        && let Some(data) = images
            .get_mut(&screen.image)
            .and_then(|image| image.data.as_mut())
    {
        data.copy_from_slice(bytes);
    }
}

/// Follows the events in order, so that a click counts where the pointer was at the time.
fn report_clicks(
    mut events: MessageReader<WindowEvent>,
    camera: Single<(&Camera, &GlobalTransform), With<PixelZoom>>,
    mut pointer: Local<Vec2>,
    mut clicks: MessageWriter<Click>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *pointer = moved.position,
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && input.state.is_pressed() =>
            {
                if let Ok(point) = camera.0.viewport_to_world_2d(camera.1, *pointer) {
                    let centre = IVec2::new(PICTURE.width, PICTURE.height) / 2;
                    clicks.write(Click(
                        centre + Vec2::new(point.x, -point.y).floor().as_ivec2(),
                    ));
                }
            }
            _ => {}
        }
    }
}

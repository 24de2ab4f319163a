//! The picture in a window: one texture, and a camera that scales it.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_pixel_camera::prelude::{PixelCameraPlugin, PixelViewport, PixelZoom};
use middlegate_frame::FrameSet;
use middlegate_screen::PICTURE;

use crate::{Click, Hover, Picture, picture};

const SIZE: UVec2 = UVec2::new(PICTURE.width as u32, PICTURE.height as u32);
/// Beyond this, the blur at a pixel's edge is too thin to see.
const LARGEST_PRESCALE: u32 = 4;

/// How the picture fills the window.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// By a whole number. A window too small for that shrinks it.
    #[default]
    Whole,
    /// As large as fits in the shape of the monitors of its day.
    FourByThree,
}

/// The size of a picture that is stretched; none if the pixel camera zooms it.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Stretch(Option<UVec2>);

impl Stretch {
    fn fitting(scaling: Scaling, window: UVec2) -> Self {
        let shape = match scaling {
            Scaling::Whole if window.cmpge(SIZE).all() => return Self(None),
            Scaling::Whole => SIZE,
            Scaling::FourByThree => UVec2::new(4, 3),
        };
        let zoom = (window.as_vec2() / shape.as_vec2()).min_element();
        Self(Some((shape.as_vec2() * zoom).as_uvec2().max(UVec2::ONE)))
    }

    /// Pixels are first repeated, so that smoothing touches only their edges.
    fn prescale(self) -> u32 {
        self.0
            .map_or(1, |size| (size.x / SIZE.x + 1).min(LARGEST_PRESCALE))
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(PixelCameraPlugin)
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(PreUpdate, report_pointer)
        .add_systems(
            Update,
            (lay_out, upload)
                .chain()
                .after(picture::compose)
                .in_set(FrameSet::Present),
        );
}

/// Spawns the camera and the sprite, at first and whenever they must differ.
fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    scaling: Res<Scaling>,
    old: Query<(Entity, &Stretch)>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let stretch = Stretch::fitting(*scaling, window.physical_size());
    if old.iter().next().is_some_and(|(_, old)| *old == stretch) {
        return;
    }
    old.iter()
        .for_each(|(entity, _)| commands.entity(entity).despawn());
    let size = SIZE * stretch.prescale();
    let mut image = Image::new_fill(
        Extent3d {
            width: size.x,
            height: size.y,
            ..default()
        },
        TextureDimension::D2,
        &[0, 0, 0, 255],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    );
    let mut camera = commands.spawn((stretch, Camera2d, Msaa::Off));
    image.sampler = if stretch.0.is_some() {
        ImageSampler::linear()
    } else {
        let zoom = PixelZoom::FitSize {
            width: PICTURE.width,
            height: PICTURE.height,
        };
        camera.insert((zoom, PixelViewport));
        ImageSampler::nearest()
    };
    let sprite = Sprite {
        custom_size: stretch.0.map(|size| size.as_vec2() / window.scale_factor()),
        ..Sprite::from_image(images.add(image))
    };
    commands.spawn((stretch, sprite));
}

fn upload(
    picture: Res<Picture>,
    screen: Single<(&Sprite, Ref<Stretch>)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (sprite, stretch) = screen.into_inner();
    if !picture.is_changed() && !stretch.is_added() {
        return;
    }
    let (times, enlarged) = (stretch.prescale() as usize, &mut Vec::new());
    let mut bytes = picture.image().bytes();
    if times > 1 {
        for row in bytes.as_chunks::<4>().0.chunks(SIZE.x as usize) {
            let start = enlarged.len();
            enlarged.extend(
                row.iter()
                    .flat_map(|&pixel| std::iter::repeat_n(pixel, times)),
            );
            let end = enlarged.len();
            (1..times).for_each(|_| enlarged.extend_from_within(start..end));
        }
        bytes = enlarged.as_flattened();
    }
    // Touching the texture renders a frame, so a step that looks the same leaves it alone.
    if images
        .get(&sprite.image)
        .is_some_and(|image| image.data.as_deref() != Some(bytes))
        && let Some(data) = images
            .get_mut(&sprite.image)
            .and_then(|image| image.data.as_mut())
    {
        data.copy_from_slice(bytes);
    }
}

/// Follows the events in order, so that a click counts where the pointer was at the time.
fn report_pointer(
    mut events: MessageReader<WindowEvent>,
    camera: Single<(&Camera, &GlobalTransform), With<Stretch>>,
    sprite: Single<&Sprite, With<Stretch>>,
    mut pointer: Local<IVec2>,
    mut clicks: MessageWriter<Click>,
    mut hovers: MessageWriter<Hover>,
) {
    let size = sprite.custom_size.unwrap_or(SIZE.as_vec2());
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if let Ok(point) = camera.0.viewport_to_world_2d(camera.1, moved.position) {
                    let share = Vec2::new(point.x, -point.y) / size + 0.5;
                    *pointer = (share * SIZE.as_vec2()).floor().as_ivec2();
                    // A window that opens or is uncovered under the pointer also says where it is.
                    if moved.delta.is_some_and(|delta| delta != Vec2::ZERO) {
                        hovers.write(Hover(*pointer));
                    }
                }
            }
            WindowEvent::MouseButtonInput(input)
                if input.button == MouseButton::Left && input.state.is_pressed() =>
            {
                clicks.write(Click(*pointer));
            }
            _ => {}
        }
    }
}

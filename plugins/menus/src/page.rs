//! A page that covers the screen.

use bevy::prelude::*;
use middlegate_frame::Ticks;
use middlegate_input::Capture;
use middlegate_prompt::{Answer, Key, Prompt, Scene};
use middlegate_screen as screen;
use middlegate_screen::proportional::{Ink, SetKind};
use middlegate_viewport::Canvas;

use crate::{CONTENT_TOP, Easel, PAGE, Painter};

const MARGIN: i32 = 14;
/// Where the picture and the details of the highlighted row go.
pub(crate) const ASIDE: i32 = PAGE.right() - 112;

/// What shows beside a list for its highlighted row.
#[derive(Clone, Debug, Default)]
pub struct Aside {
    /// A picture, up to 104 pixels wide.
    pub picture: Option<screen::Image>,
    /// Text below it.
    pub text: String,
}

/// A page with a heading. The prompt's choices are drawn on it.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Its heading.
    pub heading: String,
    /// Its text, which is wrapped.
    pub body: String,
    /// A line near its foot.
    pub note: String,
    /// What stands at the right of each choice, and beside the list for it.
    pub(crate) details: Vec<(String, Aside)>,
}

#[derive(Resource, Default)]
pub(crate) struct OpenPage(pub(crate) Option<Page>);

#[derive(Component)]
pub(crate) struct PageCanvas;

impl Page {
    /// A page of text.
    pub fn new(heading: String, body: String) -> Self {
        Self {
            heading,
            body,
            ..default()
        }
    }

    /// Shows it for as long as a prompt waits.
    pub async fn ask(self, scene: &Scene, prompt: Prompt) -> Answer {
        scene.with(|world| world.insert_resource(OpenPage(Some(self))));
        let answer = scene.ask(prompt).await;
        scene.with(|world| world.insert_resource(OpenPage(None)));
        answer
    }

    /// Shows it for a while, and leaves any keys for the next prompt.
    pub async fn linger(self, scene: &Scene, ticks: Ticks) {
        let until = scene.with(|world| world.resource::<Time<Real>>().elapsed()) + ticks.into();
        self.ask(scene, Prompt::Moment { until }).await;
    }

    /// Asks for a line of text. It may be empty; `None` is going back.
    pub async fn text(self, scene: &Scene, limit: usize) -> Option<String> {
        let mut typed = String::new();
        loop {
            let body = format!("\n\n\n\n\n\n{}\n\n> {typed}_", self.body);
            let prompt = Prompt::Text {
                typed: typed.clone(),
                limit,
            };
            match (Self {
                body,
                ..self.clone()
            })
            .ask(scene, prompt)
            .await
            {
                Answer::Edited(text) => typed = text,
                Answer::Text(text) => return Some(text.trim().to_owned()),
                Answer::Cancel | Answer::Key(Key::Escape) => return None,
                _ => {}
            }
        }
    }
}

/// The scene that opened a page may be dropped where it waits.
pub(crate) fn close_on<E: Event>(_: On<E>, mut page: ResMut<OpenPage>, mut commands: Commands) {
    page.0 = None;
    commands.remove_resource::<Capture>();
}

pub(crate) fn spawn(mut commands: Commands) {
    commands.spawn((PageCanvas, Canvas::full_screen(Canvas::SCREEN + 1).hidden()));
}

pub(crate) fn draw(
    mut canvas: Single<&mut Canvas, With<PageCanvas>>,
    open: Res<OpenPage>,
    easel: Easel,
) {
    let Some(page) = &open.0 else {
        if canvas.opacity != 0 {
            canvas.opacity = 0;
        }
        return;
    };
    if !open.is_changed() && !easel.is_changed() {
        return;
    }
    canvas.opacity = 255;
    let mut painter = easel.painter(&mut canvas.image);
    painter.page(&page.heading);
    let body = (PAGE.x + MARGIN, CONTENT_TOP);
    paragraph(
        &mut painter,
        &page.body,
        body,
        PAGE.width - 2 * MARGIN,
        Ink::WHITE,
    );
    let note = painter.cut(&page.note, PAGE.width - 12);
    painter.centred(SetKind::Ui, &note, PAGE, PAGE.bottom() - 28, Ink::CREAM);
    painter.choices();
    let Some(menu) = painter.menu() else { return };
    for (choice, (value, _)) in menu.choices.iter().zip(&page.details) {
        let room = choice.area.width - 30 - painter.glyphs.ui.width(&choice.label);
        let at = (choice.area.right() - 4, painter.text_row(choice));
        painter.text_before(&painter.cut(value, room), at, Ink::BLUE);
    }
    if let Some((_, Aside { picture, text })) = page.details.get(menu.highlighted) {
        let mut top = CONTENT_TOP;
        if let Some(picture) = picture {
            painter.image.overlay(picture, ASIDE, top, 255);
            top += picture.area().height + 2;
        }
        paragraph(
            &mut painter,
            text,
            (ASIDE, top),
            PAGE.right() - ASIDE - 6,
            Ink::CREAM,
        );
    }
}

/// Wrapped text, as far down as a page's note.
fn paragraph(painter: &mut Painter, text: &str, (x, top): (i32, i32), width: i32, ink: Ink) {
    let glyphs = &painter.glyphs.ui;
    let rows = (top..PAGE.bottom() - 34).step_by(glyphs.line_height() as usize);
    for (y, line) in rows.zip(glyphs.wrap(text, width)) {
        painter.text(line, (x, y), ink);
    }
}

//! The screen that services share: the keeper, the party's purses, and a counter below them.

use middlegate_content::rulebook::town::Service;
use middlegate_rules::character::Goods;
use middlegate_screen::text::{areas, wrap};
use middlegate_screen::{CellRect, Framing};
use middlegate_stage::{Cue, Options, Stage};

use super::prose::{flowed, local_name, own_passage, passage};
use crate::party::words::digit;

const PICTURE: CellRect = Framing::CloseUp.area();
/// The title, the members, and the command to gather gold.
const PURSES: CellRect = CellRect::new(PICTURE.right() + 2, 1, 38, PICTURE.bottom());
/// The eight rows for what is on offer.
pub(super) const COUNTER: CellRect = CellRect::new(1, PICTURE.bottom() + 2, 38, 22);
/// The number of no sprite, for a close-up of the bare view.
const NOBODY: u16 = u16::MAX;

/// What the player asks for.
#[derive(Clone, Copy)]
pub(super) enum Request<T> {
    /// Something on offer.
    Order(T),
    /// All gold for the customer.
    Gather,
    /// That the member at this place be the customer.
    Customer(usize),
}

/// One visit to a service.
pub(super) struct Shop {
    service: Service,
    keeper: Option<u16>,
    /// The place of the member who is being served.
    pub customer: usize,
}

/// Prints `K label` with a note at the right of one row of cells, and adds all of it as a choice.
pub(super) fn offer_line<T>(
    stage: &Stage,
    options: &mut Options<Request<T>>,
    cells: CellRect,
    (key, order): (char, T),
    [label, note]: [&str; 2],
) {
    let room = usize::from(cells.columns()) - 2;
    let note = format!("{note:.room$}");
    let width = note.chars().count();
    let room = room.saturating_sub(width + usize::from(width > 0));
    stage.print_bright(cells.left(), cells.top(), &key.to_string());
    stage.print(cells.left() + 2, cells.top(), &format!("{label:.room$}"));
    stage.print_bright(cells.right() + 1 - width as u8, cells.top(), &note);
    options.at(cells, key, label, Request::Order(order));
}

/// A row of the counter, from 0.
pub(super) fn counter_row(row: usize) -> CellRect {
    let row = COUNTER.top() + row as u8;
    CellRect::new(COUNTER.left(), row, COUNTER.right(), row)
}

/// Clears an area, and puts a text in its middle.
pub(super) fn print_amid(stage: &Stage, area: CellRect, text: &str) {
    stage.clear(area);
    let lines = wrap(text, area.columns());
    let spare = usize::from(area.rows()).saturating_sub(lines.len());
    for (row, line) in (area.top() + spare as u8 / 2..=area.bottom()).zip(lines) {
        stage.print_centred(row, line);
    }
}

/// Shows a text in an area, and waits for any key.
pub(super) async fn tell_in(stage: &mut Stage, area: CellRect, text: &str) {
    print_amid(stage, area, text);
    stage.any_key().await;
}

impl Shop {
    /// A visit by the first member who has a purse, with the keeper that the town or the script has.
    pub fn new(stage: &mut Stage, service: Service, selector: u16) -> Self {
        let keepers = &stage.game.town(&stage.campaign).keepers;
        let own = keepers.get(&service).map(|sprite| sprite.0);
        own.into_iter().for_each(|own| stage.cue(Cue::Sprite(own)));
        Self {
            service,
            keeper: own.or(stage.game.sign_before(&stage.campaign, selector)),
            customer: stage.game.first_customer().unwrap_or(0),
        }
    }

    /// The first word of the service's wording keys and passages.
    fn stem(&self) -> String {
        format!("{:?}", self.service).to_lowercase()
    }

    /// Asks whether the party comes in. `plain` is the greeting of a town that has none.
    pub async fn greet(&self, stage: &mut Stage, plain: &str) -> bool {
        let name = local_name(stage, &format!("{}_greeting", self.stem()));
        let own = stage
            .game
            .town(&stage.campaign)
            .greetings
            .get(&self.service);
        let greeting = own
            .map(String::as_str)
            .or(own_passage(stage, &name))
            .unwrap_or(plain);
        if greeting.is_empty() {
            return true;
        }
        stage.print_in(areas::BLOCK, greeting);
        stage.yes_no().await
    }

    /// Greets the party and, if it comes in and has a customer, [opens](Self::open).
    pub async fn enter(&self, stage: &mut Stage) -> bool {
        let plain = stage.word(&format!("{}_greeting", self.stem())).to_owned();
        let enters = self.greet(stage, &plain).await && self.serves(stage, self.customer);
        if enters {
            self.open(stage);
        } else {
            stage.cue(Cue::Repaint);
        }
        enters
    }

    /// Paints the frame and the keeper.
    pub fn open(&self, stage: &mut Stage) {
        stage.new_page();
        stage.rule(COUNTER.top() - 1);
        stage.draw(|console| console.bar(PURSES.left() - 1, 0, COUNTER.top() - 1));
        stage.cue(Cue::CloseUp(self.keeper.unwrap_or(NOBODY)));
    }

    /// Whether the member at a place can be the customer.
    pub fn serves(&self, stage: &Stage, place: usize) -> bool {
        let takes_hirelings = matches!(self.service, Service::Training | Service::Temple);
        stage.game.member(place).is_some() && (takes_hirelings || !stage.game.is_hireling(place))
    }

    /// Paints the purses, and adds their choices.
    fn offer_purses<T>(&self, stage: &Stage, options: &mut Options<Request<T>>) {
        let (left, top) = (PURSES.left(), PURSES.top());
        stage.clear(PURSES);
        let (title, gold) = (format!("{}_title", self.stem()), stage.word("gold"));
        stage.print_bright(left, top, &format!("{:.16}", stage.word(&title)));
        stage.print(PURSES.right() - 5, top, &format!("{gold:>6.6}"));
        for (place, member) in stage.game.members().enumerate() {
            let row = top + 2 + place as u8;
            let name = member.name.to_string().replace(char::is_control, " ");
            let purse = match stage.game.is_hireling(place) {
                true => stage.word("shop_hireling").to_owned(),
                false => member.gold.to_string(),
            };
            let line = format!("{name:11.11}{purse:>10.10}");
            if place == self.customer {
                stage.print_bright(left + 1, row, &format!(">{line}"));
            } else {
                stage.print(left + 2, row, &line);
            }
            if self.serves(stage, place) {
                stage.print_bright(left, row, &digit(place).to_string());
                let cells = CellRect::new(left, row, PURSES.right(), row);
                options.at(
                    cells,
                    digit(place),
                    name.trim_end(),
                    Request::Customer(place),
                );
            }
        }
        if !stage.game.is_hireling(self.customer) {
            let label = stage.word("shop_gather");
            options.offer(stage, (left, PURSES.bottom()), 'G', label, Request::Gather);
        }
    }

    /// Waits for a request, and sees to it unless it is an order. `None` is Escape.
    pub async fn attend<T>(
        &mut self,
        stage: &mut Stage,
        options: Options<Request<T>>,
    ) -> Option<Request<T>> {
        stage.hint_escape();
        let request = stage.choose(options).await?;
        match request {
            Request::Order(_) => {}
            Request::Gather => _ = stage.game.gather(Goods::Gold, self.customer),
            Request::Customer(place) => self.customer = place,
        }
        Some(request)
    }

    /// Waits for one of the orders that `offer` puts on the counter for the customer, who may
    /// change meanwhile. `None` is Escape.
    pub async fn take_order<T>(
        &mut self,
        stage: &mut Stage,
        mut offer: impl FnMut(&mut Stage, usize, &mut Options<Request<T>>),
    ) -> Option<T> {
        loop {
            let mut options = Options::default();
            stage.clear(COUNTER);
            offer(stage, self.customer, &mut options);
            self.offer_purses(stage, &mut options);
            if let Request::Order(order) = self.attend(stage, options).await? {
                return Some(order);
            }
        }
    }

    /// Shows a text on the counter, and waits for any key.
    pub async fn tell(&self, stage: &mut Stage, text: &str) {
        self.offer_purses::<()>(stage, &mut Options::default());
        tell_in(stage, COUNTER, text).await;
    }

    /// The same with the passage of this name.
    pub async fn say(&self, stage: &mut Stage, name: &str) {
        let text = flowed(passage(stage, name));
        self.tell(stage, &text).await;
    }
}

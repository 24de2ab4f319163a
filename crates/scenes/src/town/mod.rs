//! A town's services.

mod arena;
mod prose;
mod shop;
mod smith;
mod spells;
mod store;
mod tavern;
mod temple;
mod training;

use middlegate_content::Campaign;
use middlegate_content::rulebook::town::Service;
use middlegate_stage::Stage;

/// A campaign's own script for a selector comes before the rulebook's service.
fn service(campaign: &Campaign, selector: u16) -> Option<Service> {
    let service = campaign.rules.town.service(selector);
    service.filter(|_| campaign.profile.bank_script(selector).is_none())
}

/// Whether the campaign gives this selector to one of these scenes.
pub fn answers(campaign: &Campaign, selector: u16) -> bool {
    service(campaign, selector).is_some()
}

/// Plays the scene of a selector.
pub async fn serve(stage: &mut Stage, selector: u16) {
    let Some(service) = service(&stage.campaign, selector) else {
        return;
    };
    let shop = shop::Shop::new(stage, service, selector);
    match service {
        Service::Training => training::visit(stage, shop).await,
        Service::Tavern => tavern::visit(stage, shop).await,
        Service::Temple => temple::visit(stage, shop).await,
        Service::Guild => spells::visit_guild(stage, shop).await,
        Service::Smith => smith::visit(stage, shop).await,
        Service::Store => store::visit(stage, shop).await,
        Service::Arena => arena::visit(stage, shop).await,
    }
}

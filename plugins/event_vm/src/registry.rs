//! Who runs each opcode, service and fight. The built-in opcodes are registered like a mod's.

use std::collections::BTreeMap;

use bevy::prelude::*;
use middlegate_campaign::OpSpecs;
use middlegate_content::Campaign;
use middlegate_prompt::{Routine, Scene};
use middlegate_script::{Op, OpSpec};

use crate::{Call, Encounter, Flow, Outcome};

/// Whether a campaign gives a selector to some handler.
type Claim = fn(&Campaign, u16) -> bool;

#[derive(Resource, Default)]
pub(crate) struct Handlers {
    pub(crate) opcodes: BTreeMap<Op, Routine<Call, Flow>>,
    pub(crate) services: BTreeMap<u16, Routine<u16>>,
    pub(crate) by_campaign: Vec<(Claim, Routine<u16>)>,
    pub(crate) fights: Option<Routine<Encounter, Outcome>>,
}

/// Adds to what scripts can do. Each handler replaces any earlier one for the same thing.
pub trait EventVmApp {
    /// Adds an opcode, which scripts can then use by its name.
    ///
    /// # Panics
    /// If its number or name is taken, or its operands cannot be packed.
    fn add_opcode<F>(
        &mut self,
        spec: OpSpec,
        run: impl Fn(Scene, Call) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Flow> + Send + 'static;

    /// Says how to run an opcode that is already known.
    fn set_opcode<F>(
        &mut self,
        op: Op,
        run: impl Fn(Scene, Call) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Flow> + Send + 'static;

    /// Answers a service selector, which the handler is given. It wins over a bank's script.
    fn add_service<F>(
        &mut self,
        selector: u16,
        run: impl Fn(Scene, u16) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static;

    /// Answers the selectors that `claims` picks from the campaign's data, unless
    /// [`add_service`](Self::add_service) has them.
    fn add_services<F>(
        &mut self,
        claims: fn(&Campaign, u16) -> bool,
        run: impl Fn(Scene, u16) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static;

    /// Answers every request for a fight.
    fn set_fights<F>(
        &mut self,
        run: impl Fn(Scene, Encounter) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Outcome> + Send + 'static;
}

fn handlers(app: &mut App) -> Mut<'_, Handlers> {
    app.world_mut().get_resource_or_init::<Handlers>()
}

impl EventVmApp for App {
    fn add_opcode<F>(
        &mut self,
        spec: OpSpec,
        run: impl Fn(Scene, Call) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Flow> + Send + 'static,
    {
        let op = spec.op;
        if let Err(error) = self
            .world_mut()
            .get_resource_or_init::<OpSpecs>()
            .register(spec)
        {
            panic!("{error}");
        }
        self.set_opcode(op, run)
    }

    fn set_opcode<F>(
        &mut self,
        op: Op,
        run: impl Fn(Scene, Call) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Flow> + Send + 'static,
    {
        handlers(self).opcodes.insert(op, Routine::new(run));
        self
    }

    fn add_service<F>(
        &mut self,
        selector: u16,
        run: impl Fn(Scene, u16) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        handlers(self).services.insert(selector, Routine::new(run));
        self
    }

    fn add_services<F>(
        &mut self,
        claims: Claim,
        run: impl Fn(Scene, u16) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        handlers(self).by_campaign.push((claims, Routine::new(run)));
        self
    }

    fn set_fights<F>(
        &mut self,
        run: impl Fn(Scene, Encounter) -> F + Send + Sync + 'static,
    ) -> &mut Self
    where
        F: Future<Output = Outcome> + Send + 'static,
    {
        handlers(self).fights = Some(Routine::new(run));
        self
    }
}

//! What monsters can do, and what they shrug off.

listed_enum! {
    /// What a monster can do to the party in place of its blows.
    Power {
        SpraysPoison, SpraysAcid, Curses, BreathesFire, BreathesLightning, BreathesCold,
        BreathesEnergy, BreathesGas, BreathesAcid, Explodes, Gazes, DrainsMagic, DrainsSpellLevel,
        VaporizesValuables, JugglesParty, EnergyBlast, Sleep, LightningBolts, Fireballs,
        FingersOfDeath, Disintegrate, SuperShock, DancingSword, Incinerate, InvokesPower, Implosion,
        Inferno, Pain, Silence, Frenzies, Paralyze, Swarms,
    }
}

listed_enum! {
    /// What a monster's blow can do besides damage.
    Touch {
        None, StealsGold, StealsGems, Poison, Disease, Sleep, Curse, Silence, Paralysis, Collapse,
        Death, Stone, Eradication, StealsItem, StealsBackpack, StealsFood, StealsAllFood,
        StealsAllGold, StealsAllGems, StealsValuables, Ages, AgesGreatly, DrainsStatistics1,
        DrainsStatistics2, DrainsStatistics3, DrainsLevel1, DrainsLevel2, DrainsExperience,
        ScramblesItems, DrainsSpellPoints, Assassinates, Random,
    }
}

listed_enum! {
    /// A kind of harm that can have no effect on a monster.
    Immunity { Fire, Electricity, Cold, Acid, Sleep, Paralysis, Weapons }
}

listed_enum! {
    /// What a monster may take to leave the party alone.
    Bribe { Food, Gold, Gems }
}

listed_enum! {
    /// The characters whose weapons cannot hurt a monster. `Others` are of neither sex.
    Attackers { Nobody, Men, Women, Others }
}

//! Editable sources for Middlegate campaigns, and their packer.

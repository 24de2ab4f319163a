//! The places that have rules of their own: inns, quests, the circus and the ending.

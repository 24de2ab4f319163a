//! A town's services, and their prices.

//! What the party does between steps: resting, searching and opening doors.

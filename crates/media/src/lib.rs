//! Finds the game on disks, in archives and in its DOS form.

//! A host's accidents: slips with the files, and a clock that is wrong.

mod backups;
mod clock;
mod logs;
mod running;

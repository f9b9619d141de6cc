//! Tests of the command as its users run it.

mod batch;
mod codes;
mod counted;
mod csv;
mod emoji;
mod errors;
mod except;
mod explain;
mod faulty_solvers;
mod files;
mod first_row;
mod forms;
mod frames;
mod helpers;
mod lost_boards;
#[path = "../support/oracle.rs"]
mod oracle;
mod quoted;
#[path = "../support/random.rs"]
mod random;
#[cfg(unix)]
mod readme;
mod side_by_side;
mod slips;
#[cfg(target_os = "linux")]
mod solver;
mod stray_rows;
mod strict;
mod submission;
#[cfg(target_os = "linux")]
mod system;
#[cfg(target_os = "linux")]
mod terminal;
mod test_data;
mod text;
mod usage;

//! The three games as one [`Kind`], and every decision about a table: who may act and undo, when
//! help marks a seat, how bots are named and moved, and what a rematch keeps.
//!
//! Front ends only ask and show. Nothing here knows a database, a file or a thread.
//!
//! ```
//! use spillebord_core::{Match, Player, Setup};
//! use spillebord_host::{Solvers, Table};
//! use spillebord_mastermind::{Position, Rules};
//!
//! let setup = Setup::new(Rules::default(), vec![Player::person("Ada")?]);
//! let mut table = Table::new(Match::<Position>::new(setup)?, ());
//! let hint = table.coach(&Solvers::default()).hint(0)?;
//! assert!(!table.game().players()[0].hinted);
//! println!("Try {}", table.show(hint)?.guess);
//! assert!(table.game().players()[0].hinted);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod coach;
mod contest;
mod ending;
mod games;
mod hosted;
mod kind;
pub mod opening;
mod records;
mod results;
pub mod seating;
mod sight;
mod solvers;
mod table;

pub use bots::{BotMove, BotTurn, Remark};
pub use coach::{Coach, Help};
pub use contest::{Contest, Side};
pub use ending::{Proposal, Stance};
pub use games::*;
pub use hosted::{Hosted, Refused};
pub use kind::Kind;
pub use records::{Entrant, GameResult, Record, Tally, record_holder, usual_spelling};
pub use results::{Cut, Owner, Score, is_helped};
pub use sight::Sight;
pub use solvers::{Solvers, Workshop};
pub use table::{Keeper, Table};
